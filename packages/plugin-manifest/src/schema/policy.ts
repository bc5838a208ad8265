import * as z from "zod/mini";
import { listOf, glob } from "./fields.ts";

export const policySchema = z.strictObject({
  // A list that was emptied by mistake must not come to mean "allow everything".
  allow: z.optional(
    z
      .array(glob)
      .check(z.minLength(1, 'cannot be empty. Remove it to allow every tool, or write deny: ["*"].')),
  ),
  deny: listOf(glob),
  requires_approval: listOf(glob),
});
