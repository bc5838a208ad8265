import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Agent, type Harness, harnessNameOf, type Routine } from "@oz0/plugin-manifest/light";
import { programFolder } from "../../program-folder.ts";
import type { FromSnapshot } from "../../job/spec.ts";
import type { StoredPlugin, Tenant } from "../../tenant.ts";
import { unknownName } from "../names.ts";
import { keepSnapshot } from "./keep-snapshot.ts";

/** The plugins that a job sees. An earlier one wins a name: `--plugin`, then the tenant's, then the built-in. */
export type Catalog = StoredPlugin[];

export const BUILT_IN = "built in";

export async function readCatalog(tenant: Tenant): Promise<Catalog> {
  const folder = join(programFolder, "harness-acp");
  const builtIn: StoredPlugin = { ...JSON.parse(readFileSync(`${folder}.json`, "utf8")), source: BUILT_IN };
  keepSnapshot(tenant, `${folder}-${builtIn.snapshot}`, builtIn.snapshot);
  const stored = await tenant.plugins.list();
  const catalog = [...stored.values(), ...(stored.has(builtIn.plugin.name) ? [] : [builtIn])];
  await share(tenant, catalog);
  return catalog;
}

/** On a shared store, makes the plugins' files reach this machine and every other. */
export async function share(tenant: Tenant, plugins: StoredPlugin[]): Promise<void> {
  if (tenant.store.home === undefined) return;
  const { shareSnapshots } = await import("./share-snapshots.ts");
  await shareSnapshots(
    tenant,
    plugins.map(({ snapshot }) => snapshot),
  );
}

/** Puts a plugin first, in place of any of the same name. */
export function withPlugin(catalog: Catalog, first: StoredPlugin): Catalog {
  return [first, ...catalog.filter(({ plugin }) => plugin.name !== first.plugin.name)];
}

export function findAgent(catalog: Catalog, name: string): { agent: Agent; harness: FromSnapshot<Harness> } {
  for (const owner of catalog) {
    const agent = owner.plugin.agents.find((candidate) => candidate.name === name);
    if (agent) return { agent, harness: findHarness([owner, ...catalog], harnessNameOf(agent)) };
  }
  const known = catalog.flatMap(({ plugin }) => plugin.agents.map((agent) => agent.name));
  throw unknownName(
    "agent",
    name,
    known,
    listHarnesses(catalog).some((harness) => harness.name === name)
      ? `That is a harness. Add agents/${name}.yaml to its plugin, with name: ${name} and runtime: harness:${name}`
      : "For one of your own, pass --plugin DIR or run: oz0 plugin add DIR",
  );
}

export function listHarnesses(catalog: Catalog): FromSnapshot<Harness>[] {
  const all = catalog.flatMap(({ plugin, snapshot }) =>
    plugin.harnesses.map((harness) => ({ ...harness, snapshot })),
  );
  return firstOfEachName(all);
}

/** The routines of the tenant's plugins. An earlier plugin wins a name. */
export async function listRoutines(tenant: Tenant): Promise<(Routine & { plugin: string })[]> {
  const all = (await readCatalog(tenant)).flatMap(({ plugin }) =>
    plugin.routines.map((routine) => ({ ...routine, plugin: plugin.name })),
  );
  return firstOfEachName(all).sort((a, b) => (a.name < b.name ? -1 : 1));
}

function firstOfEachName<Named extends { name: string }>(all: Named[]): Named[] {
  const seen = new Set<string>();
  return all.filter(({ name }) => !seen.has(name) && seen.add(name));
}

export function findHarness(catalog: Catalog, name: string): FromSnapshot<Harness> {
  const harnesses = listHarnesses(catalog);
  const harness = harnesses.find((candidate) => candidate.name === name);
  if (harness) return harness;
  const known = harnesses.map((candidate) => candidate.name);
  throw unknownName("harness", name, known, "Add the plugin that defines it with: oz0 plugin add DIR");
}
