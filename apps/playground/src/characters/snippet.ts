import { textLiteral } from "../code/literal.js";
import { guarded } from "../guarded.js";
import type { CharactersInput } from "./input.js";
import type { Performance } from "./perform.js";

/** A program that prints the transcript, then each character's sheet, or the refusal of any of them. */
export function charactersSnippet(
  { script, content }: CharactersInput,
  { sheets, problems }: Pick<Performance, "sheets" | "problems">,
): string {
  const hasContent = content.trim() !== "";
  const fails = (text: keyof CharactersInput) => problems.some(({ source }) => source === text);
  const isLoaded = !fails("content") || sheets.length > 0;
  const describe = guarded(["console.log(describeCharacter(character));"], isLoaded && fails("content"));
  const work = [
    `const run = runScript(script${hasContent ? ", { content: loadContent(content) }" : ""});`,
    ...guarded(["for (const line of run) console.log(line);"], fails("script")),
    "for (const character of run.party) {",
    ...describe.map((line) => `  ${line}`),
    "}",
  ];
  return [
    `import { describeCharacter, ${hasContent ? "loadContent, " : ""}runScript } from "@rpg/characters";`,
    "",
    ...(hasContent ? [`const content = ${textLiteral(content)};`] : []),
    `const script = ${textLiteral(script)};`,
    "",
    ...guarded(work, !isLoaded),
  ].join("\n");
}
