import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Extractor, ExtractorConfig, ExtractorLogLevel } from "@microsoft/api-extractor";
import { isPublic, unscoped } from "../../../scripts/entry-points.js";
import { scratchFolder } from "../shell.js";
import { libraries, type Package, specifiersOf } from "../workspace.js";

/** API Extractor's report of each built entry point, by file name: `jungle-rules-position.api.md`. */
export function libraryReports(): Record<string, string> {
  const scratch = scratchFolder();
  return Object.fromEntries(
    libraries().flatMap((library) => {
      const reports = specifiersOf(library)
        .filter(isPublic)
        .map((specifier) => reportOn(library, specifier, scratch));
      requireExportedTypes(library, reports.map(([, text]) => text).join(""));
      return reports;
    }),
  );
}

function reportOn(library: Package, specifier: string, scratch: string): [name: string, text: string] {
  const name = `${unscoped(specifier).replaceAll("/", "-")}.api.md`;
  const config = configFor(library, specifier.slice(library.name.length + 1) || "index", name, scratch);
  const { succeeded } = Extractor.invoke(config, {
    localBuild: true,
    messageCallback: (message) => {
      message.handled = message.logLevel !== ExtractorLogLevel.Error;
    },
  });
  if (!succeeded) throw new Error(`API Extractor could not read ${specifier}.`);
  return [name, readFileSync(join(scratch, name), "utf8")];
}

/** Users must be able to import each type that a signature names, from one entry point or another. */
function requireExportedTypes({ name }: Package, reports: string): void {
  const declared = (prefix: string) =>
    [...reports.matchAll(new RegExp(`^${prefix}(?:abstract class|class|interface|type) (\\w+)`, "gm"))].map(
      ([, type]) => type,
    );
  const allowed = declared("export ");
  const missing = declared("").filter((type) => !allowed.includes(type));
  if (missing.length > 0)
    throw new Error(`${name} uses types that it does not export: ${missing.join(", ")}.`);
}

function configFor(
  { folder }: Package,
  entry: string,
  reportFileName: string,
  scratch: string,
): ExtractorConfig {
  const declarations = join(folder, "dist", `${entry}.d.ts`);
  const compilerOptions = { module: "node16", target: "es2022", strict: true, types: [] };
  return ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(folder, "package.json"),
    configObject: {
      projectFolder: folder,
      mainEntryPointFilePath: declarations,
      newlineKind: "lf",
      compiler: { overrideTsconfig: { compilerOptions, files: [declarations] } },
      apiReport: {
        enabled: true,
        reportFileName,
        reportFolder: scratch,
        reportTempFolder: join(scratch, "temp"),
        // A change to a base class, or to a type of the package's main entry point, can break users too.
        includeForgottenExports: true,
      },
      messages: { compilerMessageReporting: { default: { logLevel: ExtractorLogLevel.Error } } },
    },
  });
}
