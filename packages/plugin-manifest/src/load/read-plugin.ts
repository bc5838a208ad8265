import { basename, resolve } from "node:path";
import type * as z from "zod/mini";
import { hasErrors, ManifestError, type Place, type Problem } from "../light/problem.ts";
import type { Agent, Plugin, Routine } from "../light/types.ts";
import { agentSchema } from "../schema/agent.ts";
import { manifestSchema } from "../schema/manifest.ts";
import { routineSchema } from "../schema/routine.ts";
import { PluginFolder } from "./plugin-folder.ts";
import { validate } from "./validate.ts";
import type { Path, YamlSource } from "./yaml-source.ts";

const yamlName = /\.ya?ml$/i;
/** Backups, prompts, and what file managers leave. */
const bystanderName = /[~#]$|\.(bak|orig|rej|save|swp|tmp|old|disabled|md|db|ini)$|(?<!\.ya?ml)\.txt$/i;
const namedLists = ["harnesses", "hooks", "tools", "mcp_servers"] as const;

export interface LoadOptions {
  /** The plugin's name when its manifest gives none. Defaults to the folder's name. */
  defaultName?: string;
  /** The subfolder that holds its agents. Defaults to `agents`. */
  agentFolder?: string;
}

/** A plugin as far as it could be read, for tools that check it further. */
export interface PluginReading {
  /** Lacks whatever is in error, guards included: never run it while `problems` holds an error. */
  plugin: Plugin;
  problems: Problem[];
  /** The names of what is in error and so missing from `plugin`; undefined when the whole manifest is. */
  unread: Set<string> | undefined;
  /** Where a field of the manifest, an agent or a routine stands. `pinpoint` is text within its value. */
  locate(owner: Plugin | Agent | Routine, path: Path, pinpoint?: string): Place;
  /** Whether nothing at or under this field was in error. If not, what seems to be missing may not be. */
  isIntact(owner: Plugin | Agent | Routine, path: Path): boolean;
  /** Adds to `problems` unless the plugin holds this path, and as a `program` one that can be started. */
  requirePath(path: string, namedAt: Place, as?: "program"): void;
}

/** Loads the plugin in a folder, or throws a `ManifestError` that lists every problem. */
export async function loadPlugin(folder: string, options?: LoadOptions): Promise<Plugin> {
  const { plugin, problems } = await readPlugin(folder, options);
  if (hasErrors(problems)) throw new ManifestError(problems);
  return plugin;
}

export async function readPlugin(path: string, options: LoadOptions = {}): Promise<PluginReading> {
  const folder = new PluginFolder(path);
  const entries = folder.list("");
  const source = entries && openManifest(folder, entries);
  const sources = new Map<object, YamlSource | undefined>();
  const unread = new Set(source && declaredNames(source));
  const manifest = source && validate(source, manifestSchema);

  function readEach<T extends { name: string }>(wanted: string, schema: z.core.$ZodType<T>): T[] {
    // On macOS and Windows, Agents is the same folder.
    const subfolder = entries?.findLast((entry) => entry.toLowerCase() === wanted.toLowerCase());
    const names = (subfolder && folder.list(subfolder)) || [];
    const items = names.flatMap((name) => {
      if (!yamlName.test(name)) {
        const message = `This is not read: only files right in ${wanted}/ whose names end in .yaml are.`;
        if (!bystanderName.test(name)) folder.report(`${subfolder}/${name}`, message, "warning");
        return [];
      }
      const source = folder.readYaml(`${subfolder}/${name}`);
      const item = source && validate(source, schema);
      if (item) sources.set(item, source);
      else unread.add(source?.find(["name"])?.typed ?? name.replace(yamlName, ""));
      return item ? [item] : [];
    });
    reportRepeats(items, (item) => locate(item, ["name"]), folder.problems);
    return items;
  }

  function locate(owner: object, field: Path, pinpoint?: string): Place {
    return sources.get(owner)?.locate(field, pinpoint) ?? { file: path, line: 1, column: 1 };
  }

  const plugin: Plugin = {
    reads: [],
    hooks: [],
    tools: [],
    mcp_servers: [],
    ...manifest,
    name: manifest?.name ?? toPluginName(options.defaultName ?? basename(resolve(path))),
    harnesses: [],
    agents: readEach(options.agentFolder ?? "agents", agentSchema),
    routines: readEach("routines", routineSchema),
  };
  sources.set(plugin, source);

  for (const [index, harness] of manifest?.harnesses.entries() ?? []) {
    const at = ["harnesses", index];
    for (const lock of typeof harness.lock === "string" ? [harness.lock] : Object.values(harness.lock ?? {}))
      folder.require(lock, locate(plugin, [...at, "lock"]), "file");
    const { probes: writtenProbes, ...fields } = harness;
    const { calls: writtenCalls, ...acp } = harness.acp;
    // Few plugins describe a harness, so the others are spared the import of these schemas.
    const calls =
      writtenCalls !== undefined &&
      readPart(
        folder,
        source!,
        [...at, "acp", "calls"],
        (await import("../schema/call-rules.ts")).callRulesSchema,
      );
    const probes =
      writtenProbes !== undefined &&
      readPart(folder, source!, [...at, "probes"], (await import("../schema/probes.ts")).probesSchema);
    // Otherwise a check would report as missing the rules that are only in error.
    if (writtenCalls !== undefined && !calls) source!.find(at)!.wasCut = true;
    plugin.harnesses.push({ ...fields, acp: { ...acp, ...(calls && { calls }) }, ...(probes && { probes }) });
  }
  for (const agent of plugin.agents) {
    if (agent.instructions)
      agent.instructions = folder.readText(agent.instructions, locate(agent, ["instructions"]));
  }
  for (const list of namedLists) {
    reportRepeats<{ name: string }>(
      plugin[list],
      (_, index) => locate(plugin, [list, index, "name"]),
      folder.problems,
    );
    for (const { name } of plugin[list]) unread.delete(name);
  }

  return {
    plugin,
    problems: folder.problems,
    unread: manifest && unread,
    locate,
    isIntact: (owner, field) => !sources.get(owner)?.find(field)?.wasCut,
    requirePath: (inside, namedAt, as) => folder.require(inside, namedAt, as),
  };
}

function openManifest(folder: PluginFolder, entries: string[]): YamlSource | undefined {
  const [name, other] = entries.filter((entry) => /^oz0-plugin\.ya?ml$/i.test(entry));
  if (other) folder.report(other, `${name} stands beside this file. Keep one of the two.`);
  if (!name)
    folder.report(
      "",
      "This folder holds no oz0-plugin.yaml. Add one, even an empty one, or start with `oz0 plugin init`.",
    );
  return name ? folder.readYaml(name) : undefined;
}

function declaredNames(source: YamlSource): string[] {
  return namedLists.flatMap((list) => {
    const items = source.find([list])?.value;
    return Array.isArray(items)
      ? items.flatMap((_, index) => source.find([list, index, "name"])?.typed ?? [])
      : [];
  });
}

/** A mapping of the manifest, or the plugin file that it names in its place. */
function readPart<T>(
  folder: PluginFolder,
  manifest: YamlSource,
  at: Path,
  schema: z.core.$ZodType<T>,
): T | undefined {
  const written = manifest.find(at)?.value;
  if (typeof written !== "string") return validate(manifest, schema, at);
  const source = folder.readYaml(written, manifest.locate(at));
  return source && validate(source, schema);
}

function reportRepeats<T extends { name: string }>(
  items: T[],
  locate: (item: T, index: number) => Place,
  problems: Problem[],
) {
  const firsts = new Map<string, number>();
  for (const [index, item] of items.entries()) {
    const first = firsts.get(item.name);
    if (first === undefined) {
      firsts.set(item.name, index);
      continue;
    }
    const { file, line } = locate(items[first]!, first);
    problems.push({
      ...locate(item, index),
      severity: "error",
      message: `The name "${item.name}" is taken, at ${file}:${line}. Choose another.`,
    });
  }
}

/** The nearest valid plugin name to a folder's name. */
export function toPluginName(folderName: string): string {
  return (
    folderName
      .replace(/^[^A-Za-z0-9]+/, "")
      .replace(/[^\w-]/g, "_")
      .slice(0, 64) || "plugin"
  );
}
