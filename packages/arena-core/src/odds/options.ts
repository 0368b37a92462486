import { optionalFunction, requireFields } from "../checks.js";
import { requireStarter, type Starter } from "../duel.js";

/** What every question about a duel takes. */
export interface OddsOptions {
  /** Who strikes first. By default a coin is tossed. */
  readonly starter?: Starter | undefined;
  /** Called often with a rough share of the work done, from 0 to 1. Throw from it to give up. */
  readonly onProgress?: ((share: number) => void) | undefined;
}

/**
 * Checks the common options and fills in their defaults. `others` are the names that the caller reads itself.
 */
export function readOptions(options: OddsOptions, others: readonly string[] = []) {
  requireFields(options, "The options", [...others, "starter", "onProgress"]);
  return { starter: requireStarter(options.starter), onProgress: readProgress(options) };
}

export function readProgress({ onProgress }: OddsOptions): (share: number) => void {
  return optionalFunction(onProgress, "The option onProgress") ?? (() => {});
}
