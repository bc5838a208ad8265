import { newId } from "@oz0/job-store";
import { type Call, decisionKey, type Gate } from "@oz0/permission-engine";
import type { ToolResult, ToolRunner } from "@oz0/tool-runner";
import type { CallTrace } from "../calls/call-trace.ts";
import type { Run } from "../run.ts";
import { unfinishedCalls } from "./unfinished-calls.ts";

export interface CallParts {
  run: Run;
  gate: Gate;
  trace: CallTrace;
}

const MAX_NAME = 200;
const STUB =
  "This is a shadow run: the call was recorded, and the tool did not run. Go on as if it had succeeded.";

/** One call at the `oz0` server: checked, decided, run and traced. */
export async function callTool(
  { run, gate, trace }: CallParts,
  runner: ToolRunner,
  { tool, input, readOnly }: { tool: string; input: unknown; readOnly: boolean },
  signal: AbortSignal,
): Promise<ToolResult> {
  const asked = describeCall(tool, input);
  const answer = async (call: Call, result: ToolResult) => {
    await trace.finish(call, result.isError ? "failed" : "completed", textOf(result));
    return result;
  };

  // First, so that nobody is asked about a call that cannot run.
  const problem = await runner.check(tool, input);
  if (problem !== undefined) {
    run.limits.countStep();
    return answer(asked, failure(problem));
  }

  const unfinished = unfinishedCalls(run);
  const key = readOnly ? undefined : decisionKey(asked);
  const request = {
    id: asked.id,
    tool,
    input,
    readOnly,
    mayHaveRun: key !== undefined && unfinished.wasCutOff(key),
  };
  const { call, decision, stubbed } = await gate.tenantTool(request, signal);
  try {
    signal.throwIfAborted();
    if (!decision.allowed) return await answer(call, failure(`Refused: ${decision.reason}`));
    if (stubbed) return await answer(call, { content: [{ type: "text", text: STUB }] });
    const work = async () => answer(call, await runner.call(tool, call.input, signal));
    return await (key === undefined ? work() : unfinished.run(key, work, signal));
  } catch (error) {
    await trace.finish(call, signal.aborted ? "cancelled" : "failed");
    throw error;
  }
}

/** Traces a call that the server has refused because the agent does not list the tool. */
export function refuseUnlisted({ run, trace }: CallParts, name: string): void {
  if (run.stopped.aborted) return;
  const call = describeCall(name.slice(0, MAX_NAME), undefined);
  const reason = `The agent ${run.spec.agent.name} is offered no tool of that name.`;
  run.limits.countStep();
  trace.decide(call, { allowed: false, by: "policy", reason }).catch(run.stop);
  void trace.finish(call, "failed");
}

export function describeCall(tool: string, input: unknown): Call {
  return {
    id: newId("call"),
    tool,
    kind: "other",
    title: tool,
    input,
    paths: [],
    diffs: [],
    origin: "tenant",
  };
}

function failure(text: string): ToolResult {
  return { content: [{ type: "text", text }], isError: true };
}

function textOf({ content }: ToolResult): string {
  return content.map((block) => (block.type === "text" ? block.text : `[${block.type}]`)).join("\n");
}
