import type { ApprovalRequest } from "@oz0/job-store";
import { verbatimLine } from "@oz0/printable";

/** Some editors show nothing of a request but its title, so that says what is decided, and is never cut. */
export function approvalTitle(request: ApprovalRequest): string {
  return verbatimLine(`${request.colleague ? `${request.colleague}: ` : ""}${subjectOf(request)}`);
}

function subjectOf(request: ApprovalRequest): string {
  if (request.kind === "question") return request.title;
  if (request.kind === "host") return `Connect to ${request.host}`;
  if (request.kind === "budget") return `Grant ${request.grants} more: ${request.reason}`;
  const { command, cwd, title, paths = [], input } = request;
  if (command !== undefined) return cwd === undefined ? command : `in ${cwd}: ${command}`;
  const fields = JSON.stringify(input ?? {});
  const said = fields === "{}" ? title : `${title} ${fields}`;
  return [said, ...paths.filter((path) => !said.includes(path))].join(" ");
}
