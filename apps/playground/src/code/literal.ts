/** Text as a JavaScript literal: a template if it has several lines, so that they stay readable. */
export function textLiteral(text: string): string {
  if (!text.includes("\n")) return JSON.stringify(text);
  return `\`${text.replace(/[\\`]|\$(?=\{)/g, "\\$&").replaceAll("\r", "\\r")}\``;
}

/** A flat object as a JavaScript literal, without its undefined entries. */
export function objectLiteral(
  object: Readonly<Record<string, string | number | boolean | undefined>>,
): string {
  const entries = Object.entries(object)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${keyLiteral(name)}: ${JSON.stringify(value)}`);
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
