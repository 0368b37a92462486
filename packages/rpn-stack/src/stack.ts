import { Cell } from "./cell.js";
import { exposeState } from "./expose-state.js";
import { RpnError } from "./rpn-error.js";

/** Last in, first out, on a linked list of cells. Only listing its values takes more than constant time. */
export class Stack<Value> implements Iterable<Value> {
  #top: Cell<Value> | undefined;
  #size = 0;

  /** Starts empty. Two stacks are deeply equal when their values are. */
  constructor() {
    exposeState(this, this.#values);
  }

  /** How many values it holds. */
  get size(): number {
    return this.#size;
  }

  /** Whether it holds no value. */
  isEmpty(): boolean {
    return this.#top === undefined;
  }

  /** Puts any value on top, even `undefined`. */
  push(value: Value): void {
    this.#top = new Cell(value, this.#top);
    this.#size++;
  }

  /**
   * Takes the top value off.
   * @throws {@link RpnError} `underflow` when the stack is empty.
   */
  pop(): Value {
    const value = this.peek();
    this.#top = this.#top?.next;
    this.#size--;
    return value;
  }

  /**
   * The top value, which stays in place.
   * @throws {@link RpnError} `underflow` when the stack is empty.
   */
  peek(): Value {
    if (this.#top === undefined) throw new RpnError("underflow", "The stack is empty.");
    return this.#top.value;
  }

  /** The values in the order in which `pop` would give them: top first. */
  *[Symbol.iterator](): IterableIterator<Value> {
    for (let cell = this.#top; cell; cell = cell.next) yield cell.value;
  }

  /** The values bottom first, so that pushing them in turn makes the same stack. */
  toJSON(): Value[] {
    return this.#values();
  }

  #values(): Value[] {
    return [...this].reverse();
  }

  /**
   * What Node's `console.log` shows.
   * @internal
   */
  [Symbol.for("nodejs.util.inspect.custom")](): object {
    return { bottomToTop: this.toJSON() };
  }
}
