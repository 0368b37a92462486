/** Makes the fields that an object has so far read-only. Unlike freezing, it lets a subclass add its own. */
export function lockFields(object: object): void {
  for (const key of Object.keys(object))
    Object.defineProperty(object, key, { writable: false, configurable: false });
}
