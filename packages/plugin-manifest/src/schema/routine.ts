import * as z from "zod/mini";
import { description, glob, hostPath, listOf, name, someOf, text, variableName } from "./fields.ts";

export const routineSchema = z.lazy(() =>
  z.strictObject({
    name,
    description,
    agent: name,
    schedule: z.optional(text),
    timezone: z.optional(text),
    input: text,
    cwd: z.optional(hostPath),
    repo: z.optional(text),
    repos: z.optional(someOf(text).check(z.maxLength(1000))),
    concurrency: z.optional(z.int().check(z.minimum(1), z.maximum(64))),
    repo_secret: z.optional(variableName),
    deliver: z.optional(z.strictObject({ branch: text })),
    labels: z.optional(z.array(name)),
    tools: listOf(glob),
  }),
);
