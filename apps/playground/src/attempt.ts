import { messageOf } from "./message-of.js";

/** A value, or why there is none. Plain data, so it can cross from a worker. */
export type Attempt<Value> =
  | { readonly value: Value; readonly problem?: undefined }
  | { readonly value?: undefined; readonly problem: string };

/** Runs `work`, and turns a refusal into its message. */
export function attempt<Value>(work: () => Value): Attempt<Value> {
  try {
    return { value: work() };
  } catch (error) {
    return { problem: messageOf(error) };
  }
}
