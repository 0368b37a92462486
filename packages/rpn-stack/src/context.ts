import type { Place } from "./language/token.js";
import type { Settings } from "./options.js";
import { invalidArgument, RpnError, type RpnErrorCode } from "./rpn-error.js";

/** One call's text and settings, the token that it has reached, and the work that it has done. */
export class Context {
  place: Place = { token: "", offset: 0 };

  constructor(
    readonly text: string,
    readonly settings: Settings,
    public steps = 0,
  ) {
    if (typeof text !== "string") throw invalidArgument("The expression must be a string.");
    this.require("maxLength", text.length);
  }

  /** Counts work, before it is done. */
  spend(steps: number): void {
    this.steps += steps;
    if (this.steps > this.settings.maxSteps) this.require("maxSteps", this.steps);
  }

  require(limit: "maxLength" | "maxDigits" | "maxSteps", amount: number): void {
    const most = this.settings[limit];
    if (amount <= most) return;
    throw this.error("limit-exceeded", `This goes past ${most}: see the ${limit} option.`);
  }

  /** An error that points at the current token. */
  error(code: RpnErrorCode, reason: string): RpnError {
    return new RpnError(code, reason, this.place.offset, this.place.token);
  }
}
