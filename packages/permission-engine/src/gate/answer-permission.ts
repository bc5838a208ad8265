import type { Call, Decision } from "../calls/call.ts";
import { isSameCall, lacksInput } from "../calls/compare-calls.ts";
import { isInside } from "../policy/paths.ts";
import type { Outcome } from "../policy/types.ts";
import type { Withdrawal } from "../policy/withdrawal.ts";
import { answerRequest, type Session, withdrawn } from "./session.ts";
import type { Tracked } from "./tracked-calls.ts";
import type { PermissionOutcome, PermissionRequest, ToolCallState } from "./types.ts";

const relayed: Decision = { allowed: true, by: "policy", reason: "The oz0 server decides it." };
const cannotAllowOnce: Decision = {
  allowed: false,
  by: "policy",
  reason: "The agent offered no way to allow only this call.",
};

export async function answerPermission(
  session: Session,
  state: ToolCallState,
  request: PermissionRequest,
): Promise<PermissionOutcome> {
  const tracked = session.calls.observe(state, { ask: request });
  session.watch.settle(tracked);
  const previous = tracked.outcome?.decision.allowed ? tracked.outcome : undefined;
  const hookOutcome = tracked.viaHook ? previous : undefined;
  // A shell that gives no sign of its start may be running when it asks about its input.
  if (session.options.announcesEarly && !tracked.viaHook && isOtherCommand(previous?.call, tracked.call)) {
    tracked.running = true;
  }
  tracked.viaHook = false;

  // An "always" option would let later calls skip the decision.
  const optionFor = (allowed: boolean) =>
    request.options.find(({ kind }) => kind === (allowed ? "allow_once" : "reject_once"));

  async function decide(withdrawal: Withdrawal): Promise<Outcome> {
    if (!optionFor(true)) return { call: tracked.call, decision: cannotAllowOnce };
    if (tracked.call.origin === "relay") return { call: tracked.call, decision: relayed };
    await waitForInput(session, tracked, withdrawal);
    for (;;) {
      const { call } = tracked;
      const outcome = await session.policy.decide(
        call,
        withdrawal,
        earlierApproval(session, hookOutcome, call),
      );
      // What changed, or arrived, while it was being decided is decided anew.
      const unchanged = isSameCall(call, tracked.call) && lacksInput(call) === lacksInput(tracked.call);
      if (unchanged || !outcome.decision.allowed || withdrawal.aborted) return outcome;
    }
  }

  const { decision } = await answerRequest(session, {
    call: tracked.call,
    tracked,
    decide,
    hidesReason: true,
  });
  if (decision === relayed) tracked.running = true;
  const option = decision === withdrawn ? undefined : optionFor(decision.allowed);
  return option ? { outcome: "selected", optionId: option.optionId } : { outcome: "cancelled" };
}

function isOtherCommand(allowed: Call | undefined, call: Call): boolean {
  return allowed?.kind === "execute" && call.kind === "execute" && allowed.command !== call.command;
}

/** The answer given through the pre-tool hook stands for the same command inside the workdir. */
function earlierApproval(
  { policy }: Session,
  hookOutcome: Outcome | undefined,
  call: Call,
): Decision | undefined {
  if (!hookOutcome?.answered || call.cwd === undefined) return undefined;
  const same = isSameCall({ ...hookOutcome.call, cwd: call.cwd }, call);
  return same && policy.paths.names(call.cwd).every(isInside) ? hookOutcome.decision : undefined;
}

async function waitForInput(
  { options, graceMs }: Session,
  tracked: Tracked,
  withdrawal: Withdrawal,
): Promise<void> {
  const isReady = () =>
    options.calls?.input_in_progress ? tracked.reportedInProgress : !lacksInput(tracked.call);
  if (isReady()) return;
  await new Promise<void>((resolve) => {
    const timer = setTimeout(stop, graceMs);
    const check = () => isReady() && stop();
    function stop(): void {
      clearTimeout(timer);
      tracked.waiters.delete(check);
      resolve();
    }
    tracked.waiters.add(check);
    withdrawal.signal.addEventListener("abort", stop);
  });
}
