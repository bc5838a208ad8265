import {
  hasErrors,
  type LoadOptions,
  type Plugin,
  type Problem,
  readPlugin,
  sortProblems,
} from "@oz0/plugin-manifest";
import { buildCatalog } from "./catalog.ts";
import { checkAgent } from "./checks/agent.ts";
import { checkHarness } from "./checks/harness.ts";
import { checkHook } from "./checks/hook.ts";
import { checkNames } from "./checks/names.ts";
import { checkProgram, checkServer } from "./checks/programs.ts";
import { Scope } from "./scope.ts";

export interface LintOptions extends LoadOptions {
  /** The plugins that this one may refer to. One of the same name is taken for its older version, and ignored. */
  others?: readonly Plugin[];
}

export interface PluginLint {
  /** Sorted by file, line and column. Print each with `formatProblem`. */
  findings: Problem[];
  /** Present unless a finding is an error. */
  plugin?: Plugin;
}

/** Loads and checks the plugin in a folder. Whatever is wrong with it comes back as a finding. */
export async function lintPlugin(folder: string, options: LintOptions = {}): Promise<PluginLint> {
  const reading = await readPlugin(folder, options);
  const { plugin } = reading;
  const others = options.others?.filter(({ name }) => name !== plugin.name) ?? [];
  const catalog = buildCatalog([...others, plugin]);
  const manifest = new Scope(reading, plugin);

  checkNames(reading, others);
  for (const [harness, scope] of manifest.each("harnesses", plugin.harnesses)) checkHarness(harness, scope);
  for (const [hook, scope] of manifest.each("hooks", plugin.hooks)) checkHook(hook, catalog, scope);
  for (const [tool, scope] of manifest.each("tools", plugin.tools)) checkProgram(tool, scope);
  for (const [server, scope] of manifest.each("mcp_servers", plugin.mcp_servers)) checkServer(server, scope);
  for (const agent of plugin.agents) checkAgent(agent, plugin, catalog, new Scope(reading, agent));
  if (plugin.routines.length > 0) {
    // Only a plugin with routines pays for the cron parser's import.
    const { checkRoutine } = await import("./checks/routine.ts");
    for (const routine of plugin.routines) checkRoutine(routine, catalog, new Scope(reading, routine));
  }

  const findings = sortProblems(reading.problems);
  return hasErrors(findings) ? { findings } : { findings, plugin };
}
