// The API reference, from the source of every public entry point. A warning fails the build.
import { resolve } from "node:path";
import { Converter, ReflectionKind } from "typedoc";
import { entryPoints, isPublic } from "../scripts/entry-points.js";
import { fromRoot } from "../scripts/paths.js";

/** @type {import("typedoc").TypeDocOptions} */
export default {
  name: "Turnkit",
  entryPoints: Object.entries(entryPoints).flatMap(([name, file]) => (isPublic(name) ? file : [])),
  tsconfig: fromRoot("tsconfig.json"),
  out: fromRoot("reference"),
  readme: "none",
  disableSources: true,
  excludeInternal: true,
  excludeExternals: true,
  treatWarningsAsErrors: true,
  plugin: [nameAsImported],
};

/**
 * Calls each module what users import, where typedoc would use its path.
 * @param {import("typedoc").Application} app
 */
function nameAsImported(app) {
  app.converter.on(Converter.EVENT_CREATE_DECLARATION, (context, reflection) => {
    if (!reflection.kindOf(ReflectionKind.Module)) return;
    const file =
      context.getSymbolFromReflection(reflection)?.declarations?.[0].getSourceFile().fileName ?? "";
    const [name] = Object.entries(entryPoints).find(([, path]) => path === resolve(file)) ?? [
      reflection.name,
    ];
    reflection.name = name;
  });
}
