/** The command line is wrong. Exits with 2. */
export class UsageError extends Error {
  override readonly name = "UsageError";
}

/** The command line is fine, but what it gives or names is not. Exits with 1. */
export class InputError extends Error {
  override readonly name = "InputError";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Runs `work`, and puts `place` (a file's name, say) before the message of whatever it throws. */
export function at<Result>(place: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw new InputError(`${place}: ${messageOf(error)}`, { cause: error });
  }
}

const FILE_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: "no such file or folder",
  ENOTDIR: "no such file or folder",
  EISDIR: "it is a folder, not a file",
  EACCES: "permission denied",
  EPERM: "permission denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  EFBIG: "the file would be too large",
  ELOOP: "its links go round in a circle",
  ENAMETOOLONG: "the name is too long",
};

/** Puts a failure of the file system in plain words. */
export function fileError(action: "read" | "write", name: string, error: unknown): InputError {
  const cause = FILE_FAULTS[(error as NodeJS.ErrnoException).code ?? ""] ?? messageOf(error);
  return new InputError(`Cannot ${action} ${name}: ${cause}.`, { cause: error });
}
