import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { formatProblem } from "@oz0/plugin-manifest/light";
import { count } from "@oz0/printable";
import type { Command } from "commander";
import { addPlugin as add, lintPlugin, listPlugins, removePlugin } from "../../control/operations/plugins.ts";
import { UsageError } from "../../usage-error.ts";
import { addRemove, command, withClient } from "../action.ts";
import { exitCodes } from "../exit-codes.ts";
import { show, showList, warnOf } from "../view/output.ts";

export function addPlugin(program: Command): void {
  const plugin = program.command("plugin").description("your own agents, hooks and harnesses");

  command(plugin, "init <dir>", "write a small plugin to start from").action(
    withClient<object, [string]>(async (_client, options, folder) => {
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
        `Wrote ${paths.join(", ")}.\nCheck it with oz0 plugin lint ${folder}, and use it with oz0 plugin add ${folder}.`,
      );
    }),
  );

  command(plugin, "lint [dir]", "list every mistake in a plugin").action(
    withClient<object, [string?]>(async (client, options, folder = ".") => {
      const findings = await client.call(lintPlugin, client.source(folder));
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
    withClient<object, [string]>(async (client, options, source) => {
      const { warnings, ...row } = await client.call(add, client.source(source));
      warnOf(warnings);
      const agents = row.agents.length > 0 ? `, with the agents ${row.agents.join(", ")}` : "";
      show(options, row, `Added ${row.name} at ${row.snapshot.slice(0, 12)}${agents}.`);
    }),
  );

  command(plugin, "list", "list the plugins and their agents").action(
    withClient(async (client, options) => {
      showList(options, await client.call(listPlugins, {}), "", {
        PLUGIN: (row) => row.name,
        SNAPSHOT: (row) => row.snapshot.slice(0, 12),
        SOURCE: (row) => row.source,
        AGENTS: (row) => row.agents.join(", "),
      });
    }),
  );

  addRemove(plugin, "plugin", removePlugin);
}
