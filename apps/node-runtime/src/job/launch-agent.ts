import type { AgentProcess } from "@oz0/acp-client";
import { baseUrlFor } from "@oz0/llm-proxy/basics";
import { expandCommand, expandEnv, expandFiles, type PlaceholderValues } from "@oz0/plugin-manifest/light";
import { type Confinement, confine } from "./confinement.ts";
import { installHarness, resolveCommand } from "./harness-program.ts";
import type { ModelAccess } from "./model-access.ts";
import type { Run } from "./run.ts";
import { prepareHome, sessionFolders } from "./session-home.ts";

export interface Launch {
  confinement: Confinement;
  placeholders: PlaceholderValues;
  spawn: () => AgentProcess;
}

/** Installs the harness and prepares the home and the sandbox in which it will run. */
export async function prepareLaunch(run: Run, model: ModelAccess): Promise<Launch> {
  const { spec, tenant } = run;
  const { harness } = spec;
  const installation = await installHarness(tenant, harness, {
    signal: run.stopped,
    onProgress: ({ message }) => run.options.onProgress?.(message),
  });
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
  });

  const confinement = await confine(run, {
    folders,
    readOnly: [plugin, ...(installation?.readPaths ?? [])],
    writeSettings: (origin) => prepareHome(folders, expandFiles(harness.acp.files, placeholdersFor(origin))),
    onModelConnection: (socket) => model.accept(socket),
  });
  const placeholders = placeholdersFor(confinement.origin);
  return {
    confinement,
    placeholders,
    spawn: () =>
      confinement.spawn(
        resolveCommand(expandCommand(harness.command, placeholders), installation),
        expandEnv(harness.acp.env, placeholders),
      ),
  };
}
