import type { Plugin, PluginReading } from "@oz0/plugin-manifest";
import { Scope } from "../scope.ts";

/** Finds names that would stand for two things. */
export function checkNames(reading: PluginReading, others: readonly Plugin[]): void {
  const { plugin } = reading;
  const manifest = new Scope(reading, plugin);
  const prefixes = new Map([["oz", "the built-in tools"]]);
  for (const other of others) for (const { name, what } of listPrefixes(other)) prefixes.set(name, what);

  for (const { name, what, path } of listPrefixes(plugin)) {
    const holder = prefixes.get(name);
    // A copy of another plugin's harness names the same calls, so it is told apart below.
    if (holder && !(holder === what && path[0] === "harnesses")) {
      manifest
        .at(...path)
        .error(
          `"${name}." already begins the names of ${holder}, so a rule could not tell the two apart. Choose another name.`,
        );
    }
    prefixes.set(name, what);
  }

  for (const list of ["harnesses", "agents", "routines"] as const) {
    const holders = new Map(others.flatMap((other) => other[list].map(({ name }) => [name, other.name])));
    for (const [index, item] of plugin[list].entries()) {
      const holder = holders.get(item.name);
      const scope = "protocol" in item ? manifest.at(list, index) : new Scope(reading, item);
      if (holder)
        scope
          .at("name")
          .warn(
            `The plugin ${holder} also has "${item.name}" among its ${list}. Rename this one to keep them apart.`,
          );
    }
  }
}

function listPrefixes(plugin: Plugin): { name: string; what: string; path: PropertyKey[] }[] {
  return [
    ...(plugin.tools.length > 0 ? [{ name: plugin.name, what: "a plugin's tools", path: ["name"] }] : []),
    ...plugin.harnesses.map(({ name }, index) => ({
      name,
      what: "a harness's kinds",
      path: ["harnesses", index, "name"],
    })),
    ...plugin.mcp_servers.map(({ name }, index) => ({
      name,
      what: "an MCP server's tools",
      path: ["mcp_servers", index, "name"],
    })),
  ];
}
