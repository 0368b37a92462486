import { Cell } from "./cell.js";
import { RpnError } from "./rpn-error.js";

/** Last in, first out, on a linked list of cells. Everything but iteration takes constant time. */
export class Stack<Value> implements Iterable<Value> {
  #top: Cell<Value> | undefined;
  #size = 0;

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

  /** An independent stack of the same values. The two share their cells, which neither ever changes. */
  clone(): Stack<Value> {
    const copy = new Stack<Value>();
    copy.#top = this.#top;
    copy.#size = this.#size;
    return copy;
  }

  /** The values in the order in which `pop` would give them: top first. */
  *[Symbol.iterator](): IterableIterator<Value> {
    for (let cell = this.#top; cell; cell = cell.next) yield cell.value;
  }
}
