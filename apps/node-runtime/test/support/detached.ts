import type { JobEvent } from "@oz0/job-store";
import { expect } from "vitest";
import type { TestNode } from "./node.ts";
import { eventually } from "./world.ts";

/** Reads a job of the default tenant straight from the store, which outlasts the node. */
export function watchJob({ store }: Pick<TestNode, "store">, id: string) {
  const jobs = store.jobs("default");
  const events = async () => {
    const all: JobEvent[] = [];
    for await (const page of jobs.events(id)) all.push(...page);
    return all;
  };
  return {
    id,
    events,
    get: async () => (await jobs.get(id))!,
    becomes: (expected: object) => eventually(async () => expect(await jobs.get(id)).toMatchObject(expected)),
    asks: () =>
      eventually(async () => {
        const [approval] = await store.approvals("default").pending(id);
        if (!approval) throw new Error(`${id} asks nothing: ${JSON.stringify(await events())}`);
        return approval.id;
      }),
  };
}

export async function submit(node: TestNode, prompt: string, more?: object) {
  return watchJob(node, (await node.admin.ok("POST /jobs", node.job(prompt, more))).id);
}
