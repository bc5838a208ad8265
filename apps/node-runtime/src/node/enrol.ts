import { hostname } from "node:os";
import type { Store } from "@oz0/job-store";
import { diagnoseSandbox } from "@oz0/sandbox";
import { checkName } from "../control/names.ts";
import { checkLabels, ownNodeId } from "../control/starting/placement.ts";
import { UsageError } from "../usage-error.ts";
import { version } from "../version.ts";

/** What is left out stays as it was when the node last ran. */
export interface Identity {
  name?: string;
  labels?: string[];
}

/** Records what this node is, and returns its name. */
export async function enrol(
  store: Store,
  identity: Identity,
  traits: { slots: number; fleet: boolean },
): Promise<string> {
  const id = ownNodeId(store);
  const [nodes, problem] = await Promise.all([store.members.list(), diagnoseSandbox()]);
  const before = nodes.find((node) => node.id === id);
  const others = nodes.filter((node) => node.id !== id && node.state !== "removed");

  // A node that helped itself to jobs would ignore their labels.
  const unlike = others.find((node) => node.up && node.fleet !== traits.fleet);
  if (unlike) {
    throw new UsageError(
      `The node ${unlike.name} runs ${unlike.fleet ? "with" : "without"} Temporal. ` +
        "Set OZ0_TEMPORAL_ADDRESS on every node or on none, and stop them all to change over.",
    );
  }
  const host =
    hostname()
      .replace(/[^\w.-]/g, "")
      .slice(0, 56) || "node";
  const byDefault = others.some((node) => node.name === host) ? `${host}-${id.slice(0, 6)}` : host;
  const name = identity.name === undefined ? (before?.name ?? byDefault) : checkName("a node", identity.name);
  const labels = checkLabels(identity.labels ?? before?.labels ?? []);
  await store.members.enrol(id, name, { ...traits, labels, sandbox: problem ? 0 : 1, version });
  return name;
}
