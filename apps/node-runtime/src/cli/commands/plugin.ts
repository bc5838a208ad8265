import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { formatProblem } from "@oz0/plugin-manifest/light";
import type { Command } from "commander";
import { readCatalog } from "../../control/catalog.ts";
import { addPlugin as add, removePlugin } from "../../control/plugins.ts";
import type { StoredPlugin } from "../../tenant.ts";
import { UsageError } from "../../usage-error.ts";
import { addRemove, command, exitCodes, withTenant } from "../action.ts";
import { show, showList, warnOf } from "../view/output.ts";
import { count } from "../view/style.ts";

export function addPlugin(program: Command): void {
  const plugin = program.command("plugin").description("your own agents, hooks and harnesses");

  command(plugin, "init <dir>", "write a small plugin to start from").action(
    withTenant<object, [string]>(async (_tenant, options, folder) => {
      const { starterFiles } = await import("@oz0/plugin-lint");
      const files = Object.entries(starterFiles(basename(resolve(folder))));
      const paths = files.map(([path]) => join(folder, path));
      const taken = paths.find((path) => existsSync(path));
      if (taken) throw new UsageError(`${taken} exists, and nothing was written. Choose another folder.`);
      for (const [path, text] of files) {
        mkdirSync(dirname(join(folder, path)), { recursive: true });
        writeFileSync(join(folder, path), text);
      }
      show(
        options,
        { files: paths },
        `Wrote ${paths.join(", ")}.\nCheck it with oz0 plugin lint, and use it with oz0 plugin add.`,
      );
    }),
  );

  command(plugin, "lint [dir]", "list every mistake in a plugin").action(
    withTenant<object, [string?]>(async (tenant, options, folder = ".") => {
      const { lintPlugin } = await import("@oz0/plugin-lint");
      const others = (await readCatalog(tenant)).map((known) => known.plugin);
      const { findings } = await lintPlugin(folder, { others });
      const errors = findings.filter(({ severity }) => severity === "error").length;
      const total = `${count(errors, "error")}, ${count(findings.length - errors, "warning")}`;
      show(options, findings, [...findings.map(formatProblem), total].join("\n"));
      if (errors > 0) process.exitCode = exitCodes.failed;
    }),
  );

  command(
    plugin,
    "add <dir-or-git-url>",
    "check a plugin and store a snapshot of it; a URL may end in #REF",
  ).action(
    withTenant<object, [string]>(async (tenant, options, source) => {
      const { stored, warnings } = await add(tenant, source);
      warnOf(warnings);
      const row = toRow(stored);
      const agents = row.agents.length > 0 ? `, with the agents ${row.agents.join(", ")}` : "";
      show(options, row, `Added ${row.name} at ${row.snapshot.slice(0, 12)}${agents}.`);
    }),
  );

  command(plugin, "list", "list the plugins and their agents").action(
    withTenant(async (tenant, options) => {
      showList(options, (await readCatalog(tenant)).map(toRow), "", {
        PLUGIN: (row) => row.name,
        SNAPSHOT: (row) => row.snapshot.slice(0, 12),
        SOURCE: (row) => row.source,
        AGENTS: (row) => row.agents.join(", "),
      });
    }),
  );

  addRemove(plugin, "plugin", removePlugin);
}

function toRow({ plugin, snapshot, commit, source }: StoredPlugin) {
  return {
    name: plugin.name,
    snapshot: commit ?? snapshot,
    source,
    agents: plugin.agents.map((agent) => agent.name),
  };
}
