import { expect, test } from "vitest";
import { folderWith } from "../testing/folder-with.js";
import { confinedTo, requireRegistry } from "./confine.js";

// Only settings are read: nothing connects to either address.
const OURS = "http://127.0.0.1:4873/";
const OTHER = "http://127.0.0.1:4874/";

function guard(npmrc, publishConfig) {
  const folder = folderWith({ "package.json": "{}", ".npmrc": npmrc });
  return () =>
    requireRegistry(OURS, folder, [{ name: "@a/b", folder, publishConfig }], confinedTo(OURS, folder));
}

test("a checkout that names no registry may be rehearsed", () => expect(guard("")).not.toThrow());

test.each([
  [`registry=${OTHER}`, undefined],
  [`@a:registry=${OTHER}`, undefined],
  ["", { registry: OTHER }],
  ["", { "@a:registry": OTHER }],
])("another registry, in %j or %j, is refused", (npmrc, publishConfig) => {
  expect(guard(npmrc, publishConfig)).toThrow(`is ${OTHER}, not ${OURS}`);
});
