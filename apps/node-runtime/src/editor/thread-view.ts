import { join } from "node:path";
import type { PlanEntry, SessionUpdate } from "@agentclientprotocol/sdk";
import { codeBlock, type Editor, textChunk, textContent } from "@oz0/acp-agent-bridge";
import type { JobEvent } from "@oz0/job-store";
import { oneLine, printable } from "@oz0/printable";
import { describeChanges, describeShadowed } from "../cli/view/stream-view.ts";
import { CallViews } from "./call-views.ts";
import type { Folder } from "./folder.ts";

type Screen = Pick<Editor, "send" | "warn">;

/** Turns a job's events, in order, into what an editor shows. */
export class ThreadView {
  readonly calls: CallViews;
  readonly #folder: Folder;
  readonly #tenantFlag: string;
  // ACP has a place for the cost only beside these figures, which some agents never give.
  #context = { used: 0, size: 0 };
  #cost: number | null = 0;
  #spoke = false;
  /** Agents repeat a call that has failed. */
  #modelFailure: string | undefined;

  constructor(folder: Folder, tenantFlag: string) {
    this.calls = new CallViews(folder);
    this.#folder = folder;
    this.#tenantFlag = tenantFlag;
  }

  /** An event of the past. What was a passing warning or the prompt's error is a message now. */
  replay(event: JobEvent): SessionUpdate[] {
    const updates: SessionUpdate[] = [];
    const screen: Screen = {
      send: (update) => updates.push(update),
      warn: (text) =>
        screen.send(textChunk("agent_message_chunk", `\n\n${codeBlock(text)}\n\n`, `note-${event.seq}`)),
    };
    this.show(event, screen);
    if (event.type === "job.finished" && event.error)
      screen.warn(printable(`${event.error.code}: ${event.error.message}`));
    return updates;
  }

  /** `typedHere`: the event is a prompt that the editor shows already. */
  show(event: JobEvent, screen: Screen, typedHere = false): void {
    for (const update of this.calls.show(event)) screen.send(update);
    switch (event.type) {
      case "prompt":
        if (event.by === "person" && !typedHere)
          screen.send(textChunk("user_message_chunk", event.text, `prompt-${event.seq}`));
        if (event.by !== "person" && this.#spoke) screen.send(textChunk("agent_message_chunk", "\n\n"));
        this.#spoke = false;
        this.#modelFailure = undefined;
        break;
      case "text":
        this.#spoke = true;
        screen.send(textChunk("agent_message_chunk", event.text));
        break;
      case "thought":
        screen.send(textChunk("agent_thought_chunk", event.text));
        break;
      case "plan":
        screen.send({ sessionUpdate: "plan", entries: event.entries.map(toPlanEntry) });
        break;
      case "context":
        this.#context = { used: event.used, size: event.size };
        screen.send(this.#usage());
        break;
      case "model.call":
        this.#cost = this.#cost === null || event.cost_usd === null ? null : this.#cost + event.cost_usd;
        screen.send(this.#usage());
        break;
      case "colleague":
        if (["model.call", "model.failed", "notice"].includes(event.event.type))
          this.show({ ...event.event, seq: event.seq }, screen);
        break;
      case "shadowed":
        screen.warn(describeShadowed(event));
        break;
      case "job.waiting":
        if (event.for === "event")
          screen.warn(`Waiting for an event. See oz0 job show ${event.job}${this.#tenantFlag}.`);
        break;
      case "model.failed":
        if (event.message !== this.#modelFailure) screen.warn(oneLine(event.message));
        this.#modelFailure = event.message;
        break;
      case "notice":
        screen.warn(printable(event.text));
        break;
      case "changes":
        if (event.latest?.length !== 0) screen.send(this.#changes(event));
        break;
      case "changes.undone":
        screen.warn("The changes of this thread were undone.");
        break;
      default:
    }
  }

  #usage(): SessionUpdate {
    const cost = this.#cost === null ? null : { amount: this.#cost, currency: "USD" };
    return { sessionUpdate: "usage_update", ...this.#context, cost };
  }

  // As a call, so that it links to the files and stays out of the agent's reply.
  #changes(event: Extract<JobEvent, { type: "changes" }>): SessionUpdate {
    const files = event.latest ?? event.files;
    const summary = describeChanges(
      event.latest ? { ...event, files, count: files.length } : event,
      this.#tenantFlag,
    );
    return {
      sessionUpdate: "tool_call",
      toolCallId: `changes-${event.seq}`,
      title: "Changes in this turn",
      kind: "other",
      status: "completed",
      locations: files.flatMap(({ path, status }) =>
        status === "deleted" ? [] : { path: join(this.#folder.cwd, path) },
      ),
      content: [textContent(codeBlock(summary))],
    };
  }
}

// The log holds what the agent sent, and one unknown word would make an editor drop the plan.
function toPlanEntry({
  content,
  status,
  priority,
}: Extract<JobEvent, { type: "plan" }>["entries"][number]): PlanEntry {
  return {
    content,
    status: status === "completed" || status === "in_progress" ? status : "pending",
    priority: priority === "high" || priority === "low" ? priority : "medium",
  };
}
