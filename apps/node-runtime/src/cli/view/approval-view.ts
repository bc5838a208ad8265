import type { ApprovalRequest, Field } from "@oz0/job-store";
import { oneLine, verbatimLines } from "@oz0/printable";
import { isNumbered } from "../../control/approvals/choices.ts";
import type { Paint } from "./style.ts";

/** All that a person is asked to approve, with nothing cut. */
export function describeApproval(request: ApprovalRequest, paint: Paint): string {
  const subject =
    request.kind === "call" ? request.tool : request.kind === "question" ? "question" : request.title;
  const from = request.colleague === undefined ? "" : ` (colleague ${request.colleague})`;
  const heading = paint(["bold", "yellow"], `? ${oneLine(subject + from)}`);
  const body = [
    ...(request.kind === "call" ? describeCall(request, paint) : []),
    ...(request.kind === "question" ? describeQuestion(request.title, request.field, paint) : []),
  ];
  return [
    `${heading}: ${oneLine(request.reason)}`,
    ...body.map((line) => `${paint("yellow", "│")} ${line}`),
  ].join("\n");
}

/** As `describeApproval`, with the commands that answer it. */
export function describeOpenApproval(
  id: string,
  request: ApprovalRequest,
  paint: Paint,
  tenantFlag: string,
): string {
  return `${describeApproval(request, paint)}\n${paint("yellow", "└")} ${answerCommands(id, request, tenantFlag)}`;
}

export function answerCommands(id: string, request: ApprovalRequest, tenantFlag: string): string {
  const usd = request.kind === "budget" ? " [--usd N]" : "";
  const approve = `oz0 approvals ${request.kind === "question" ? `answer ${id} VALUE` : `approve ${id}${usd}`}${tenantFlag}`;
  return `${approve}, or oz0 approvals deny ${id}${tenantFlag}`;
}

const expected: Record<Field["type"], string> = {
  string: "text",
  number: "a number",
  integer: "a whole number",
  boolean: "yes or no",
  array: "any of these, with commas between",
};

function describeQuestion(title: string, field: Field, paint: Paint): string[] {
  const { type, description, choices = [], limits = {}, required } = field;
  const numbered = isNumbered(choices);
  const hints = [
    type === "string" && choices.length > 0 ? "one of these" : expected[type],
    ...Object.entries(limits).map(([name, limit]) => `${name} ${limit}`),
    ...(field.default === undefined ? [] : [`default ${String(field.default)}`]),
    ...(required ? [] : ["optional"]),
  ];
  return [
    ...verbatimLines(title).map((line) => paint("bold", line)),
    ...(description === undefined ? [] : verbatimLines(description)),
    ...choices.map(({ value, label = value }, index) =>
      oneLine(`${numbered ? `${index + 1}.` : "-"} ${value}${label === value ? "" : ` (${label})`}`),
    ),
    paint("dim", oneLine(`(${hints.join("; ")})`)),
  ];
}

function describeCall(call: Extract<ApprovalRequest, { kind: "call" }>, paint: Paint): string[] {
  const labelled = (label: string, text: string) =>
    verbatimLines(text).map((line, index) => `${index === 0 ? label : " ".repeat(label.length)} ${line}`);

  const lines = [
    ...(call.command === undefined ? [] : labelled("$", call.command).map((line) => paint("bold", line))),
    ...(call.cwd === undefined ? [] : labelled("in", call.cwd)),
    ...(call.paths ?? []).flatMap((path) => labelled("path", path)),
    ...(call.diff === undefined
      ? []
      : verbatimLines(call.diff.trimEnd()).map((line) => paintDiffLine(line, paint))),
  ];
  if (call.command !== undefined || call.diff !== undefined) {
    const shown = new Set<unknown>([call.command, call.cwd, ...(call.paths ?? [])]);
    const rest = Object.entries(Object(call.input)).filter(
      ([name, value]) => name !== "command" && !shown.has(value),
    );
    return [
      ...lines,
      ...rest.flatMap(([name, value]) => labelled("with", `${name}: ${JSON.stringify(value)}`)),
    ];
  }
  const input = JSON.stringify(call.input ?? {}, null, 2);
  return [
    ...verbatimLines(call.title),
    ...lines,
    ...(input === "{}" ? ["The agent gave no further input for this call."] : verbatimLines(input)),
  ];
}

export function paintDiffLine(line: string, paint: Paint): string {
  if (line.startsWith("+")) return paint("green", line);
  return line.startsWith("-") ? paint("red", line) : line;
}
