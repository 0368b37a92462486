// `npm start`: installs and bundles if need be, then runs the demo, or `turnkit` if arguments are given.
import "./setup.js";
import { pathToFileURL } from "node:url";
import { bundleIfStale, demo, program } from "./bundle.js";

await bundleIfStale();
// npm runs scripts from the root, but file arguments are relative to where the user is.
process.chdir(process.env.INIT_CWD ?? ".");
await import(pathToFileURL(process.argv.length > 2 ? program : demo).href);
