// Damage as stat blocks print it, in English and in French. The text is in lower case, with single spaces.

/** Only known words are dropped: any other, as in `1d8 or 1d10`, may change what is rolled. */
const TYPES =
  "acid|bludgeoning|cold|fire|force|lightning|necrotic|piercing|poison|psychic|radiant|slashing|thunder|" +
  "electricity|sonic|negative|positive|mental|physical|magic|magical|nonlethal|precision|spirit|vitality|void|" +
  "acide|contondants?|feu|foudre|froid|nécrotiques?|perforants?|psychiques?|radiants?|tonnerre|tranchants?";
const LABEL = /^(?:hit|touché|damage|dégâts) ?: ?/;
const AVERAGE = /(^|[+-] ?)\d+ ?\((?=[^()]*d)([^()]*)\)(?! ?d ?[\d%f(])/g;

/** `Hit: 10 (2d6 + 3) piercing damage plus 7 (2d6) fire damage.` gives `(2d6 + 3) + (2d6)`. */
export function withoutProse(text: string): string {
  const word = `(?:damage|dmg|dégâts?|(?:de |d['’])?(?:${TYPES}))`;
  const kind = new RegExp(`(?<=[\\d)%!fpr])(?: ${word}| ?\\(${word}\\))+(?![\\p{L}\\d])`, "gu");
  return text
    .replace(LABEL, "")
    .replace(kind, "")
    .replace(/,? plus /g, " + ")
    .replace(AVERAGE, "$1($2)")
    .replace(/(?<=[\d)])\.$/, "");
}
