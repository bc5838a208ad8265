import { isObject, isText } from "../calls/fields.ts";
import type { Subject } from "./subject.ts";
import type { PolicyOptions, ProgramHook } from "./types.ts";

const verdicts = ["allow", "deny", "ask", "approve", "modify"] as const;

export interface HookAnswer {
  decision: (typeof verdicts)[number];
  reason?: string;
  input?: unknown;
}

/** Never throws: a hook that crashes, times out or answers nonsense denies. */
export async function runHook(
  hook: ProgramHook,
  { call, paths }: Subject,
  { job, agent }: PolicyOptions,
  signal: AbortSignal,
): Promise<HookAnswer> {
  const { tool, kind, command, cwd, title } = call;
  const own = isObject(call.input) ? call.input : { value: call.input };
  const input = call.origin === "tenant" ? call.input : { ...own, title };
  const resolved = call.paths.map((path) => paths.resolve(path));
  try {
    return readAnswer(
      await hook.run({ tool, kind, input, command, cwd, paths: resolved, job, agent: agent.name }, signal),
    );
  } catch (error) {
    return {
      decision: "deny",
      reason: `it failed (${error instanceof Error ? error.message : String(error)}).`,
    };
  }
}

function readAnswer(output: unknown): HookAnswer {
  if (isText(output) && output.trim() === "")
    throw new Error('it printed nothing, and to raise no objection must print {"decision": "allow"}');
  const answer: unknown = isText(output) ? JSON.parse(output.trim()) : output;
  const decision = isObject(answer) && verdicts.find((verdict) => verdict === answer.decision);
  if (!decision) throw new Error(`expected {"decision": ...} with one of ${verdicts.join(", ")}`);
  if (decision === "modify" && !isObject(answer.input)) throw new Error("modify needs an input object");
  return { decision, reason: isText(answer.reason) ? answer.reason : undefined, input: answer.input };
}
