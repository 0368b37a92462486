/** Makes a value's fields read-only. An instance of a subclass stays open to the fields that it has yet to add. */
export function lock(value: object, isSubclass: boolean): void {
  if (isSubclass) {
    for (const key of Object.keys(value))
      Object.defineProperty(value, key, { writable: false, configurable: false });
  } else Object.freeze(value);
}
