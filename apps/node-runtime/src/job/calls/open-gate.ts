import { homedir } from "node:os";
import { type CallRules, createGate, type Gate, type Hook } from "@oz0/permission-engine";
import { expandCommand, sessionKinds, sessionMode } from "@oz0/plugin-manifest/light";
import { askPerson } from "./ask-person.ts";
import type { CallTrace } from "./call-trace.ts";
import { JobFailure } from "../failure.ts";
import { hostEnv, withOwnNode } from "../agent/host-env.ts";
import type { Run } from "../run.ts";
import type { JobSpec } from "../spec.ts";

const HOOK_TIMEOUT_MS = 30_000;

/** The gate that decides a session's calls by the job's definition and the tenant's current policy. */
export async function openGate(run: Run, trace: CallTrace, killAgent: () => void): Promise<Gate> {
  const { agent, harness, hooks, workdir } = run.spec;
  return createGate({
    job: run.id,
    workdir,
    agent: {
      name: agent.name,
      harness: harness.name,
      kinds: sessionKinds(agent, harness),
      tools: agent.tools,
      requiresApproval: [...agent.harness.requires_approval, ...agent.requires_approval],
    },
    tenant: await run.tenant.policy.get(),
    hooks: hooks.map((hook) => toGateHook(run, hook)),
    routineTools: run.spec.routine?.tools,
    shadow: run.spec.shadow,
    approvedPrefixes: run.lease.job.progress.approvedPrefixes,
    calls: harness.acp.calls as CallRules | undefined,
    announcesEarly: harness.acp.announces_early,
    mode: sessionMode(agent, harness),
    askPerson(question, signal) {
      trace.announce(question.call);
      return askPerson(run, question, signal);
    },
    onCall: () => run.limits.countStep(),
    onDecision: (call, decision) => trace.decide(call, decision),
    onBreach({ code, message, call }) {
      killAgent();
      if (call) trace.announce(call);
      run.stop(new JobFailure(code, message));
    },
  });
}

function toGateHook(
  run: Run,
  { command, timeout, decision, snapshot, ...scope }: JobSpec["hooks"][number],
): Hook {
  if (!command) return { ...scope, decision: decision! };
  const plugin = run.tenant.folders.snapshot(snapshot);
  const values = { plugin, workdir: run.spec.workdir, job: run.id, agent: run.spec.agent.name };
  return {
    ...scope,
    async run(input, signal) {
      const { runProgram } = await import("@oz0/tool-runner");
      return runProgram({
        command: withOwnNode(expandCommand(command, values)),
        // Not the workdir: a hook runs unconfined, and many programs load code from the folder that they start in.
        cwd: plugin,
        env: { ...hostEnv(), HOME: homedir() },
        timeoutMs: timeout ?? HOOK_TIMEOUT_MS,
        input,
        signal,
      });
    },
  };
}
