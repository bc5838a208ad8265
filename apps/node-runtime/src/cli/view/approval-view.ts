import type { ApprovalRequest } from "@oz0/job-store";
import { oneLine, verbatimLines } from "./printable.ts";
import type { Paint } from "./style.ts";

/** All that a person is asked to approve, with nothing cut. */
export function describeApproval(request: ApprovalRequest, paint: Paint): string {
  const heading = paint(
    ["bold", "yellow"],
    `? ${oneLine(request.kind === "call" ? request.tool : request.title)}`,
  );
  const body = request.kind === "call" ? describeCall(request, paint) : [];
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
  const approve = `oz0 approvals approve ${id}${request.kind === "budget" ? " [--usd N]" : ""}${tenantFlag}`;
  return `${describeApproval(request, paint)}\n${paint("yellow", "└")} ${approve}, or oz0 approvals deny ${id}${tenantFlag}`;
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
  if (call.command !== undefined || call.diff !== undefined) return lines;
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
