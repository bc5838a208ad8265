import * as z from "zod/mini";
import { listOf, matching, name, text, glob } from "./fields.ts";

export const routineSchema = z.strictObject({
  name,
  description: z.optional(z.string()),
  agent: name,
  schedule: z.optional(text),
  timezone: z.optional(text),
  input: text,
  cwd: z.optional(matching(/^~?\//, "a path that starts with / or ~/")),
  tools: listOf(glob),
});
