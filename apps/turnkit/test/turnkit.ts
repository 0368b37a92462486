import { spawnSync } from "node:child_process";
import { tmpdir } from "node:os";
import { MessageChannel, receiveMessageOnPort, Worker } from "node:worker_threads";
import { program } from "../../../scripts/bundle.js";
import { folderWith } from "../../../tools/src/testing/folder-with.js";

export { folderWith, program };

const TIMEOUT_MS = 100_000;

let thread: ReturnType<typeof startThread>;

function startThread() {
  const { port1, port2 } = new MessageChannel();
  const finished = new Int32Array(new SharedArrayBuffer(4));
  const workerData = { program, port: port2, finished };
  new Worker(new URL("./program-thread.js", import.meta.url), {
    workerData,
    transferList: [port2],
    execArgv: [],
  }).unref();
  return { port: port1, finished };
}

/** Runs the program with `input` on its stdin. For signals, real pipes or how it ends, use `shell` or a process. */
export function turnkit(args, { input = "", cwd = tmpdir() } = {}) {
  thread ??= startThread();
  const { port, finished } = thread;
  const home = process.cwd();
  process.chdir(cwd);
  Atomics.store(finished, 0, 0);
  port.postMessage({ args, input });
  const ending = Atomics.wait(finished, 0, 0, TIMEOUT_MS);
  process.chdir(home);
  if (ending === "timed-out") throw new Error(`turnkit ${args.join(" ")} did not end.`);
  return receiveMessageOnPort(port).message;
}

/** Runs lines of bash in which `turnkit` is the program, for what takes a shell's redirections. */
export function shell(script, cwd = folderWith()) {
  const preamble = `turnkit() { "${process.execPath}" "${program}" "$@"; }\n`;
  const { status, stdout, stderr } = spawnSync("bash", ["-c", preamble + script], {
    cwd,
    encoding: "utf8",
    input: "",
    timeout: TIMEOUT_MS,
  });
  return { status, stdout, stderr };
}
