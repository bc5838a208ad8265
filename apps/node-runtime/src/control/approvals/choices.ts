import type { Field } from "@oz0/job-store";

/** Whether a choice can be given by its place in the list. Among choices that are numbers, that would mislead. */
export function isNumbered(choices: NonNullable<Field["choices"]>): boolean {
  return !choices.some(({ value, label = "" }) => /^\s*\d+\s*$/.test(value) || /^\s*\d+\s*$/.test(label));
}
