import type { JobEvent, ShadowedCall } from "@oz0/job-store";
import { count, formatCost, oneLine, printable, printableJson, thousands } from "@oz0/printable";
import { describeOpenApproval } from "./approval-view.ts";
import type { Paint } from "./style.ts";

/** Turns a job's events, in order, into the text to print. */
export type View = (event: JobEvent) => string;

export const jsonView: View = (event) => `${printableJson(event)}\n`;

export interface StreamViewOptions {
  paint: Paint;
  /** What a command needs after it in order to reach this job's tenant. */
  tenantFlag: string;
  /** Approvals are put to the person at this terminal, so the stream leaves them out. */
  askedHere?: boolean;
}

const RESULT_LINES = 8;
const LISTED_FILES = 20;
const LINE_LENGTH = 200;
const planMarks: Record<string, string> = { completed: "x", in_progress: ">" };

/** Only oz0's own lines start in the first column, so an agent's text cannot pass for one of them. */
export function createStreamView({ paint, tenantFlag, askedHere }: StreamViewOptions): View {
  let open: "text" | "thought" | undefined;
  let atLineStart = true;
  let total: number | null = 0;
  // A stream that begins in the middle of a job has not seen the earlier costs.
  let totalCovers = "in this run";
  let lastShown: { call: string; title: string; output: string } | undefined;

  return (event) => {
    if (event.type === "text" || event.type === "thought") return flow(event.type, event.text);
    const line = describe(event);
    if (line === undefined) return "";
    open = undefined;
    return endLine() + (line && `${line}\n`);
  };

  function endLine(): string {
    const ending = atLineStart ? "" : "\n";
    atLineStart = true;
    return ending;
  }

  function flow(type: "text" | "thought", text: string): string {
    if (text === "") return "";
    const gutter = type === "thought" ? "… " : "  ";
    const before = open === type ? "" : endLine();
    const shown = (atLineStart ? gutter : "") + printable(text).replace(/\n(?!$)/g, `\n${gutter}`);
    open = type;
    atLineStart = text.endsWith("\n");
    return before + (type === "thought" ? paint("dim", shown) : shown);
  }

  function describe(event: JobEvent): string | undefined {
    switch (event.type) {
      case "job.started": {
        totalCovers = "so far";
        const confinement = event.sandbox ? "sandboxed" : "no sandbox";
        return paint(
          "dim",
          oneLine(`● ${event.job}: ${event.agent} on ${event.model} in ${event.workdir} (${confinement})`),
        );
      }
      case "prompt":
        return paint(event.by === "person" ? "bold" : "dim", `> ${oneLine(event.text, LINE_LENGTH)}`);
      case "plan":
        return event.entries
          .map(({ content, status }) => `☰ [${planMarks[status] ?? " "}] ${oneLine(content, LINE_LENGTH)}`)
          .join("\n");
      case "context":
        return paint("dim", `· context ${thousands(event.used)} of ${count(event.size, "token")}`);
      case "tool.call":
        lastShown = { call: event.call, title: event.title, output: "" };
        return `${paint("cyan", `→ ${oneLine(event.tool)}`)} ${oneLine(subjectOf(event), LINE_LENGTH)}`;
      case "tool.progress": {
        const output = excerpt(event.output);
        const { call, title } = event;
        if (lastShown?.call === call && lastShown.title === title && output === "") return undefined;
        lastShown = { call, title, output };
        return paint("dim", `↻ ${oneLine(event.title, LINE_LENGTH)}${output}`);
      }
      case "tool.result": {
        const mark = event.status === "completed" ? paint("green", "✓") : paint("red", `✗ ${event.status}:`);
        const output = excerpt(event.output);
        const repeated = lastShown?.call === event.call && lastShown.output === output;
        lastShown = undefined;
        return `${mark} ${oneLine(event.title, LINE_LENGTH)}${repeated ? "" : paint("dim", output)}`;
      }
      case "decision":
        if (event.shadowed) return paint("yellow", "- not run: this is a shadow run");
        if (event.allowed && event.by === "policy") return undefined;
        return `${event.allowed ? paint("green", `+ allowed by ${event.by}`) : paint("red", `- refused by ${event.by}`)}: ${oneLine(event.reason)}`;
      case "approval.requested":
        if (event.automatic) return undefined;
        return askedHere ? "" : describeOpenApproval(event.approval, event, paint, tenantFlag);
      case "approval.answered":
        return event.usd === undefined
          ? undefined
          : `+ ${oneLine(event.who)} granted ${formatCost(event.usd)} more`;
      case "rule.added":
        return `+ approved for the rest of the job: ${oneLine(event.command_prefix)} …`;
      case "model.call": {
        total = total === null || event.cost_usd === null ? null : total + event.cost_usd;
        const tokens = `${thousands(event.input_tokens)} in, ${thousands(event.output_tokens)} out`;
        const cost = `${formatCost(event.cost_usd)}${event.estimated ? " (estimated)" : ""}`;
        return paint(
          "dim",
          `$ ${oneLine(event.model)}: ${tokens}, ${cost}${total === null ? "" : `; ${formatCost(total)} ${totalCovers}`}`,
        );
      }
      case "model.failed":
        return paint("yellow", `! ${oneLine(event.message)}`);
      case "notice":
        return paint("yellow", `! ${indented(event.text)}`);
      case "changes":
        return describeChanges(event, tenantFlag);
      case "colleague":
        return describe(event.event)?.replace(/^/gm, paint("dim", `│ ${oneLine(event.agent)} `));
      case "shadowed":
        return describeShadowed(event);
      case "repo.cloned":
        return paint("dim", `↓ cloned ${oneLine(event.url)} at ${event.commit.slice(0, 12)}`);
      case "repo.delivered":
        return paint("green", `↑ pushed ${event.commit.slice(0, 12)} to ${oneLine(event.branch)}`);
      case "repo.job":
        return `· ${oneLine(event.url)}: ${event.id} ${event.status}`;
      case "changes.undone":
        return "± the changes were undone";
      case "job.finished":
        return describeEnding(event, paint);
      default:
        return undefined;
    }
  }
}

export function describeChanges(event: Extract<JobEvent, { type: "changes" }>, tenantFlag: string): string {
  const listed = event.files.slice(0, LISTED_FILES).map(({ status, path, insertions, deletions }) => {
    const size = insertions || deletions ? ` (+${insertions} -${deletions})` : "";
    return `${status.padEnd(8)} ${oneLine(path)}${size}`;
  });
  const ignored = event.uncovered.slice(0, LISTED_FILES);
  return [
    `± ${count(event.count, "file")} changed (oz0 job diff ${event.job}${tenantFlag}; job undo takes it back)`,
    ...listed,
    ...(event.count > listed.length ? [`and ${thousands(event.count - listed.length)} more`] : []),
    ...ignored.map(
      ({ status, path }) => `${status.padEnd(8)} ${oneLine(path)} (ignored, so not in the diff or undo)`,
    ),
  ].join("\n    ");
}

// A tenant's tool has its name for a title.
function subjectOf({ tool, title, command, input }: Omit<ShadowedCall, "agent">): string {
  return command ?? (title === tool ? (JSON.stringify(input) ?? "") : title);
}

export function describeShadowed({ count: total, calls }: Extract<JobEvent, { type: "shadowed" }>): string {
  if (total === 0) return "◌ This shadow run would have changed nothing.";
  const listed = calls.map((call) => {
    const subject = call.command ?? (call.paths?.join(", ") || subjectOf(call));
    return `${oneLine(call.tool)} ${oneLine(subject, LINE_LENGTH)}`;
  });
  const rest = total > calls.length ? [`and ${thousands(total - calls.length)} more`] : [];
  return [`◌ This shadow run would have made ${count(total, "call")}:`, ...listed, ...rest].join("\n    ");
}

function describeEnding(event: Extract<JobEvent, { type: "job.finished" }>, paint: Paint): string {
  const colour = ({ succeeded: "green", failed: "red", cancelled: "yellow" } as const)[event.status];
  const ending = `${paint(["bold", colour], `● ${event.status}`)}, ${formatCost(event.cost_usd)} (${event.job})`;
  return event.error
    ? `${paint("red", `✗ ${event.error.code}`)}: ${indented(event.error.message)}\n${ending}`
    : ending;
}

function indented(text: string): string {
  return printable(text).replaceAll("\n", "\n  ");
}

function excerpt(output = ""): string {
  const lines = output.split("\n").filter((line) => line.trim() !== "");
  const skipped =
    lines.length > RESULT_LINES ? [`(${count(lines.length - RESULT_LINES, "line")} before)`] : [];
  return [...skipped, ...lines.slice(-RESULT_LINES)]
    .map((line) => `\n    ${oneLine(line.trimEnd(), LINE_LENGTH)}`)
    .join("");
}
