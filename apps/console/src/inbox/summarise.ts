import type { ApprovalRequest } from "@oz0/job-store";

/** What kind of request it is, what it is about, and the question that it puts. */
export function summarise(request: ApprovalRequest): { label: string; subject: string; heading: string } {
  const { title } = request;
  switch (request.kind) {
    case "budget":
      return { label: "Budget", subject: request.reason, heading: "Grant more money?" };
    case "host":
      return { label: "Network", subject: request.host, heading: "Allow this host?" };
    case "question":
      return { label: "Question", subject: title, heading: "A question for you" };
    case "call":
      if (request.command !== undefined)
        return { label: "Command", subject: request.command, heading: "Run this command?" };
      if (request.diff !== undefined)
        return { label: "Change", subject: title, heading: "Make this change?" };
      return { label: "Tool call", subject: `${request.tool} ${title}`, heading: "Allow this call?" };
  }
}
