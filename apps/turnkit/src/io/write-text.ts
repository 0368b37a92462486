import {
  accessSync,
  appendFileSync,
  constants,
  fstatSync,
  lstatSync,
  readlinkSync,
  realpathSync,
  type Stats,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, isAbsolute, sep } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { fileError, InputError } from "../errors.js";
import { print, sendResultsToStderr, tell } from "./output.js";

/** Names for a file that the shell has opened already, perhaps to append to it. */
const DESCRIPTOR = /^\/(dev\/(std(in|out|err)$|fd\/)|proc\/[^/]+\/fd\/)/;

/**
 * Puts the bytes of a `SaveFile` in place. A plain file is replaced in one step, so that an interruption
 * leaves the old one whole; it keeps its permissions, and a link to it is followed. A pipe, a device or the
 * program's own output is written to as it is. `text` ends with a line break.
 */
export function writeText(path: string, text: string | Buffer): void {
  requireWritable(path);
  try {
    const old = statSync(path, { throwIfNoEntry: false });
    if (old && isSameFile(old, fstatSync(1))) printAlone(`${text}`.trimEnd(), old.isFile());
    else if (old && isSameFile(old, fstatSync(2))) tell(`${text}`.trimEnd());
    else if (old && !isPlainFile(path)) appendFileSync(path, text);
    else replace(old ? path : endOfLinks(path), text);
  } catch (error) {
    throw fileError("write", path, error);
  }
}

/** Refuses a file that nothing is written to, forced or not. */
export function requireWritable(path: string): void {
  const old = statOf(path);
  if (!old?.isFile()) return;
  if (!isPlainFile(path) && isSameFile(old, fstatSync(0)))
    throw new InputError(`Cannot write ${path}: it is this run's input.`);
  if (isReadOnly(path, old)) throw new InputError(`Cannot write ${path}: it is read-only.`);
}

/** Whether `writeText` would replace something, as opposed to making a file or adding to one. */
export function wouldErase(path: string): boolean {
  const old = statOf(path);
  if (!old?.size || !isPlainFile(path)) return false;
  return ![1, 2].some((output) => isSameFile(old, fstatSync(output)));
}

/** Whether the path names a file on disk that will still be there for a later run. */
export function isPlainFile(path: string): boolean {
  return statOf(path)?.isFile() === true && !DESCRIPTOR.test(path);
}

function isSameFile(one: Stats, other: Stats): boolean {
  return one.ino !== 0 && one.ino === other.ino && one.dev === other.dev;
}

/** A save in a file can be loaded only if nothing follows it there. */
function printAlone(text: string, isFile: boolean): void {
  print(text);
  if (isFile) sendResultsToStderr();
}

/** Ctrl-C is held off until the draft is in place, or removed. */
function replace(path: string, text: string | Buffer): void {
  // The library writes once and takes a short write for a whole one, so on a full disk it would put a cut file
  // in place of the old one. Node's own routine fills the draft, and fails instead.
  writeFileAtomic.sync(path, "", { tmpfileCreated: (draft) => writeFileSync(draft, text) });
}

/** Where a file that does not exist yet is to be made. `realpath` follows links to existing files only. */
function endOfLinks(path: string): string {
  let end = path;
  while (lstatSync(end, { throwIfNoEntry: false })?.isSymbolicLink()) {
    const target = readlinkSync(end);
    end = isAbsolute(target) ? target : realpathSync.native(dirname(end)) + sep + target;
  }
  return end;
}

/** Renaming over a file asks only for its folder's permission, and the superuser has every permission. */
function isReadOnly(path: string, { mode }: Stats): boolean {
  try {
    accessSync(path, constants.W_OK);
    return (mode & 0o222) === 0;
  } catch {
    return true;
  }
}

/** `undefined` for a path that cannot be reached: writing to it will say why. */
function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}
