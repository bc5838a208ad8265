import * as z from "zod/mini";
import {
  description,
  duration,
  glob,
  hostPath,
  kind,
  listOf,
  mapOf,
  matching,
  name,
  relativePath,
  rule,
  section,
  text,
} from "./fields.ts";

const textOnly = z._default(z.enum(["text"]), "text");
const toolName = matching(/^[\w-]+\.[\w./-]+$/, "one tool's full name, such as acme_jira.search");

export const agentSchema = z.strictObject({
  name,
  description,
  runtime: matching(/^harness:[\w-]+$/, "harness:<name>, such as harness:goose"),
  model: section({
    primary: z.optional(matching(/^[^\s/]+\/\S+$/, "<provider>/<model> (an alias goes under use)")),
    use: z.optional(matching(/^\S+$/, "an alias or <provider>/<model>")),
  }).check(
    rule(
      "use",
      "cannot stand beside primary. Keep one of the two.",
      (model) => !(model.primary && model.use),
    ),
  ),
  input: textOnly,
  output: textOnly,
  instructions: z.optional(
    relativePath.check(
      z.refine(
        (path) => !path.includes("\n") && !(path.includes(" ") && /[.!?]$/.test(path)),
        "names a file. Put this text in one, such as prompts/coder.md.",
      ),
    ),
  ),
  limits: section({
    max_steps: z.optional(z.int().check(z.gte(1))),
    timeout: z.optional(duration),
    max_cost: z.optional(z.number().check(z.gt(0))),
  }),
  harness: section({
    tools: z.optional(z.array(kind)),
    requires_approval: listOf(kind),
    mode: z.optional(text),
    config: mapOf(text, z.union([z.string(), z.boolean()])),
  }),
  tools: listOf(toolName),
  requires_approval: listOf(glob),
  colleagues: listOf(name),
  provider_tools: listOf(text),
  sandbox: section({
    network: listOf(
      matching(
        /^((\*\.)?[\w-]+(\.[\w-]+)*|\[[\da-fA-F:.]+\])(:\d{1,5})?$/,
        "a host with no scheme or path, such as registry.npmjs.org, *.example.com or db.example.com:5432",
      ),
    ),
    read: listOf(hostPath),
  }),
});
