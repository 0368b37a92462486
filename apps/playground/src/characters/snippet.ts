import { textLiteral } from "../code/literal.js";
import type { CharactersInput } from "./input.js";

/** A program that prints the transcript, then each character's sheet. */
export function charactersSnippet({ script, content }: CharactersInput): string {
  const hasContent = content.trim() !== "";
  return [
    `import { describeCharacter, ${hasContent ? "loadContent, " : ""}runScript } from "@rpg/characters";`,
    "",
    ...(hasContent ? [`const content = loadContent(${textLiteral(content)});`] : []),
    `const script = ${textLiteral(script)};`,
    "",
    `const run = runScript(script${hasContent ? ", { content }" : ""});`,
    "for (const line of run) console.log(line);",
    "for (const character of run.party) console.log(describeCharacter(character));",
  ].join("\n");
}
