import type { JobEvent, ShadowedCall } from "@oz0/job-store";
import type { Run } from "./run.ts";

const MAX_LISTED = 200;

/** Logs what the agent and its colleagues would have done. It is read from the log, so a restart loses none of it. */
export async function reportShadowed({ id, tenant, spec, log, stopped }: Run): Promise<void> {
  await log.commit();
  const open = new Map<string, ShadowedCall>();
  const calls: ShadowedCall[] = [];
  let count = 0;

  function read(event: JobEvent, agent: string): void {
    if (event.type === "colleague") return read(event.event, event.agent);
    if (event.type === "tool.call") {
      const { tool, title, command, paths, input } = event;
      open.set(`${event.job} ${event.call}`, { agent, tool, title, command, paths, input });
    }
    if (event.type === "tool.result") open.delete(`${event.job} ${event.call}`);
    if (event.type === "decision" && event.shadowed && ++count <= MAX_LISTED)
      calls.push(open.get(`${event.job} ${event.call}`) ?? { agent, tool: event.tool, title: event.tool });
  }
  for await (const events of tenant.jobs.events(id)) for (const event of events) read(event, spec.agent.name);
  // An empty list from a run that broke off would promise too much.
  if (count > 0 || !stopped.aborted) await log.commit([{ type: "shadowed", count, calls }]);
}
