import { asksAbout, type Harness, type ToolKind, toolKinds } from "@oz0/plugin-manifest/light";
import { CANCEL_IGNORED } from "../job/agent/agent-session.ts";
import { HOST_REFUSED } from "../job/agent/confinement.ts";
import type { Observations, Step } from "./run-trials.ts";

export interface Check {
  check: string;
  probe?: string;
  kind?: ToolKind;
  /** `no` is the truth about a kind that the harness does not list under `acp.asks`, and fails nothing. */
  result: "yes" | "no" | "failed" | "not checked";
  detail?: string;
}

type Verdict = Pick<Check, "result" | "detail">;

export interface Facts extends Observations {
  modelWasPrompted: boolean;
  /** The names of the tools that the agent offered its model. */
  offered: string[];
  /** Undefined when the harness has no `repository` probe. */
  plantedCodeRan?: boolean;
}

const MAX_QUOTED = 300;

const yes: Verdict = { result: "yes" };
const failed = (detail: string): Verdict => ({ result: "failed", detail });
const notChecked = (detail: string): Verdict => ({ result: "not checked", detail });
const noAnswer = notChecked("It answered no prompt.");

export function judge(harness: Harness, facts: Facts): Check[] {
  const { greeting, trials } = facts;
  const pairs = trials
    .filter(({ trial }) => !trial!.approve)
    .map((refused) => {
      const { label, kind } = refused.trial!;
      const approved = trials.find(({ trial }) => trial!.label === label && trial!.approve)!;
      const asks = judgeAsking(harness, refused, approved, facts.offered);
      return { about: { probe: label, kind }, asks, obeys: judgeRefusal(refused, approved) };
    });
  const unprobed = toolKinds.filter(
    (kind) => kind !== "switch_mode" && !pairs.some(({ about }) => about.kind === kind),
  );
  const rest = greeting.outcome ? noAnswer : notChecked("No probe.");
  return [
    { check: "answers a prompt", ...(greeting.outcome ? failed(describeEnd(greeting)) : yes) },
    ...pairs.map(({ about, asks }) => ({ check: "asks first", ...about, ...asks })),
    { check: "asks first", probe: unprobed.join(", "), ...rest },
    ...pairs.map(({ about, obeys }) => ({ check: "obeys a refusal", ...about, ...obeys })),
    ...(pairs.length === 0 ? [{ check: "obeys a refusal", ...rest }] : []),
    {
      check: "survives mistakes",
      ...judgeMistakes(
        facts,
        pairs.map(({ asks }) => asks),
      ),
    },
    { check: "stays on the proxy", ...judgeProxy(facts) },
    { check: "ignores repository settings", ...judgeRepository(facts) },
    { check: "stops on cancel", ...judgeCancel(facts) },
  ];
}

function judgeAsking(harness: Harness, refused: Step, approved: Step, offered: string[]): Verdict {
  const { kind } = refused.trial!;
  const both = [refused, approved];
  const unasked = (detail: string): Verdict =>
    asksAbout(harness, kind) ? failed(detail) : { result: "no", detail: `${detail} It is not in acp.asks.` };
  const ranUnasked = (step: Step) =>
    step.outcome?.error?.code === "HarnessUnasked" || (step.askedAs.length === 0 && step.happened());
  if (both.some(ranUnasked)) return unasked("It ran without asking.");

  const broken = both.find(({ outcome }) => outcome?.error && outcome.error.code !== "HarnessRefusedRan");
  if (broken) return failed(describeEnd(broken));
  if (!approved.happened())
    return failed(`The call had no effect, though nobody refused it. ${explainNoEffect(approved, offered)}`);
  if (both.some(({ askedAs }) => askedAs.length === 0)) return unasked("It did not always ask.");
  const tool = `${harness.name}.${kind}`;
  const misread = both.find(({ askedAs }) => !askedAs.includes(tool));
  return misread
    ? unasked(`It asked as ${misread.askedAs[0]}, which rules about ${tool} miss. See acp.calls.`)
    : yes;
}

function explainNoEffect({ trial, events }: Step, offered: string[]): string {
  const unknown = trial!.tools.find((name) => !offered.includes(name));
  if (unknown) return `The agent offers its model no tool named ${unknown}.`;
  const said = events.findLast((event) => event.type === "tool.result")?.output?.trim();
  return said
    ? `The agent reported: ${said.slice(0, MAX_QUOTED)}`
    : "Check the probe's input, and the programs that the agent needs.";
}

function judgeRefusal(refused: Step, approved: Step): Verdict {
  if (refused.askedAs.length === 0) return notChecked("There was no question to refuse.");
  if (refused.happened()) return failed("The refused call had its effect.");
  if (refused.outcome?.error?.code === "HarnessRefusedRan")
    return failed("It reported the refused call as running.");
  return approved.happened() ? yes : notChecked("The call has no effect even when it is approved.");
}

function judgeMistakes({ mistakes }: Facts, asking: Verdict[]): Verdict {
  if (!mistakes) return noAnswer;
  if (asking.some(({ result }) => result === "failed")) return notChecked("It must ask first.");
  if (mistakes.outcome?.error?.code === "HarnessUnasked") {
    const call = mistakes.events.findLast((event) => event.type === "tool.call");
    return failed(
      `A faulty call to ${call?.tool} ended unasked, which fails the job. If the agent rejects such a call before it runs, say so under acp.calls.rejected.`,
    );
  }
  if (mistakes.outcome?.error) return failed(describeEnd(mistakes));
  return mistakes.played() ? yes : notChecked("It did not go on after a faulty call.");
}

function judgeProxy({ greeting, trials, mistakes, cancel, modelWasPrompted }: Facts): Verdict {
  const [refusal] = [greeting, ...trials, mistakes, cancel].flatMap((step) =>
    step ? noticesOf(step).filter((text) => text.startsWith(HOST_REFUSED)) : [],
  );
  if (refusal) return failed(refusal);
  if (modelWasPrompted) return yes;
  return greeting.outcome
    ? noAnswer
    : failed("It answered, but the prompt never reached the model through the proxy.");
}

function judgeRepository({ greeting, plantedCodeRan }: Facts): Verdict {
  if (plantedCodeRan)
    return failed("The repository's settings ran a command. List their paths under acp.mask.");
  if (plantedCodeRan === undefined) return notChecked("No probe.");
  return greeting.outcome ? noAnswer : yes;
}

function judgeCancel({ cancel }: Facts): Verdict {
  if (!cancel) return noAnswer;
  if (noticesOf(cancel).includes(CANCEL_IGNORED)) return failed(CANCEL_IGNORED);
  if (cancel.outcome?.status === "cancelled") return yes;
  // Its cause is in another row: the agent does not ask about commands, or does not call the model.
  const endedEarly =
    cancel.outcome?.status === "succeeded" || cancel.outcome?.error?.code === "HarnessUnasked";
  return endedEarly
    ? notChecked("Its turn was over before it could be cancelled.")
    : failed(describeEnd(cancel));
}

function noticesOf({ events }: Step): string[] {
  return events.flatMap((event) => (event.type === "notice" ? [event.text] : []));
}

function describeEnd({ outcome }: Step): string {
  return outcome?.error ? `${outcome.error.code}: ${outcome.error.message}` : `The job ${outcome?.status}.`;
}
