import { sum } from "./collections.js";
import { counted, grouped } from "./format.js";
import type { Review } from "./summary.js";

export type LabelsLeft = Omit<Review, "next">;

export function labelsLeftIn(parts: readonly LabelsLeft[]): LabelsLeft {
  const remaining = sum(parts.map((part) => part.remaining));
  const ifFlagsHold = sum(parts.map((part) => part.ifFlagsHold ?? part.remaining));
  return { remaining, ...(ifFlagsHold > remaining && { ifFlagsHold }) };
}

/** A few flags may all be false alarms or all be right, and only their labels tell which. */
export function describeLabelsLeft({ remaining, ifFlagsHold }: LabelsLeft): string {
  const otherwise = ifFlagsHold ? `, or ${grouped(ifFlagsHold)} if the judges are right` : "";
  return `About ${counted(remaining, "label")} would settle the gates${otherwise}`;
}
