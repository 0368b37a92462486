import { existsSync, readdirSync } from "node:fs";
import { describeMachine } from "./measure.js";

const folder = new URL("./commands/", import.meta.url);
const [name, ...args] = process.argv.slice(2);
const file = new URL(`${name}.ts`, folder);

if (name !== undefined && existsSync(file)) {
  console.log(describeMachine());
  const command: { default: (args: string[]) => void | Promise<void> } = await import(file.href);
  await command.default(args);
} else {
  const names = readdirSync(folder).map((entry) => entry.replace(/\.ts$/, ""));
  console.error(`Usage: npm run bench -- NAME [options]\nNames: ${names.join(", ")}`);
  process.exitCode = 2;
}
