import { isAbsolute } from "node:path";
import type { ToolCallContent } from "@agentclientprotocol/sdk";
import { codeBlock, textContent } from "@oz0/acp-agent-bridge";
import type { ToolCall, ToolFields, ToolPresenter } from "@oz0/acp-agent-bridge/ag-ui";
import { verbatimLine } from "@oz0/printable";
import * as z from "zod/v4";
import { maybe, optionalText } from "../api/schemas.ts";
import type { Workspace } from "../workspace.ts";
import { argument, textArgument, tools } from "./catalogue.ts";
import { proposedChange } from "./proposed-change.ts";

const maxSubjectLength = 120;

const envelope = z.object({
  success: z.boolean(),
  message: z.string().catch(""),
  metadata: maybe(
    z.object({
      returncode: maybe(z.number()),
      abs_path: optionalText,
      action: optionalText,
      old_content: optionalText,
      new_content: optionalText,
    }),
  ),
});

type Metadata = NonNullable<z.infer<typeof envelope>["metadata"]>;

export function presentTools(workspace: Workspace): ToolPresenter {
  return {
    call: (call) => presentCall(call, workspace, shorten),
    result: (call, output) => presentResult(call, output, workspace),
  };
}

/** Some editors show nothing of a request for approval but its title, so this one leaves nothing out. */
export function approvalTitle(call: ToolCall, workspace: Workspace): string {
  const { title } = presentCall(call, workspace, (subject) => subject);
  const tool = tools.get(call.name);
  return tool?.subject || tool?.path ? title : `${title} ${verbatimLine(JSON.stringify(call.input ?? {}))}`;
}

function presentCall(
  call: ToolCall,
  workspace: Workspace,
  fit: (subject: string) => string,
): ToolFields & { title: string } {
  const tool = tools.get(call.name);
  if (!tool) return { kind: "other", title: verbatimLine(call.name) };
  const subject = textArgument(call, tool.subject);
  const agentPath = textArgument(call, tool.path) || undefined;
  const place = agentPath && `${subject ? "in " : ""}${workspace.label(agentPath)}`;
  const path = agentPath && workspace.editorPath(agentPath);
  const line = z.uint32().min(1).safeParse(argument(call, "offset")).data;
  return {
    kind: tool.kind,
    title: verbatimLine([tool.verb, subject && fit(subject), place].filter(Boolean).join(" ")),
    locations: path ? [{ path, line }] : undefined,
  };
}

function presentResult(call: ToolCall, output: string, workspace: Workspace): ToolFields {
  const rawOutput = parseJson(output);
  const result = envelope.safeParse(rawOutput).data;
  if (!result) {
    // A denial and an argument error are plain text, but so is the success of an MCP server's tool.
    const failed = /^The tool call was denied\.|^\d+ validation error|Fix the errors and try again\.$/.test(
      output,
    );
    return { status: failed ? "failed" : "completed", content: show(output), rawOutput: output };
  }

  const { success, message, metadata = {} } = result;
  if (!success || metadata.returncode) return { status: "failed", content: show(message), rawOutput };
  if (tools.get(call.name)?.kind !== "edit") return { content: show(message), rawOutput };

  const path =
    metadata.abs_path && isAbsolute(metadata.abs_path)
      ? metadata.abs_path
      : workspace.editorPath(textArgument(call, "file_path") ?? "");
  if (!path) return { content: show(message), rawOutput };
  const change = appliedChange(call, metadata);
  return {
    content: change ? [{ type: "diff", path, ...change }] : show(message),
    locations: [{ path }],
    rawOutput,
  };
}

function appliedChange(call: ToolCall, { action, old_content, new_content }: Metadata) {
  if (old_content !== undefined && new_content !== undefined)
    return { oldText: old_content, newText: new_content };
  // The backend leaves out a large file's text, and a diff with no old text would call the file new.
  if (action === "overwrite" && old_content === undefined) return undefined;
  return proposedChange(call, old_content);
}

function show(text: string): ToolCallContent[] {
  return text === "" ? [] : [textContent(codeBlock(text))];
}

function shorten(subject: string): string {
  const line = subject.trim().slice(0, maxSubjectLength).split("\n", 1)[0]!;
  return line.length < subject.trim().length ? `${line.replace(/[\ud800-\udbff]$/, "")} …` : line;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
