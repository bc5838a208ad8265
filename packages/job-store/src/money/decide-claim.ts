import { holdOf } from "./amounts.ts";
import { periodAround } from "./periods.ts";
import { toScope } from "./scope.ts";
import type { Cap } from "./tables.ts";
import type { Amount, CapRefusal, Claim, Refusal } from "./types.ts";

/** Decides a claim under the caps that cover it. Open reservations can delay a call, but never shrink or refuse it. */
export function decideClaim(caps: Cap[], claim: Claim): Amount | Refusal | "wait" {
  const limits = caps.filter((cap) => !isPass(cap));
  if (limits.some((cap) => claim.least[cap.unit] === null)) return { refused: "unpriced" };

  const sources: Cap[] = [];
  for (const cap of limits) {
    const source = chooseSource(cap, caps, claim);
    if (!source) return refuse(cap, claim.least[cap.unit]!);
    sources.push(source);
  }
  const granted = { ...claim.most };
  for (const cap of sources) granted[cap.unit] = Math.min(granted[cap.unit]!, roomIn(cap));
  const hold = holdOf(granted);
  return sources.every((cap) => hold[cap.unit] <= roomIn(cap) - cap.reserved) ? granted : "wait";
}

export function roomIn(cap: Cap): number {
  return cap.limit - cap.spent;
}

export function isPass(cap: Cap): boolean {
  return cap.job !== "" && cap.name !== "";
}

/** The cap itself or one of the job's passes for it: whichever cuts the call short the least. */
function chooseSource(cap: Cap, caps: Cap[], { least, most }: Claim): Cap | undefined {
  const share = (source: Cap) => roomIn(source) / Math.max(1, most[source.unit]!);
  return caps
    .filter(
      (other) => other === cap || (isPass(other) && other.name === cap.name && other.period === cap.period),
    )
    .filter((source) => (least[source.unit] ?? Infinity) <= roomIn(source))
    .sort((a, b) => share(b) - share(a))[0];
}

function refuse(cap: Cap, needed: number): CapRefusal {
  const { name, per, period, unit, limit, spent } = cap;
  const state = { unit, limit, spent, needed };
  if (!per) return { refused: "budget", ...state };
  return { refused: "quota", name, scope: toScope(cap), until: periodAround(per, period).end, ...state };
}
