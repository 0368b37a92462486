import { accessSync, constants, statSync } from "node:fs";
import { delimiter, join } from "node:path";

const BROWSERS = {
  Chromium: {
    setting: "CHROMIUM_PATH",
    programs: [
      "chromium",
      "chromium-browser",
      "google-chrome",
      "google-chrome-stable",
      "chrome",
      "chrome.exe",
    ],
  },
  Firefox: { setting: "FIREFOX_PATH", programs: ["firefox-esr", "firefox", "firefox.exe"] },
};

/** The program that the browser's setting names, or else the first of its kind on `PATH`. Throws if there is none. */
export function findBrowser(browser: keyof typeof BROWSERS, environment: NodeJS.ProcessEnv): string {
  const { setting, programs } = BROWSERS[browser];
  const { [setting]: named, PATH = "" } = environment;
  if (named) {
    if (isProgram(named)) return named;
    throw new Error(`${setting} is ${named}, which is not a program.`);
  }
  const folders = PATH.split(delimiter).filter(Boolean);
  const found = programs.flatMap((name) => folders.map((folder) => join(folder, name))).find(isProgram);
  if (found) return found;
  throw new Error(
    `The browser tests need ${browser}, and PATH has none of ${programs.join(", ")}. Install it, or set ${setting} to its program.`,
  );
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
