import type { Member, MemberState } from "@oz0/job-store";
import { UsageError } from "../../usage-error.ts";
import { needTrust } from "../guests.ts";
import { unknownName } from "../names.ts";
import { type Caller, operation, type Zod } from "../operation.ts";
import { byName, nothing, removed } from "./shapes.ts";

const node = (z: Zod) =>
  byName(z).extend({
    up: z.boolean(),
    draining: z.boolean(),
    labels: z.array(z.string()),
    sandbox: z.int().describe("Its sandbox tier."),
    slots: z.int(),
    busy: z.int().describe("The jobs that run there or wait for a slot."),
    unfinished: z.int().describe("The unfinished jobs whose files are there, parked ones included."),
    version: z.string(),
  });

export const listNodes = operation({
  summary: "List the nodes, which all tenants share",
  route: "GET /nodes",
  role: "viewer",
  input: nothing,
  output: (z) => z.array(node(z)),
  run: async (caller) => describe(caller, await readNodes(caller)),
});

export const drainNode = operation({
  summary: "Give a node no new jobs; those that it is home to go on there",
  route: "POST /nodes/:name/drain",
  role: "admin",
  input: (z) => byName(z).extend({ undo: z.boolean().optional().describe("Gives it jobs again.") }),
  output: node,
  async run(caller, { name, undo }) {
    const state: MemberState = undo ? "active" : "draining";
    const found = await findNode(caller, name);
    const { store } = caller.tenant;
    await store.members.setState(found.id, state);
    if (undo) await store.wakes.renewFor(found.id);
    return (await describe(caller, [{ ...found, state }]))[0]!;
  },
});

export const removeNode = operation({
  summary: "Forget a node that is gone for good; its unfinished jobs fail with NodeLost",
  route: "DELETE /nodes/:name",
  role: "admin",
  input: byName,
  output: removed,
  async run(caller, { name }) {
    const { id, up } = await findNode(caller, name);
    if (up)
      throw new UsageError(`${name} is up. Drain it and stop it first: oz0 node drain ${name}`, {
        code: "Conflict",
      });
    await caller.tenant.store.members.setState(id, "removed");
    return { removed: name };
  },
});

async function readNodes(caller: Caller): Promise<Member[]> {
  needTrust(caller, "Seeing and changing nodes");
  return (await caller.tenant.store.members.list()).filter(({ state }) => state !== "removed");
}

async function findNode(caller: Caller, name: string): Promise<Member> {
  const nodes = await readNodes(caller);
  const found = nodes.find((candidate) => candidate.name === name);
  if (found) return found;
  throw unknownName(
    "node",
    name,
    nodes.map((known) => known.name),
    "See oz0 node list.",
  );
}

async function describe({ tenant: { store } }: Caller, nodes: Member[]) {
  const [busy, unfinished] = await Promise.all([store.members.countBusy(), store.members.countUnfinished()]);
  return nodes.map(({ id, name, up, state, labels, sandbox, slots, version }) => {
    // An embedded store's jobs name no home.
    const home = store.home === undefined ? "" : id;
    const counts = { busy: busy.get(home) ?? 0, unfinished: unfinished.get(home) ?? 0 };
    return { name, up, draining: state === "draining", labels, sandbox, slots, ...counts, version };
  });
}
