import type { SessionUpdate, ToolCall, ToolCallContent, ToolKind } from "@agentclientprotocol/sdk";
import { codeBlock, textContent } from "@oz0/acp-agent-bridge";
import type { ApprovalRequest, FileDiff, JobEvent } from "@oz0/job-store";
import { oneLine, printable, verbatimLines } from "@oz0/printable";
import { describeApproval } from "../cli/view/approval-view.ts";
import { approvalTitle } from "./approval-title.ts";
import { editorPath, type Folder } from "./folder.ts";

export type Request = ApprovalRequest & { approval: string };

interface Shown {
  toolCallId: string;
  tool?: string;
  kind?: ToolKind;
  diffs?: FileDiff[];
  /** A person has seen `diffs`, which were compared with the file and so say more than the agent's. */
  reviewed?: boolean;
  allowed?: boolean;
  refusal?: string;
}

const TITLE_LENGTH = 200;

/** The open tool calls of a thread. A request that is about no call, such as a budget decision, is shown as one. */
export class CallViews {
  readonly #folder: Folder;
  /** By `keyOf` a call, or by the id of such a request. */
  readonly #open = new Map<string, Shown>();

  constructor(folder: Folder) {
    this.#folder = folder;
  }

  show(event: JobEvent, colleague?: string): SessionUpdate[] {
    const key = "call" in event ? keyOf({ colleague, ...event }) : "";
    switch (event.type) {
      case "colleague":
        return "call" in event.event ? this.show({ ...event.event, seq: event.seq }, event.agent) : [];
      case "tool.call": {
        // Agents use an id again, in a later turn or even in the same one.
        const call = {
          toolCallId: `call-${event.seq}`,
          tool: event.tool,
          kind: event.kind as ToolKind,
          diffs: event.diffs,
        };
        this.#open.set(key, call);
        const { toolCallId, kind } = call;
        const fields = {
          toolCallId,
          kind,
          ...this.#describe({ colleague, ...event }),
          content: this.#content(call),
        };
        return [{ sessionUpdate: "tool_call", status: "pending", ...fields }];
      }
      case "approval.requested": {
        const known = event.kind === "call" ? this.#open.get(key) : undefined;
        if (event.kind === "call" && known) {
          if (event.diffs) Object.assign(known, { diffs: event.diffs, reviewed: true });
          return [];
        }
        this.#open.set(event.approval, { toolCallId: event.approval });
        return [{ sessionUpdate: "tool_call", ...this.present(event) }];
      }
      case "approval.answered": {
        const verdict = `${event.allowed ? "Approved" : "Denied"} by ${event.who}.`;
        const answer = event.value === undefined ? verdict : `${event.who} answered: ${String(event.value)}`;
        return this.#close(event.approval, event.allowed ? "completed" : "failed", answer);
      }
      case "approval.withdrawn":
        return this.#close(event.approval, "failed", "Withdrawn.");
      case "decision": {
        const call = this.#open.get(key);
        if (!call) return [];
        call.allowed = event.allowed;
        call.refusal = event.allowed ? undefined : `Refused by ${event.by}: ${event.reason}`;
        return [this.#update(call, event.allowed ? "in_progress" : "failed")];
      }
      case "tool.progress": {
        const call = this.#open.get(key);
        return call && !call.refusal ? [this.#update(call, "in_progress", event.output)] : [];
      }
      case "tool.result": {
        const call = this.#open.get(key);
        if (call && event.diffs && !call.reviewed) call.diffs = event.diffs;
        const output = event.status === "cancelled" ? "The turn ended before this call did." : event.output;
        return this.#close(key, event.status === "completed" ? "completed" : "failed", output);
      }
      case "job.finished":
        // A call that only the agent's own hook has told of has a decision, but no result.
        return [...this.#open].flatMap(([id, { allowed }]) =>
          this.#close(id, allowed ? "completed" : "failed"),
        );
      case "prompt":
        return event.by === "person" ? this.abandon() : [];
      default:
        return [];
    }
  }

  /** Ends the calls that a killed process left open. */
  abandon(): SessionUpdate[] {
    return [...this.#open.keys()].flatMap((id) =>
      this.#close(id, "failed", "How this call ended is not known."),
    );
  }

  /** All that a person decides on. It comes from the request alone, since a call may change after it is announced. */
  present(request: Request): ToolCall {
    const explain = (shown: Request) => textContent(codeBlock(describeApproval(shown, (_, text) => text)));
    const title = approvalTitle(request);
    const fields = { toolCallId: request.approval, title, kind: "other", status: "pending" } as const;
    if (request.kind !== "call") return { ...fields, content: [explain(request)] };

    const call = this.#open.get(keyOf(request));
    // An editor's own diff view would hide what is invisible.
    const plain = request.diff !== undefined && verbatimLines(request.diff).join("\n") === request.diff;
    const diffs = plain ? this.#diffs(request.diffs ?? []) : [];
    const text = explain(diffs.length > 0 ? { ...request, diff: "" } : request);
    return {
      ...this.#describe(request),
      ...fields,
      ...(call && { toolCallId: call.toolCallId, kind: call.tool === request.tool ? call.kind : "other" }),
      // Some editors show a leading diff and nothing else, which must not pass for all of a larger change.
      content: diffs.length === 1 ? [...diffs, text] : [text, ...diffs],
    };
  }

  #describe(call: {
    colleague?: string;
    title: string;
    command?: string;
    paths?: string[];
    input?: unknown;
  }) {
    return {
      title: oneLine(
        `${call.colleague ? `${call.colleague}: ` : ""}${call.command ?? call.title}`,
        TITLE_LENGTH,
      ),
      locations: call.paths?.map((path) => ({ path: editorPath(this.#folder, path) })),
      rawInput: call.input,
    };
  }

  #close(id: string, status: "completed" | "failed", output?: string): SessionUpdate[] {
    const call = this.#open.get(id);
    this.#open.delete(id);
    return call ? [this.#update(call, status, output)] : [];
  }

  #update(call: Shown, status: ToolCall["status"], output?: string): SessionUpdate {
    const { toolCallId } = call;
    return { sessionUpdate: "tool_call_update", toolCallId, status, content: this.#content(call, output) };
  }

  #content({ diffs = [], refusal }: Shown, output?: string): ToolCallContent[] {
    const texts = [refusal, output].flatMap((text) => (text ? textContent(codeBlock(printable(text))) : []));
    return [...this.#diffs(diffs), ...texts];
  }

  #diffs(diffs: FileDiff[]): ToolCallContent[] {
    return diffs.map((diff) => ({ type: "diff", ...diff, path: editorPath(this.#folder, diff.path) }));
  }
}

function keyOf({ colleague = "", call }: { colleague?: string; call: string }): string {
  return `${colleague}/${call}`;
}
