// No reflection shows a `#private` field, so this reads the source text of classes. That catches the usual
// oversight, and proves nothing: a compiler may have turned the field into a `WeakMap`.

const COMMENT = /\/\/.*|\/\*[\s\S]*?\*\//;
const STRING = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\[\s\S]|[^`\\])*`/;
/** Told from a division by what comes before it. */
const REGEXP = /(?<=[(,=:[!&|?{};>]\s*|\breturn\s*)\/(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/\\[\n])+\//;

/** A `#name` that is neither read nor static, nor a method or an accessor. */
const FIELD_DECLARATION = /(?<!\.|\bstatic\s+)#[\p{ID_Continue}$]+(?![\p{ID_Continue}$]|\s*\(|\s+in\b)/gu;

/** A class's source never changes, so it is read once, and not for each character. */
const fieldsByClass = /* @__PURE__ */ new WeakMap<object, string | undefined>();

/** A private field that a class, or one that it extends, declares and uses. */
export function privateFieldOf(Class: object | null): string | undefined {
  if (typeof Class !== "function") return undefined;
  if (!fieldsByClass.has(Class)) {
    const source = Function.prototype.toString.call(Class);
    const code = source.replace(new RegExp(`${COMMENT.source}|${STRING.source}|${REGEXP.source}`, "g"), " ");
    // A use is sought in the whole source, because it may stand in a template string.
    const field = code.match(FIELD_DECLARATION)?.find((name) => source.includes(`.${name}`));
    fieldsByClass.set(Class, field);
  }
  return fieldsByClass.get(Class) ?? privateFieldOf(Object.getPrototypeOf(Class));
}
