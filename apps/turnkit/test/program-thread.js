// Runs the bundled program again and again in one thread, which saves starting Node and loading the libraries.
// Each run gets an input and an output of its own, and ends as a process would: with its listeners for "exit".
import { statSync } from "node:fs";
import { Readable } from "node:stream";
import { pathToFileURL } from "node:url";
import { workerData } from "node:worker_threads";

const { program, port, finished } = workerData;
let runs = 0;

port.on("message", async ({ args, input }) => {
  const output = { stdout: "", stderr: "" };
  for (const name of Object.keys(output)) {
    process[name].write = (text) => {
      output[name] += text;
      return true;
    };
  }
  Object.defineProperty(process, "stdin", { value: Readable.from([Buffer.from(input)]) });
  process.argv = [process.execPath, program, ...args];
  process.exitCode = 0;

  // If the last file that it looked at was a pipe, Node 20 stops following the links of node_modules.
  statSync(program);
  // The query has the entry point run again. What it imports stays loaded.
  await import(`${pathToFileURL(program)}?run=${runs++}`);
  process.emit("exit");
  for (const event of ["SIGINT", "SIGTERM", "SIGHUP"]) process.removeAllListeners(event);

  port.postMessage({ status: process.exitCode, ...output });
  Atomics.store(finished, 0, 1);
  Atomics.notify(finished, 0);
});
