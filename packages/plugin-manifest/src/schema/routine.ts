import * as z from "zod/mini";
import { glob, hostPath, listOf, name, text } from "./fields.ts";

export const routineSchema = z.strictObject({
  name,
  description: z.optional(z.string()),
  agent: name,
  schedule: z.optional(text),
  timezone: z.optional(text),
  input: text,
  cwd: z.optional(hostPath),
  tools: listOf(glob),
});
