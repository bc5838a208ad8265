import * as z from "zod/mini";
import { description, glob, hostPath, listOf, name, text } from "./fields.ts";

export const routineSchema = z.lazy(() =>
  z.strictObject({
    name,
    description,
    agent: name,
    schedule: z.optional(text),
    timezone: z.optional(text),
    input: text,
    cwd: z.optional(hostPath),
    tools: listOf(glob),
  }),
);
