import { existsSync, realpathSync } from "node:fs";
import { preflight } from "../control/starting/preflight.ts";
import { shareSnapshots } from "../control/plugins/share-snapshots.ts";
import { ownNodeId } from "../control/starting/placement.ts";
import { hasOwnFolder } from "./repo/place.ts";
import type { Run } from "./run.ts";
import { membersOf } from "./spec.ts";

/** On a shared store, a job or its prompt may come from another machine, which could check nothing of this one. */
export async function settleIn({ tenant, spec, options }: Run): Promise<void> {
  const parts = membersOf(spec).flatMap(({ harness, tools }) => [
    harness,
    ...tools.programs,
    ...tools.servers,
  ]);
  const [missing] = await shareSnapshots(
    tenant,
    [...parts, ...spec.hooks].map((part) => part.snapshot),
  );
  if (missing)
    throw new Error(
      `The store lacks the plugin snapshot ${missing}. Add that plugin again with oz0 plugin add.`,
    );
  if (!options.detached) return;

  const { workdir } = spec;
  if (!hasOwnFolder(spec) && (!existsSync(workdir) || realpathSync.native(workdir) !== workdir)) {
    const node = await tenant.store.members.get(ownNodeId(tenant.store));
    throw new Error(
      `The node ${node?.name} has no folder whose real path is ${workdir}. ` +
        "Ask with --label for nodes that have it, or give --repo in place of --cwd.",
    );
  }
  await preflight(tenant, spec);
}
