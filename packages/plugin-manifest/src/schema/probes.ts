import * as z from "zod/mini";
import { relativePath, someOf, text, textOrMapping } from "./fields.ts";

// The last call has the effect. Those before it prepare for it.
const probe = z.optional(
  someOf(z.strictObject({ name: text, input: textOrMapping, namespace: z.optional(text) })),
);

export const probesSchema = z.strictObject({
  model: z.optional(text),
  execute: probe,
  inspect: probe,
  create: probe,
  edit: probe,
  delete: probe,
  move: probe,
  read: probe,
  search: probe,
  fetch: probe,
  repository: z.optional(z.record(relativePath, textOrMapping)),
});
