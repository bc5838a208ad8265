import type { ToolCallState } from "@oz0/acp-client";
import type { JobLog } from "@oz0/job-store";
import type { Call, Decision, Diff } from "@oz0/permission-engine";

const MAX_OUTPUT = 16_384;
const MAX_INPUT = 65_536;
const MAX_DIFFS = 262_144;
const PROGRESS_EVERY_MS = 250;

type Status = "completed" | "failed" | "cancelled";

interface Traced {
  call: Call;
  announced: boolean;
  hasDiffs?: boolean;
  streamed?: string;
  finished?: boolean;
  progress?: { at: number; output: string | undefined };
}

/** Writes each tool call to the log: once as a call, then its decision, its progress and one result. */
export class CallTrace {
  readonly #log: Pick<JobLog, "add" | "commit">;
  readonly #calls = new Map<string, Traced>();
  readonly #reported = new Set<string>();
  readonly #terminalOutput = new Map<string, string>();

  constructor(log: Pick<JobLog, "add" | "commit">) {
    this.#log = log;
  }

  announce(call: Call): void {
    const traced = this.#trace(call);
    if (traced.announced) return;
    traced.announced = true;
    const { kind, command, paths } = call;
    const diffs = loggedDiffs(call.diffs);
    traced.hasDiffs = diffs !== undefined;
    void this.#log.add({
      type: "tool.call",
      call: call.id,
      tool: call.tool,
      title: call.title,
      kind,
      command,
      paths,
      diffs,
      input: bounded(call.input),
    });
  }

  decide(call: Call, { allowed, by, reason, shadowed }: Decision): Promise<void> {
    this.announce(call);
    return this.#log.commit([
      { type: "decision", call: call.id, tool: call.tool, allowed, by, reason, shadowed },
    ]);
  }

  update(call: Call, state: ToolCallState, update: ToolCallState): Promise<void> | undefined {
    if (call.origin === "relay") return undefined;
    const { status } = state;
    const ended = status === "completed" || status === "failed";
    // An agent may use a finished call's id again.
    if (!ended && this.#calls.get(call.id)?.finished) this.#calls.delete(call.id);
    const traced = this.#trace(call);
    if (traced.finished) return undefined;
    this.expectResult(call.id);
    const streamed = streamedOutput(update);
    if (streamed) traced.streamed = tail((traced.streamed ?? "") + streamed);

    // Some agents open a call before they know its input, and a line without that would tell nothing.
    const known = call.command !== undefined || (call.kind !== "execute" && call.paths.length > 0);
    if (ended || status === "in_progress" || known) this.announce(call);
    if (ended)
      return this.#finish(
        traced,
        status === "failed" ? "failed" : "completed",
        traced.streamed ?? this.#outputOf(state),
      );
    if (!traced.announced || (update.status !== "in_progress" && !update.content && !streamed))
      return undefined;
    return this.#progress(traced, traced.streamed ?? this.#outputOf(state));
  }

  /** The result of a call that the runtime itself has run. */
  finish(call: Call, status: Status, output?: string): Promise<void> | undefined {
    this.announce(call);
    const logged = this.#finish(this.#trace(call), status, output && tail(output));
    this.#calls.delete(call.id);
    return logged;
  }

  /** As `finish`, for a call that may outlast its turn, whose end has then given it a result already. */
  finishIfOpen(call: Call, status: Status, output?: string): void {
    if (this.#calls.has(call.id)) void this.finish(call, status, output);
  }

  /** The call is to have a result by the end of the turn. */
  expectResult(id: string): void {
    this.#reported.add(id);
  }

  /** A call that ran in a client terminal names only the terminal in its result. */
  noteTerminalOutput(terminalId: string, output: string): void {
    this.#terminalOutput.set(terminalId, tail(output));
  }

  /** ACP has no status for a call that a turn leaves unfinished. */
  endTurn(): void {
    for (const traced of this.#calls.values()) {
      if (traced.finished || !this.#reported.has(traced.call.id)) continue;
      this.announce(traced.call);
      void this.#finish(traced, "cancelled");
    }
    this.#calls.clear();
    this.#reported.clear();
    this.#terminalOutput.clear();
  }

  #trace(call: Call): Traced {
    const traced = this.#calls.get(call.id) ?? { call, announced: false };
    if (!traced.finished) traced.call = call;
    this.#calls.set(call.id, traced);
    return traced;
  }

  #progress(traced: Traced, output: string | undefined): Promise<void> | undefined {
    const last = traced.progress;
    const at = performance.now();
    const soon = last?.output !== undefined && at - last.at < PROGRESS_EVERY_MS;
    if (last && (last.output === output || soon)) return undefined;
    traced.progress = { at, output };
    return this.#log.add({ type: "tool.progress", ...fieldsOf(traced.call), output });
  }

  #finish(traced: Traced, status: Status, output?: string) {
    const { call } = traced;
    Object.assign(traced, {
      finished: true,
      progress: undefined,
      streamed: undefined,
      call: { ...call, input: undefined, diffs: [] },
    });
    const diffs = traced.hasDiffs ? undefined : loggedDiffs(call.diffs);
    return this.#log.add({ type: "tool.result", ...fieldsOf(call), status, output, diffs });
  }

  #outputOf({ content = [], rawOutput }: ToolCallState): string | undefined {
    const parts = content.flatMap((item) => {
      if (item.type === "terminal") return this.#terminalOutput.get(item.terminalId) ?? [];
      return item.type === "content" && item.content?.type === "text" ? item.content.text : [];
    });
    if (parts.length > 0) return tail(parts.join("\n"));
    if (rawOutput == null) return undefined;
    return tail(typeof rawOutput === "string" ? rawOutput : JSON.stringify(rawOutput));
  }
}

/** A call's diffs, unless they are too large to keep beside the rest of an event. */
export function loggedDiffs(diffs: Diff[]): Diff[] | undefined {
  const length = diffs.reduce((sum, { oldText = "", newText }) => sum + oldText.length + newText.length, 0);
  return diffs.length > 0 && length <= MAX_DIFFS ? diffs : undefined;
}

// An agent that runs a command itself may send the output in pieces, in an extension that editors read.
function streamedOutput({ _meta }: ToolCallState): string | undefined {
  const { data } = Object(_meta?.terminal_output_delta) as { data?: unknown };
  return typeof data === "string" ? data : undefined;
}

function fieldsOf({ id, tool, title }: Call) {
  return { call: id, tool, title };
}

function tail(text: string): string {
  return text.length > MAX_OUTPUT ? `…${text.slice(-MAX_OUTPUT)}` : text;
}

function bounded(input: unknown): unknown {
  const text = JSON.stringify(input) ?? "";
  return text.length > MAX_INPUT ? `${text.slice(0, MAX_INPUT)}…` : input;
}
