import { isDeepStrictEqual } from "node:util";
import type { Call, Decision } from "../calls/call.ts";
import { decisionKey, lacksInput } from "../calls/compare-calls.ts";
import { matchesEveryPart } from "../shell/match-command.ts";
import { suggestPrefix } from "../shell/suggest-prefix.ts";
import { readLiteralWords } from "../shell/words.ts";
import { createPaths, type Paths } from "./paths.ts";
import { runHook } from "./run-hook.ts";
import { addVerdict, createScreen, type Findings } from "./screen-call.ts";
import { createSubject, type Subject } from "./subject.ts";
import type { Need } from "./tool-access.ts";
import type { Outcome, PolicyOptions, ProgramHook } from "./types.ts";
import type { Withdrawal } from "./withdrawal.ts";

export interface Policy {
  paths: Paths;
  /** `earlier`: a person's approval of this same call, which spares them a second question. */
  decide(call: Call, withdrawal: Withdrawal, earlier?: Decision): Promise<Outcome>;
  /** Why the call may not run unasked; undefined if it needs neither a person nor a hook program. */
  objection(call: Call): string | undefined;
  /** Why the rules refuse the call, whatever a person says. */
  refusal(call: Call): string | undefined;
}

const maxModifications = 8;

export function createPolicy(options: PolicyOptions): Policy {
  const paths = createPaths(options.workdir);
  const screen = createScreen(options);
  const prefixes: string[][] = [];
  options.approvedPrefixes?.forEach(addPrefix);

  function addPrefix(prefix: string): void {
    const words = readLiteralWords(prefix);
    if (words && !prefix.includes("*")) prefixes.push([...words, "*"]);
  }

  /** Returns the hook that changed the input, if one did, with the new input. */
  async function runPrograms(
    findings: Findings,
    subject: Subject,
    withdrawal: Withdrawal,
    skip?: ProgramHook,
  ) {
    for (const { hook, mayApprove } of findings.programs) {
      if (findings.refusal) break;
      if (hook === skip) continue;
      withdrawal.throwIfAborted();
      const { decision, reason, input } = await runHook(hook, subject, options, withdrawal.signal);
      if (decision !== "modify") {
        if (decision !== "approve" || mayApprove) addVerdict(findings, hook.name, decision, reason);
      } else if (subject.call.origin !== "tenant") {
        const why = "it wanted to change the call, which ACP does not allow.";
        addVerdict(findings, hook.name, "deny", reason ? `${why} ${reason}` : why);
      } else if (!isDeepStrictEqual(input, subject.call.input)) return { hook, input };
    }
    return undefined;
  }

  function conclude({ refusal, need, approval }: Findings, subject: Subject): Decision | Need {
    if (refusal) return refusal;
    if (!need) return { allowed: true, by: "policy", reason: "No rule objects." };
    if (need.requiredBy !== "agent") return need;
    if (approval) return approval;
    const line = prefixes.length > 0 && subject.approvableLine();
    if (!line || !matchesEveryPart(line, prefixes)) return need;
    return {
      allowed: true,
      by: "hook",
      reason: "A person approved commands that start like this for the job.",
    };
  }

  async function ask(need: Need, subject: Subject, withdrawal: Withdrawal): Promise<Decision> {
    withdrawal.throwIfAborted();
    const { call } = subject;
    const line = need.requiredBy === "agent" ? subject.approvableLine() : undefined;
    const prefix = line && suggestPrefix(line);
    const reason = lacksInput(call) ? `${need.reason} The call's input is unknown.` : need.reason;
    const answer = await options.askPerson(
      { requiredBy: need.requiredBy, reason, call, key: decisionKey(call), prefix },
      withdrawal.signal,
    );
    const { allowed, automatic } = answer;
    if (allowed && automatic && need.requiredBy === "tenant") {
      return { allowed: false, by: "policy", reason: `${need.reason} Only a person can give it.` };
    }
    if (allowed && answer.prefix) addPrefix(answer.prefix);
    const verb = allowed ? "Approved" : "Refused";
    return {
      allowed,
      by: automatic ? "policy" : "person",
      reason: answer.reason || `${verb} ${automatic ? "automatically" : "by a person"}.`,
    };
  }

  return {
    paths,

    async decide(call, withdrawal, earlier) {
      let modifier: ProgramHook | undefined;
      for (let round = 0; round <= maxModifications; round++) {
        const subject = createSubject(call, paths);
        const findings = screen(subject);
        const change = await runPrograms(findings, subject, withdrawal, modifier);
        if (!change) {
          const result = conclude(findings, subject);
          if ("allowed" in result) return { call, decision: result };
          return { call, decision: earlier ?? (await ask(result, subject, withdrawal)), answered: true };
        }
        modifier = change.hook;
        call = { ...call, input: change.input };
      }
      const reason = "The hooks kept changing the call's input. Make them agree.";
      return { call, decision: { allowed: false, by: "hook", reason } };
    },

    objection(call) {
      const subject = createSubject(call, paths);
      const findings = screen(subject);
      const result = conclude(findings, subject);
      if (!("allowed" in result) || !result.allowed) return result.reason;
      const [program] = findings.programs;
      return program && `The hook ${program.hook.name} had to see it first.`;
    },

    refusal: (call) => screen(createSubject(call, paths)).refusal?.reason,
  };
}
