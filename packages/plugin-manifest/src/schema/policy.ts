import * as z from "zod/mini";
import { listOf, toolGlob } from "./fields.ts";

export const policySchema = z.strictObject({
  // Not `listOf`: a list that is left out allows everything, and an empty one nothing.
  allow: z.optional(z.array(toolGlob)),
  deny: listOf(toolGlob),
  requires_approval: listOf(toolGlob),
});
