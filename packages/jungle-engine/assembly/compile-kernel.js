import { readFileSync } from "node:fs";
import { compileString } from "assemblyscript/asc";

/** kernel.ts as WebAssembly, in base 64. It allocates nothing, and works on the memory that it imports as `env.memory`. */
export async function compileKernel() {
  const { binary, stderr } = await compileString(
    readFileSync(new URL("kernel.ts", import.meta.url), "utf8"),
    {
      optimizeLevel: 3,
      runtime: "stub",
      importMemory: true,
      enable: ["simd"],
    },
  );
  if (!binary) throw new Error(`kernel.ts does not compile.\n${stderr}`);
  return Buffer.from(binary).toString("base64");
}
