import type { TraceStep } from "@rpn/stack";
import { type Calculation, isUnfinished } from "./calculate.js";

/** A token in the stepper. */
export interface ShownStep {
  readonly token: string;
  /** After the token. `undefined` if that was refused, and so never ran. */
  readonly stack: TraceStep["stack"] | undefined;
  readonly isFaulty: boolean;
}

/** Whether the steps end at a limit that the calculation itself did not meet there. */
export const isCut = ({ stop, fault }: Calculation): boolean =>
  stop?.code === "limit-exceeded" && stop.offset !== fault?.offset;

/** The steps that ran, then the faulty token if it is not among them. */
export function shownSteps(calculation: Calculation): ShownStep[] {
  const { steps, fault } = calculation;
  const faulty = fault?.token && !isUnfinished(fault) ? fault : undefined;
  const shown = steps.map(({ token, offset, stack }) => ({
    token,
    stack,
    isFaulty: offset === faulty?.offset,
  }));
  if (!faulty || isCut(calculation) || shown.some(({ isFaulty }) => isFaulty)) return shown;
  return [...shown, { token: faulty.token, stack: undefined, isFaulty: true }];
}
