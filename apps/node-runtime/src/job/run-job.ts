import { JobLog, type Outcome } from "@oz0/job-store";
import type { Tenant } from "../tenant.ts";
import { Conversation } from "./conversation.ts";
import { endingFor, isBreach, JobFailure } from "./failure.ts";
import { whyNeedsSandbox } from "./harness-needs.ts";
import { closeInterruptedWork, holdWorkdir } from "./hold-workdir.ts";
import { Inbox } from "./inbox.ts";
import { Limits } from "./limits.ts";
import type { Run, RunOptions } from "./run.ts";
import { applyCaps, watchKillSwitch } from "./spend.ts";

/**
 * Runs a job until it has dealt with every stored signal or is stopped, then finishes it and releases the lease.
 * Rejects only when the store cannot be written; the agent is gone by then too.
 */
export async function runJob(tenant: Tenant, lease: Run["lease"], options: RunOptions): Promise<Outcome> {
  const { id, spec } = lease.job;
  const stopping = new AbortController();
  let reason: unknown;
  const stop = (why: unknown) => {
    // A breach while the job winds down must not hide behind a cancel or a limit.
    if (!stopping.signal.aborted || isBreach(why)) reason = why;
    stopping.abort(why);
  };
  const log = new JobLog(lease, { committed: (events) => options.onEvents(events), failed: stop });
  const parts = { tenant, lease, log, options, stop, limits: new Limits(spec.agent, stop) };
  const run: Run = { ...parts, id, spec, stopped: stopping.signal, inbox: new Inbox(parts) };
  const conversation = new Conversation(run);
  const stopWatching = watchKillSwitch(run);

  try {
    // Before any new event, since the last one dates the earlier process's death.
    const unclosed = await closeInterruptedWork(tenant, lease).catch((error: unknown) => error);
    await begin(run);
    await run.inbox.check();
    if (unclosed) stop(unclosed);
    await work(run, conversation).catch(stop);

    const ending = stopping.signal.aborted
      ? endingFor(reason)
      : ({ status: "succeeded", error: null } as const);
    const { cost_usd } = await tenant.spend.ofJob(id);
    const outcome = { ...ending, output: conversation.message.text, cost_usd };
    // Prompts that a stopped job never took would surprise whoever reopens it.
    const consumed = stopping.signal.aborted ? (await lease.signals()).map((signal) => signal.id) : [];
    await log.commit([{ type: "job.finished", ...outcome }], { consumed });
    return outcome;
  } finally {
    run.inbox.close();
    stopWatching();
    await lease.release();
  }
}

async function begin({ id, tenant, lease, log, spec }: Run): Promise<void> {
  const { agent, provider, model, workdir, sandbox, plugins } = spec;
  if (lease.job.last_seq === 0) {
    const started = { agent: agent.name, model: `${provider.name}/${model}`, workdir, sandbox, plugins };
    return log.commit([{ type: "job.started", ...started }]);
  }
  // A cancel that came too late for the last run is not meant for a prompt that came after it.
  const signals = await lease.signals();
  const firstPrompt = signals.findIndex((signal) => signal.type === "prompt");
  const consumed = signals.slice(0, Math.max(0, firstPrompt)).map((signal) => signal.id);
  const orphans = await tenant.approvals.pending(id);
  const withdrawn = orphans.map(({ id: approval }) => ({ type: "approval.withdrawn", approval }) as const);
  await log.commit([{ type: "job.resumed" }, ...withdrawn], { consumed });
}

async function work(run: Run, conversation: Conversation): Promise<void> {
  const { spec, stopped, stop } = run;
  await applyCaps(run);
  stopped.throwIfAborted();
  const needsSandbox = spec.sandbox ? undefined : whyNeedsSandbox(spec.harness);
  if (needsSandbox) throw new JobFailure("HarnessNeedsSandbox", needsSandbox);

  await holdWorkdir(run, async () => {
    await answerPrompts(run, conversation).catch(stop);
    await conversation.close();
  });
}

async function answerPrompts({ lease, stopped }: Run, conversation: Conversation): Promise<void> {
  for (;;) {
    stopped.throwIfAborted();
    const prompt = (await lease.signals()).find((signal) => signal.type === "prompt");
    if (!prompt) return;
    await conversation.answer(prompt.text, prompt.id);
  }
}
