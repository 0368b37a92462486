import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { installInto } from "../consumer/project.js";

const VERDACCIO = "verdaccio@6.8.0";
const HOST = "127.0.0.1";
const TRIES = 300;

/** Starts an empty registry with no uplinks, which ends with this process. Gives its URL. */
export async function startRegistry(folder: string): Promise<string> {
  installInto(folder, [VERDACCIO]);
  const config = {
    storage: "./storage",
    auth: { htpasswd: { file: "./htpasswd" } },
    uplinks: {},
    packages: { "**": { access: "$all", publish: "$all" } },
    web: { enable: false },
    log: { type: "stdout", level: "warn" },
  };
  // JSON is YAML.
  writeFileSync(join(folder, "config.yaml"), JSON.stringify(config));
  const url = `http://${HOST}:${await freePort()}/`;
  const args = ["node_modules/verdaccio/bin/verdaccio", "--config", "config.yaml", "--listen", url];
  const server = spawn(process.execPath, args, { cwd: folder, stdio: "ignore" });
  process.prependListener("exit", () => server.kill());
  server.unref();

  for (let tries = 0; tries < TRIES && server.exitCode === null; tries++) {
    await sleep(200);
    if ((await fetch(`${url}-/ping`).catch(() => undefined))?.ok && server.exitCode === null) return url;
  }
  throw new Error(`${VERDACCIO} did not start on ${url}.`);
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, HOST);
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}
