import * as z from "zod/v4";
import { toolKinds } from "../light/vocabulary.ts";

const field = z
  .string()
  .regex(/^[^.\s]+(\.[^.\s]+)*$/, "Expected a dotted field name, such as rawInput.command")
  .describe(
    "A dotted field of the merged tool call, such as rawInput.command or locations.path (lists are " +
      "searched item by item). first.* is the call as first announced, ask.* its permission request.",
  );

const pattern = z.string().refine(isRegularExpression, "Expected a valid regular expression");

const source = z.union([
  field,
  z.strictObject({
    field,
    pattern: pattern.describe("A regular expression; the first group of each match is a value."),
  }),
]);

const sources = z.union([source, z.array(source)]);

const when = z
  .record(field, z.union([pattern, z.boolean()]))
  .describe(
    "Fields, each with a regular expression for its whole value, or true or false. All must match. " +
      "Name only fields that the agent writes, never ones that the model can.",
  );

const kind = z.enum(toolKinds);

const toolRule = z.strictObject({
  when,
  oz0: z.literal(true).optional().describe("The call goes to the oz0 MCP server and is decided there."),
  kind: kind.optional().describe("The call's real kind. Default: the kind that the agent sent."),
  command: sources
    .optional()
    .describe("Where the command is; the first one found counts. Default: rawInput.command."),
  unwrap_shell: z
    .literal(true)
    .optional()
    .describe("The agent may report the command inside a system shell's -c; take it out."),
  cwd: sources
    .optional()
    .describe("Where the command's directory is; the first one found counts. Default: rawInput.cwd."),
  paths: sources.optional().describe("Where paths are, besides locations and diffs."),
  diff: z
    .strictObject({
      path: field,
      old: field.optional(),
      new: field,
    })
    .optional()
    .describe("The change, for an agent that asks without sending a diff."),
});

export const callRulesSchema = z
  .strictObject({
    tools: z
      .array(toolRule)
      .optional()
      .describe("How to read each of the agent's tools. The first rule that matches counts."),
    rejected: z
      .array(when)
      .optional()
      .describe("Calls that ended without running anything, which are no breach. status defaults to failed."),
    input_in_progress: z
      .literal(true)
      .optional()
      .describe("Only the in_progress update has a call's whole input, and it may follow the ask."),
    output: z
      .array(field)
      .optional()
      .describe("Fields of an update that show a call running, besides rawOutput and new text."),
    pre_tool_hook: z
      .strictObject({
        id: field.describe("The field that holds the call's later toolCallId."),
        tools: z.array(toolRule).describe("How to read the hook's input. Any other is refused."),
      })
      .optional()
      .describe("The JSON that the agent's own pre-tool hook sends to ${ask}."),
    mode_text: pattern
      .optional()
      .describe(
        "A whole text chunk with which the agent reports a mode change; the first group is the mode. " +
          "It counts only while a tool runs, when the model cannot be its author.",
      ),
  })
  .describe("Maps what the agent sends to a kind, a command, paths or a tool of the oz0 server.");

function isRegularExpression(text: string): boolean {
  try {
    new RegExp(text);
    return true;
  } catch {
    return false;
  }
}
