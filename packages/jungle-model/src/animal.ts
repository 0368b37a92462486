/** The eight animals, from the weakest to the strongest. */
export const Animal = /* @__PURE__ */ Object.freeze({
  rat: "rat",
  cat: "cat",
  dog: "dog",
  wolf: "wolf",
  leopard: "leopard",
  tiger: "tiger",
  lion: "lion",
  elephant: "elephant",
});

/** The name of an animal. */
export type Animal = keyof typeof Animal;
