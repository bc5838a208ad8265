import type { AgentProcess } from "@oz0/acp-client";
import { baseUrlFor } from "@oz0/llm-proxy/basics";
import {
  expandCommand,
  expandEnv,
  expandFiles,
  type PlaceholderValues,
  sessionFiles,
} from "@oz0/plugin-manifest/light";
import type { AskChannel } from "./ask-channel.ts";
import { type Confinement, confine } from "./confinement.ts";
import { describeMissingPrograms, installHarness, resolveCommand } from "./harness-program.ts";
import type { ModelAccess } from "./model-access.ts";
import type { Run } from "../run.ts";
import { prepareHome, sessionFolders } from "./session-home.ts";
import type { SessionTools } from "../tools/session-tools.ts";

export interface Launch {
  confinement: Confinement;
  placeholders: PlaceholderValues;
  spawn: () => AgentProcess;
}

/** Installs the harness and prepares the home and the sandbox in which it will run. */
export async function prepareLaunch(
  run: Run,
  model: ModelAccess,
  ask?: AskChannel,
  tools?: SessionTools,
): Promise<Launch> {
  const { spec, tenant } = run;
  const { harness } = spec;
  const installation = await installHarness(tenant, harness, {
    signal: run.stopped,
    onProgress: ({ message }) => run.options.onProgress?.(message),
  });
  for (const text of describeMissingPrograms(harness)) void run.log.add({ type: "notice", text });
  const folders = sessionFolders(tenant.folders.job(run.id));
  const plugin = tenant.folders.snapshot(harness.snapshot);
  const placeholdersFor = (origin: string) => ({
    model: spec.model,
    provider: spec.provider.name,
    format: spec.format,
    base_url: baseUrlFor(origin, spec.format),
    api_key: model.key,
    workdir: spec.workdir,
    state: folders.state,
    home: folders.home,
    job: run.id,
    agent: spec.agent.name,
    plugin,
    install: installation?.packageFolder,
    ask: ask?.command,
    ...tools?.placeholders,
  });
  const readOnly = [plugin, ...(installation?.readPaths ?? [])];
  const prepare = (command: string[], placeholders: PlaceholderValues) =>
    [
      resolveCommand(expandCommand(command, placeholders), installation),
      expandEnv(harness.acp.env, placeholders),
    ] as const;

  const confinement = await confine(run, {
    folders,
    readOnly: [...readOnly, ...[ask, tools].flatMap((channel) => channel?.folder ?? [])],
    async writeSettings(origin) {
      const placeholders = placeholdersFor(origin);
      const paths = prepareHome(folders, expandFiles(sessionFiles(spec.agent, harness), placeholders));
      if (harness.acp.setup) {
        const { runSetup } = await import("./run-setup.ts");
        await runSetup(run, { folders, readOnly }, ...prepare(harness.acp.setup, placeholders));
      }
      return paths;
    },
    onModelConnection: (socket) => model.accept(socket),
  });
  const placeholders = placeholdersFor(confinement.origin);
  return {
    confinement,
    placeholders,
    spawn: () => confinement.spawn(...prepare(harness.command, placeholders)),
  };
}
