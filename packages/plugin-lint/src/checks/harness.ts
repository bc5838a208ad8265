import {
  type AcpSettings,
  expandFiles,
  findPlaceholders,
  type Harness,
  harnessPlaceholders,
  listsCapability,
  mcpPlaceholders,
  probePlaceholders,
  safeQuotes,
} from "@oz0/plugin-manifest";
import type { Scope } from "../scope.ts";
import { checkCommand, findRelativeScript } from "./command.ts";
import { checkPlaceholders } from "./placeholders.ts";

export function checkHarness(harness: Harness, scope: Scope): void {
  const { acp } = harness;
  const mayInstall = harness.package || harness.binaries || !scope.isIntact();
  const known = harnessPlaceholders.filter((name) => name !== "install" || mayInstall);
  checkHarnessCommand(harness.command, known, scope.at("command"));
  checkHarnessCommand(acp.setup, known, scope.at("acp", "setup"));
  checkPlaceholders(acp.env, known, scope.at("acp", "env"));
  checkPlaceholders(acp.meta, known, scope.at("acp", "meta"));
  for (const [path, content] of Object.entries(acp.files))
    checkFile(path, content, known, scope.at("acp", "files", path));
  checkMcp(acp, [...known, ...mcpPlaceholders], scope.at("acp", "mcp"));
  for (const [name, value] of Object.entries(acp.env)) {
    if (typeof value === "string" && /^\{\s*"/.test(value) && findPlaceholders(value).length > 0) {
      scope
        .at("acp", "env", name)
        .warn(
          "Placeholders in a variable's text are not escaped. Write this JSON as a mapping, where they are.",
        );
    }
  }
  checkPin(harness, scope);
  checkProbes(harness, scope.at("probes"));

  const settings = JSON.stringify([harness.command, acp.env, acp.files, acp.meta, acp.setup]);
  if (scope.isIntact() && !settings.includes("${base_url}")) {
    scope
      .at("acp")
      .warn(
        "Nothing gives the agent ${base_url}, so it cannot reach a model. Pass it, and ${api_key}, in acp.env.",
      );
  }
  if (scope.isIntact() && settings.includes("${ask}") && !acp.calls?.pre_tool_hook)
    scope
      .at("acp")
      .error("${ask} needs acp.calls.pre_tool_hook, which says how to read what the hook sends.");
  if (acp.cannot_ask && acp.asks.includes("*")) {
    scope
      .at("acp", "cannot_ask")
      .warn('acp.asks has "*", which says that it asks about everything. Keep the one that is true.');
  }
  const clash = (["fs.read", "fs.write", "terminal"] as const).find(
    (capability) => listsCapability(acp.needs, capability) && listsCapability(acp.declines, capability),
  );
  if (clash)
    scope
      .at("acp", "declines")
      .error(`The harness both needs and declines ${clash}. Take it out of one list.`);
}

function checkHarnessCommand(command: string[] | undefined, known: string[], scope: Scope): void {
  checkCommand(command, known, scope);
  if (findRelativeScript(command)) {
    scope
      .at(1)
      .error("This would run a file of the working directory. Start it with ${plugin}/ or ${install}/.");
  }
}

function checkPin({ command, package: pin, binaries }: Harness, scope: Scope): void {
  const isOwn = command.some((word) => word.includes("${plugin}"));
  if (isOwn || findRelativeScript(command)) return;
  if (!pin && !binaries) {
    if (scope.isIntact())
      scope
        .at("command")
        .warn("This program is not pinned. Add package or binaries, or run a file under ${plugin}.");
  } else if (/^\/|(^|\/)\.\.\//.test(command[0]!)) {
    scope
      .at("command", 0)
      .error(
        "This leads outside what is installed. Name one of the package's programs, or a path inside it.",
      );
  }
}

function checkProbes({ probes, acp }: Harness, scope: Scope): void {
  for (const [name, known] of Object.entries(probePlaceholders)) {
    const probe = probes?.[name as keyof typeof probePlaceholders];
    checkPlaceholders(probe, known, scope.at(name));
    if (!Array.isArray(probe) || acp.formats[0] === "openai-responses") continue;
    if (probe.some(({ input }) => typeof input === "string"))
      scope
        .at(name)
        .error("Only openai-responses has tools whose input is text. Give the input as a mapping.");
  }
}

function checkMcp({ mcp, files }: AcpSettings, known: string[], scope: Scope): void {
  if (!mcp) return;
  for (const [path, content] of Object.entries(mcp.files)) {
    checkFile(path, content, known, scope.at("files", path));
    if (Object.hasOwn(files, path) && typeof files[path] !== typeof content)
      scope
        .at("files", path)
        .error("This is added to the same file in acp.files. Give both as text, or both as mappings.");
  }
  if (mcp.declared && scope.isIntact() && !JSON.stringify(mcp.files).includes("${mcp_server}"))
    scope.at("declared").error("No file here starts the server. Name ${node} and ${mcp_server} in one.");
}

function checkFile(
  path: string,
  content: AcpSettings["files"][string],
  known: readonly string[],
  scope: Scope,
): void {
  if (path.includes("${"))
    scope.error("A file's path starts at the session's home and takes no placeholder.");
  checkPlaceholders(content, known, scope);
  if (typeof content !== "string") {
    if (/\.toml$/i.test(path))
      scope.error("A mapping is written as JSON, which is not TOML. Give this file as text, after |.");
    return;
  }
  const unquoted = findUnquoted(content, safeQuotes(path));
  if (unquoted) {
    scope.warn(
      `${unquoted.written} is escaped for a quoted string. Put it between double quotes.`,
      unquoted.line,
    );
  } else if (/\.json$/i.test(path)) {
    checkJson(path, content, scope);
  }
}

function findUnquoted(content: string, quotes: string): { written: string; line: string } | undefined {
  // A string that spans lines cannot be followed line by line.
  if (quotes === "" || /"""|`/.test(content)) return undefined;
  for (const line of content.split("\n")) {
    const bare = line.replace(/\\./g, "").replace(new RegExp(`([${quotes}]).*?(\\1|$)`, "g"), "");
    const [found] = findPlaceholders(bare);
    if (found) return { written: found.written, line: line.trim() };
  }
  return undefined;
}

function checkJson(path: string, content: string, scope: Scope): void {
  const values = Object.fromEntries(findPlaceholders(content).map(({ name }) => [name, ""]));
  try {
    JSON.parse(expandFiles({ [path]: content }, values)[path]!);
  } catch (error) {
    if (error instanceof SyntaxError)
      scope.warn(`This is not valid JSON (${error.message}). A mapping here is written as JSON for you.`);
  }
}
