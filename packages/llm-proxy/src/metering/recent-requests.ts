import type { RequestBody } from "../json/parse-request.ts";
import type { Charge } from "../ledger.ts";

interface Sent extends Pick<RequestBody, "bytes" | "members"> {
  readonly model: string;
  /** As the provider reported them. */
  inputTokens?: number;
}

/** A conversation's last request, and room for the calls that an agent makes beside it. */
const KEPT = 3;
const LARGEST_KEPT_BYTES = 8 << 20;
/** Cutting a text can split the tokens at the cut. */
const TOKENS_PER_CUT = 16;

/** A session's latest requests. An agent sends its conversation again and again, so their usage bounds the next. */
export class RecentRequests {
  #sent: Sent[] = [];

  /** Returns the function that takes the call's charge. */
  note(model: string, { bytes, members }: RequestBody): (charge: Charge | undefined) => void {
    if (bytes.length > LARGEST_KEPT_BYTES) return () => {};
    const sent: Sent = { model, bytes, members };
    this.#sent = [sent, ...this.#sent].slice(0, KEPT);
    // Weak, so that a request that has been pushed out is freed while its answer streams.
    const kept = new WeakRef(sent);
    return (charge) => this.#settle(kept.deref(), charge);
  }

  /** The most tokens that a request's text can take: an earlier one's count, and one for each byte that is new. */
  bound(model: string, body: RequestBody): number {
    const bounds = this.#sent
      .filter((sent) => sent.model === model)
      .map((sent) => (sent.inputTokens ?? Infinity) + boundChange(sent, body));
    return Math.min(...bounds);
  }

  #settle(sent: Sent | undefined, charge: Charge | undefined): void {
    if (sent && charge && !charge.estimated) sent.inputTokens = charge.inputTokens;
    else this.#sent = this.#sent.filter((other) => other !== sent);
  }
}

function boundChange(earlier: Sent, { bytes, members }: RequestBody): number {
  const values = new Map(
    earlier.members.map((it) => [it.quotedName, earlier.bytes.subarray(it.start, it.end)]),
  );
  let tokens = 0;
  for (const { quotedName, start, end } of members) {
    const [before, now] = [values.get(quotedName) ?? Buffer.alloc(0), bytes.subarray(start, end)];
    if (before.equals(now)) continue;
    const shortest = Math.min(before.length, now.length);
    let [head, tail] = [0, 0];
    while (head < shortest && before[head] === now[head]) head++;
    while (head + tail < shortest && before.at(-1 - tail) === now.at(-1 - tail)) tail++;
    tokens += now.length - head - tail + 2 * TOKENS_PER_CUT;
  }
  return tokens;
}
