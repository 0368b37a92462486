/** A source of random numbers under which a die with `sides` sides shows these faces, in turn. */
export const showing = (sides, ...faces) => {
  const left = [...faces];
  return () => (left.shift() - 0.5) / sides;
};

const OUT_OF_THROWS = Symbol("out of throws");

/**
 * The chance of each total, found by rolling every sequence of faces. Each die's sides must divide `sides`. A
 * sequence that needs more than `maxThrows` throws is given up, and its chance goes to `unfinished`.
 */
export function enumerate(dice, sides, maxThrows = Infinity) {
  const chances = new Map();
  let unfinished = 0;
  const visit = (faces) => {
    let thrown = 0;
    const random = () => {
      if (thrown === faces.length) throw OUT_OF_THROWS;
      return (faces[thrown++] + 0.5) / sides;
    };
    try {
      const { total } = dice.roll({ random });
      chances.set(total, (chances.get(total) ?? 0) + sides ** -faces.length);
    } catch (error) {
      if (error !== OUT_OF_THROWS) throw error;
      if (faces.length === maxThrows) unfinished += sides ** -faces.length;
      else for (let face = 0; face < sides; face++) visit([...faces, face]);
    }
  };
  visit([]);
  return { chances, unfinished };
}
