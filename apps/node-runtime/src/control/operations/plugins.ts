import type { StoredPlugin } from "../../tenant.ts";
import { UsageError } from "../../usage-error.ts";
import { BUILT_IN, readCatalog } from "../plugins/catalog.ts";
import { unknownName } from "../names.ts";
import { operation, type Zod } from "../operation.ts";
import { checkPluginSource } from "../plugins/check-plugin.ts";
import { withSource } from "../plugins/sources.ts";
import { forgetEndedSchedules } from "../starting/fires.ts";
import { byName, folderSource, nothing, problems, removed } from "./shapes.ts";

const plugin = (z: Zod) =>
  byName(z).extend({ snapshot: z.string(), source: z.string(), agents: z.array(z.string()) });

export const addPlugin = operation({
  summary: "Check a plugin and store a snapshot of it; `path` may be a git URL",
  route: "POST /plugins",
  role: "admin",
  large: true,
  input: folderSource,
  output: (z) => plugin(z).extend({ warnings: problems(z) }),
  async run(caller, source) {
    const { tenant } = caller;
    const { stored, warnings } = await checkPluginSource(caller, await readCatalog(tenant), source);
    await tenant.plugins.set(stored.plugin.name, stored);
    await forgetEndedSchedules(tenant);
    return { ...toRow(stored), warnings };
  },
});

export const lintPlugin = operation({
  summary: "List every mistake in a plugin",
  route: "POST /plugins/lint",
  role: "admin",
  large: true,
  input: folderSource,
  output: problems,
  async run(caller, source) {
    const lint = await import("@oz0/plugin-lint");
    const others = (await readCatalog(caller.tenant)).map((known) => known.plugin);
    const { warnings } = await withSource(caller, source, async (folder) => ({
      warnings: (await lint.lintPlugin(folder, { others })).findings,
    }));
    return warnings;
  },
});

export const listPlugins = operation({
  summary: "List the plugins and their agents",
  route: "GET /plugins",
  role: "viewer",
  input: nothing,
  output: (z) => z.array(plugin(z)),
  run: async ({ tenant }) => (await readCatalog(tenant)).map(toRow),
});

export const removePlugin = operation({
  summary: "Remove a plugin",
  route: "DELETE /plugins/:name",
  role: "admin",
  input: byName,
  output: removed,
  async run({ tenant }, { name }) {
    if (await tenant.plugins.remove(name)) {
      await forgetEndedSchedules(tenant);
      return { removed: name };
    }
    const catalog = await readCatalog(tenant);
    if (catalog.some(({ plugin, source }) => plugin.name === name && source === BUILT_IN)) {
      throw new UsageError(`${name} is built in. To change it, add a plugin of the same name.`);
    }
    const known = catalog.map(({ plugin }) => plugin.name);
    throw unknownName("plugin", name, known, "See oz0 plugin list.");
  },
});

function toRow({ plugin, snapshot, commit, source }: StoredPlugin) {
  return {
    name: plugin.name,
    snapshot: commit ?? snapshot,
    source,
    agents: plugin.agents.map((agent) => agent.name),
  };
}
