import type { Command } from "commander";
import { findHarness, readCatalog, withPlugin } from "../../control/plugins/catalog.ts";
import { installFrom } from "../../control/plugins/install-harnesses.ts";
import type { OutputOf } from "../../control/operation.ts";
import { installHarnesses, listHarnesses } from "../../control/operations/harnesses.ts";
import { command, withClient, withLocalClient } from "../action.ts";
import { UsageError } from "../../usage-error.ts";
import { exitCodes } from "../exit-codes.ts";
import { LocalClient } from "../client/local.ts";
import { show, showList, warn, warnOf } from "../view/output.ts";
import { showProgress } from "../view/progress.ts";

export function addHarness(program: Command): void {
  const harness = program.command("harness").description("the agents' programs, and proof that they ask");

  command(harness, "list", "list the harnesses and their pins").action(
    withClient(async (client, options) => showHarnesses(options, await client.call(listHarnesses, {}))),
  );

  command(harness, "install [name]", "install one harness, or all; a job also installs its own")
    .option("--plugin <dir>", "take them from this plugin, which need not have been added")
    .action(
      withClient<{ plugin?: string }, [string?]>(async (client, options, name) => {
        const { harnesses, failures } = await withProgress(async (onProgress) => {
          if (client instanceof LocalClient) client.onProgress = onProgress;
          if (options.plugin === undefined) return client.call(installHarnesses, { name });
          if (!(client instanceof LocalClient))
            throw new UsageError(
              "--plugin names a folder of this machine, and OZ0_URL is set. Add the plugin first.",
            );
          return installFrom(client, [await readPluginAt(client, options.plugin)], name);
        });
        for (const failure of failures) warn(`oz0: ${failure}`);
        if (failures.length > 0) process.exitCode = exitCodes.failed;
        showHarnesses(options, harnesses);
      }),
    );

  command(harness, "verify <name>", "prove that a harness asks and obeys; needs no key and costs nothing")
    .option("--plugin <dir>", "the plugin that defines it, if that has not been added")
    .action(
      withLocalClient<{ plugin?: string }, [string]>(async (client, options, name) => {
        const { tenant } = client;
        let catalog = await readCatalog(tenant);
        if (options.plugin !== undefined)
          catalog = withPlugin(catalog, await readPluginAt(client, options.plugin));
        const found = findHarness(catalog, name);
        const { verifyHarness } = await import("../../verify/verify-harness.ts");
        const interrupt = new AbortController();
        for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, () => interrupt.abort());
        const report = await withProgress((onProgress) =>
          verifyHarness(tenant, found, onProgress, interrupt.signal),
        ).catch((error) => {
          if (error !== interrupt.signal.reason) throw error;
          process.exitCode = exitCodes.cancelled;
        });
        if (!report) return;
        if (options.json) show(options, report, "");
        else {
          showList(options, report.checks, "", {
            CHECK: ({ check, probe }) => (probe ? `${check}: ${probe}` : check),
            RESULT: ({ result }) => (result === "failed" ? "FAILED" : result),
            DETAIL: ({ detail }) => detail ?? "",
          });
          const unprobed = report.unprobed_tools.map((tool) => `\n  ${tool.name}(${tool.input.join(", ")})`);
          if (unprobed.length > 0)
            show(options, report, `\nNo probe calls these of its tools:${unprobed.join("")}`);
          show(options, report, `\n${name} ${report.passed ? "passed" : "FAILED"}.`);
        }
        if (!report.passed) process.exitCode = exitCodes.failed;
      }),
    );
}

async function readPluginAt(client: LocalClient, path: string) {
  const { checkPluginSource } = await import("../../control/plugins/check-plugin.ts");
  const { stored, warnings } = await checkPluginSource(client, await readCatalog(client.tenant), { path });
  warnOf(warnings);
  return stored;
}

async function withProgress<T>(work: (onProgress: (message: string) => void) => Promise<T>): Promise<T> {
  const progress = showProgress();
  return work((message) => progress.update(message)).finally(() => progress.clear());
}

function showHarnesses(options: { json?: boolean }, rows: OutputOf<typeof listHarnesses>): void {
  showList(options, rows, "", {
    HARNESS: (row) => row.name,
    PIN: (row) => row.pin ?? "",
    STATE: (row) => row.state,
    FORMATS: (row) => row.formats.join(", "),
    ASKS: (row) => row.asks.join(", "),
    NEEDS: (row) => (row.node ? `Node ${row.node}` : ""),
  });
}
