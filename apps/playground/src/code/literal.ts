/** Text as a JavaScript literal: a template if it has several lines, so that they stay readable. */
export function textLiteral(text: string): string {
  if (!text.includes("\n")) return JSON.stringify(text);
  return `\`${text.replace(/[\\`]|\$(?=\{)/g, "\\$&").replaceAll("\r", "\\r")}\``;
}

/** Settings, perhaps within settings. */
export interface Settings {
  readonly [name: string]: string | number | boolean | Settings | undefined;
}

/** An object as a JavaScript literal, without its undefined entries. */
export function objectLiteral(object: Settings): string {
  const literal = (value: Settings[string]) =>
    typeof value === "object" ? objectLiteral(value) : JSON.stringify(value);
  const entries = Object.entries(object)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${keyLiteral(name)}: ${literal(value)}`);
  return entries.length === 0 ? "{}" : `{ ${entries.join(", ")} }`;
}

/** An argument list, without the empty objects at its end. */
export function argumentList(...literals: string[]): string {
  return literals.slice(0, literals.findLastIndex((literal) => literal !== "{}") + 1).join(", ");
}

function keyLiteral(name: string): string {
  // Written any other way, this key would set the prototype.
  if (name === "__proto__") return '["__proto__"]';
  return /^[a-z_]\w*$/i.test(name) ? name : JSON.stringify(name);
}
