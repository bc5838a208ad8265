import { Fault } from "../errors.ts";
import { inMiB, limits } from "../limits.ts";
import type { ToolCallState } from "../types.ts";
import { mergeCall } from "./merge-call.ts";

interface Entry {
  call: ToolCallState;
  /** An upper bound of the state's size, and its size when last measured. */
  bytes: number;
  measured: number;
}

/** Some agents send more about a call after its result, so the latest finished ones are remembered. */
const finishedToKeep = 1000;
const measureAfterBytes = 64 * 1024;

export class ToolCalls {
  readonly #open = new Map<string, Entry>();
  readonly #finished = new Map<string, Entry>();
  #bytes = 0;

  /** An announcement under a finished call's id begins another call. */
  announce(update: ToolCallState, size: number): ToolCallState {
    this.#take(this.#finished, update.toolCallId);
    return this.update(update, size);
  }

  update(update: ToolCallState, size: number): ToolCallState {
    const id = update.toolCallId;
    const known = this.#take(this.#open, id) ?? this.#take(this.#finished, id);
    const call = mergeCall(known?.call, update);
    const entry = { call, bytes: (known?.bytes ?? 0) + size, measured: known?.measured ?? size };
    if (entry.bytes > 2 * entry.measured + measureAfterBytes) {
      entry.bytes = entry.measured = JSON.stringify(call).length;
    }
    (call.status === "completed" || call.status === "failed" ? this.#finished : this.#open).set(id, entry);
    this.#bytes += entry.bytes;
    this.#makeRoom();
    return call;
  }

  /** Returns the calls that the turn left unfinished. */
  endTurn(): ToolCallState[] {
    const unfinished = Array.from(this.#open.values(), ({ call }) => call);
    for (const [id, entry] of this.#open) this.#finished.set(id, entry);
    this.#open.clear();
    return unfinished;
  }

  #take(from: Map<string, Entry>, id: string): Entry | undefined {
    const entry = from.get(id);
    if (entry) {
      from.delete(id);
      this.#bytes -= entry.bytes;
    }
    return entry;
  }

  // An open call is never forgotten: its next update would look more harmless than it is.
  #makeRoom(): void {
    if (this.#open.size > limits.openCalls)
      throw new Fault(`has over ${limits.openCalls} unfinished tool calls`);
    while (this.#finished.size > finishedToKeep || this.#bytes > limits.callBytes) {
      const [oldest] = this.#finished.keys();
      if (oldest === undefined)
        throw new Fault(`has over ${inMiB(limits.callBytes)} of unfinished tool calls`);
      this.#take(this.#finished, oldest);
    }
  }
}
