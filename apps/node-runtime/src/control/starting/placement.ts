import type { Member, Store } from "@oz0/job-store";
import type { JobSpec } from "../../job/spec.ts";
import { UsageError } from "../../usage-error.ts";
import { checkName } from "../names.ts";

export type Needs = Partial<Pick<JobSpec, "labels" | "sandbox">>;

const MAX_LABELS = 32;

/** An embedded store has one home, and so one node. */
export function ownNodeId(store: Store): string {
  return store.home ?? "local";
}

export function checkLabels(labels: string[]): string[] {
  if (labels.length > MAX_LABELS) throw new UsageError(`Give at most ${MAX_LABELS} labels.`);
  return [...new Set(labels.map((label) => checkName("a label", label)))].sort();
}

export function fits(node: Member, { labels = [], sandbox = true }: Needs): boolean {
  return (node.sandbox > 0 || !sandbox) && labels.every((label) => node.labels.includes(label));
}

/** The nodes that could begin a job now. */
export async function findCandidates(store: Store, needs: Needs): Promise<Member[]> {
  return (await store.members.list()).filter(
    (node) => node.up && node.state === "active" && fits(node, needs),
  );
}

/**
 * Whether a detached job is left to any node that fits. One that names a folder means the folder on this machine,
 * unless this machine is no node or lacks the labels.
 */
export async function goesAnywhere(store: Store, needs: Needs, namesFolder: boolean): Promise<boolean> {
  const labels = checkLabels(needs.labels ?? []);
  const own = await store.members.get(ownNodeId(store));
  const here = own !== undefined && own.state !== "removed" && fits(own, { labels, sandbox: false });
  if (here && (namesFolder || !(await canPlace(store, needs)))) {
    refuseIfDraining(own);
    return false;
  }
  const couldRun = (node: Member) => node.fleet && node.state !== "removed" && fits(node, needs);
  if (labels.length === 0) return store.home !== undefined;
  if ((await store.members.list()).some(couldRun)) return true;
  const wanted = `${labels.length > 1 ? "the labels" : "the label"} ${labels.join(", ")}`;
  throw new UsageError(
    `No node that could take this job has ${wanted}${needs.sandbox === false ? "" : " and a sandbox"}. ` +
      "See oz0 node list. A node gets its labels from oz0 serve --label.",
  );
}

/** Whether this node can leave a job to others. Without Temporal, whichever took it would ignore its labels. */
export async function canPlace(store: Store, { labels = [] }: Needs): Promise<boolean> {
  if (store.home === undefined) return false;
  return labels.length === 0 || (await store.members.get(store.home))?.fleet === true;
}

function refuseIfDraining(node: Member | undefined): void {
  if (node?.state !== "draining") return;
  throw new UsageError(
    `The node ${node.name} is draining, and takes no new jobs. Use another, or run: oz0 node drain ${node.name} --undo`,
    { code: "Conflict" },
  );
}
