import { currentPlatform, findInstallation } from "@oz0/harness-installer";
import type { Command } from "commander";
import { findHarness, listHarnesses, readCatalog, withPlugin } from "../../control/catalog.ts";
import { installHarness, sourceOf } from "../../job/harness-program.ts";
import type { JobSpec } from "../../job/spec.ts";
import type { Tenant } from "../../tenant.ts";
import { command, exitCodes, withTenant } from "../action.ts";
import { show, showList, warn, warnOf } from "../view/output.ts";
import { showProgress } from "../view/progress.ts";

type Harness = JobSpec["harness"];

export function addHarness(program: Command): void {
  const harness = program.command("harness").description("the agents' programs, and proof that they ask");

  command(harness, "list", "list the harnesses and their pins").action(
    withTenant(async (tenant, options) =>
      showHarnesses(tenant, options, listHarnesses(await readCatalog(tenant))),
    ),
  );

  command(harness, "install [name]", "install one harness, or all; a job also installs its own").action(
    withTenant<object, [string?]>(async (tenant, options, name) => {
      const catalog = await readCatalog(tenant);
      const wanted = name === undefined ? listHarnesses(catalog) : [findHarness(catalog, name)];
      for (const one of wanted) {
        await withProgress((onProgress) =>
          installHarness(tenant, one, { onProgress: ({ message }) => onProgress(message) }),
        ).catch((error: Error) => {
          warn(`oz0: ${one.name}: ${error.message}`);
          process.exitCode = exitCodes.failed;
        });
      }
      showHarnesses(tenant, options, wanted);
    }),
  );

  command(harness, "verify <name>", "prove that a harness asks and obeys; needs no key and costs nothing")
    .option("--plugin <dir>", "the plugin that defines it, if that has not been added")
    .action(
      withTenant<{ plugin?: string }, [string]>(async (tenant, options, name) => {
        let catalog = await readCatalog(tenant);
        if (options.plugin !== undefined) {
          const { snapshotPlugin } = await import("../../control/plugins.ts");
          const { stored, warnings } = await snapshotPlugin(tenant, catalog, options.plugin);
          warnOf(warnings);
          catalog = withPlugin(catalog, stored);
        }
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
          show(options, report, `\n${name} ${report.passed ? "passed" : "FAILED"}.`);
        }
        if (!report.passed) process.exitCode = exitCodes.failed;
      }),
    );
}

async function withProgress<T>(work: (onProgress: (message: string) => void) => Promise<T>): Promise<T> {
  const progress = showProgress();
  return work((message) => progress.update(message)).finally(() => progress.clear());
}

function showHarnesses(tenant: Tenant, options: { json?: boolean }, harnesses: Harness[]): void {
  showList(
    options,
    harnesses.map((harness) => toRow(tenant, harness)),
    "",
    {
      HARNESS: (row) => row.name,
      PIN: (row) => row.pin ?? "",
      STATE: (row) => row.state,
      FORMATS: (row) => row.formats.join(", "),
      ASKS: (row) => row.asks.join(", "),
      NEEDS: (row) => (row.node ? `Node ${row.node}` : ""),
    },
  );
}

function toRow(tenant: Tenant, harness: Harness) {
  const { name, description, node, acp } = harness;
  const source = sourceOf(tenant, harness);
  const pin =
    typeof source?.package === "string"
      ? source.package
      : (source?.package?.[currentPlatform] ?? source?.binaries?.[currentPlatform]?.url);
  const installed = source && pin ? findInstallation(source, tenant.folders.installs) : undefined;
  const absence = pin ? "not installed" : `none for ${currentPlatform}`;
  const state = source ? (installed ? "installed" : absence) : "in its plugin";
  const { formats, asks, cannot_ask } = acp;
  return { name, description, pin, state, folder: installed?.folder, node, formats, asks, cannot_ask };
}
