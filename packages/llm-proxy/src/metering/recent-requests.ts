import type { RequestBody } from "../json/parse-request.ts";
import { isObject, type Json } from "../json/values.ts";
import type { Charge } from "../ledger.ts";

interface Sent {
  readonly model: string;
  bytes: Buffer;
  /** As the provider reported them. */
  inputTokens?: number;
}

/** A request as a step from an earlier one. */
export interface Step {
  readonly earlierTokens: number;
  /** The request without the messages, tools and settings that the earlier one had. */
  readonly added: Json;
  readonly addedBytes: number;
}

/** A conversation's last request, and room for the calls that an agent makes beside it. */
const KEPT = 3;
const LARGEST_KEPT_BYTES = 8 << 20;
const NOTHING = Buffer.alloc(0);

/** A session's latest requests. An agent sends its conversation again and again, so their usage bounds the next. */
export class RecentRequests {
  #sent: Sent[] = [];

  /** Returns the function that takes the call's charge. */
  note(model: string, { bytes }: RequestBody): (charge: Charge | undefined) => void {
    if (bytes.length > LARGEST_KEPT_BYTES) return () => {};
    const sent: Sent = { model, bytes };
    // One that is pushed out is freed while its answer streams. A weak reference would wait for a full collection.
    if (this.#sent.unshift(sent) > KEPT) this.#sent.pop()!.bytes = NOTHING;
    return (charge) => this.#settle(sent, charge);
  }

  listSteps(model: string, { bytes }: RequestBody): Step[] {
    return this.#sent
      .filter((sent) => sent.model === model && sent.inputTokens !== undefined)
      .map((sent) => ({ earlierTokens: sent.inputTokens!, ...subtract(parse(bytes), parse(sent.bytes)) }));
  }

  #settle(sent: Sent, charge: Charge | undefined): void {
    if (charge && !charge.estimated) sent.inputTokens = charge.inputTokens;
    else this.#sent = this.#sent.filter((other) => other !== sent);
  }
}

function parse(bytes: Buffer): Json {
  return JSON.parse(bytes.toString()) as Json;
}

/** Only whole items count as the same: a few bytes changed in one can make the provider read what it had skipped. */
function subtract(now: Json, earlier: Json): Omit<Step, "earlierTokens"> {
  const added: [string, unknown][] = [];
  let addedBytes = 0;
  for (const [name, value] of Object.entries(now)) {
    const items = dropRepeats([value].flat(), Object.hasOwn(earlier, name) ? [earlier[name]].flat() : []);
    if (items.length > 0) addedBytes += Buffer.byteLength(JSON.stringify(items));
    // Plain values stay, so that what is left still reads as a request.
    if (Array.isArray(value)) added.push([name, items]);
    else if (items.length > 0 || !isObject(value)) added.push([name, value]);
  }
  return { added: Object.fromEntries(added), addedBytes };
}

/** Each earlier item excuses one repeat. */
function dropRepeats(items: unknown[], earlier: unknown[]): unknown[] {
  const counts = new Map<string, number>();
  const tally = (item: unknown, change: number) => {
    const text = JSON.stringify(item);
    const count = (counts.get(text) ?? 0) + change;
    counts.set(text, count);
    return count;
  };
  for (const item of earlier) tally(item, 1);
  return items.filter((item) => tally(item, -1) < 0);
}
