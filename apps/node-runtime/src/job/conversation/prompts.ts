import type { Approval } from "@oz0/job-store";
import type { Outcome } from "@oz0/permission-engine";
import type { JobSpec } from "../spec.ts";
import { readWorkdirFile } from "../workdir/workdir-file.ts";

export const GO_ON =
  "Your work was interrupted, and can now continue. Go on with the task where you stopped.";

/** For an agent that no longer remembers the interrupted turn. */
export function startOver(task: string): string {
  return `${task}\n\nYou were interrupted while working on this. See what is already done, and go on from there.`;
}

/** A new session's first prompt: the agent's instructions and the repository's come before the task. */
export function withInstructions({ agent, harness, workdir }: JobSpec, prompt: string): string {
  const context = harness.acp.context.flatMap((path) => {
    const text = readWorkdirFile(workdir, path)?.text?.trim();
    return text ? `The repository's ${path}:\n\n${text}` : [];
  });
  const instructions = [agent.instructions?.trim() ?? "", ...context].filter(Boolean);
  return instructions.length > 0 ? [...instructions, `Task:\n${prompt}`].join("\n\n") : prompt;
}

/** Agents take a prompt that begins with one of these signs as a command of their own. */
export function asPlainText(prompt: string): string {
  return /^\s*[/$!#@]/.test(prompt) ? `Task:\n${prompt}` : prompt;
}

/** ACP's refusals carry no reason, so the model hears it in a prompt. */
export function explainRefusals(refusals: Outcome[]): string {
  const lines = refusals.map(({ call, decision }) => `- ${call.command ?? call.title}: ${decision.reason}`);
  return `These calls were refused and did not run:\n${lines.join("\n")}\nDo not repeat them or work around the refusal. Go on with the rest of the task if you can; otherwise say what is left.`;
}

/** The agent may have lost the end of its history, so the request is repeated with what was decided meanwhile. */
export function afterInterruption(
  request: string,
  lastPrompt: string | undefined,
  approvals: Approval[],
): string {
  const decided = approvals.flatMap(({ request: asked, answer }) => {
    if (asked.kind === "question" && answer?.value !== undefined)
      return `The question ${JSON.stringify(asked.title)} was answered meanwhile: ${JSON.stringify(answer.value)}`;
    if (asked.kind !== "call" || !answer) return [];
    const input = asked.title === asked.tool ? ` ${JSON.stringify(asked.input)}` : "";
    const by =
      asked.colleague === undefined ? "" : ` (by your colleague ${asked.colleague}, whom you must ask again)`;
    const call = `${asked.command ?? asked.title}${input}${by}`;
    return answer.allowed
      ? `This call was approved meanwhile and has not run; make exactly the same call again: ${call}`
      : `This call was refused meanwhile${answer.reason ? ` (${answer.reason})` : ""}; do not repeat it: ${call}`;
  });
  const since =
    lastPrompt === undefined || lastPrompt === request ? [] : [`The last message to you was:\n${lastPrompt}`];
  const opening = "Your process was stopped in the middle of a turn. Check what is done already, then go on.";
  return [opening, ...decided, `The request was:\n${request}`, ...since].join("\n\n");
}
