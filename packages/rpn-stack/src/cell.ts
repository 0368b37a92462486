/** One link of a stack: a value, and the cell below it. */
export class Cell<Value> {
  /** What was pushed. */
  value: Value;
  /** `undefined` at the bottom of the stack. */
  next: Cell<Value> | undefined;

  /** Without `next`, the cell is a bottom one. */
  constructor(value: Value, next?: Cell<Value>) {
    this.value = value;
    this.next = next;
  }
}
