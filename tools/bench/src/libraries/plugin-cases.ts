import assert from "node:assert/strict";
import { join } from "node:path";
import * as lint from "@oz0/plugin-lint";
import * as manifest from "@oz0/plugin-manifest";
import { readDuration } from "@oz0/plugin-manifest/duration";
import { writePlugin } from "../suites/lint.ts";
import { type Cases, list, on, onList, onText, repeatedly, writeFolder } from "./case.ts";

const values = { job: "job_1", model: 'a "model"' };
const template = "Use ${model} for ${job}, and $${this}. ";
const plugin = (scale: number) => writePlugin(10 * scale);
const problem = (index: number): manifest.Problem => ({
  file: `agents/${index % 97}.yaml`,
  line: index,
  column: 1,
  severity: "error",
  message: "Wrong.",
});

export const pluginCases: Cases = {
  "plugin-manifest": {
    "loadPlugin, readPlugin: agents": on(plugin, manifest.loadPlugin),
    "readPlugin: unknown keys": on(
      (scale) =>
        writeFolder([["oz0-plugin.yaml", list(200 * scale, (index) => `hook${index}: 1\n`).join("")]]),
      manifest.readPlugin,
    ),
    "loadPolicy, readPolicy": on(writePolicy, manifest.loadPolicy),
    scanPluginFolder: on(plugin, manifest.scanPluginFolder),
    didYouMean: onList(
      200,
      (index) => `agent-${index}`,
      (known) => manifest.didYouMean("agnet-x", known),
    ),
    "expandText, findPlaceholders": onText(template, 100, (text) => [
      manifest.expandText(text, values),
      manifest.findPlaceholders(text),
    ]),
    "findPlaceholders: never closed": onText("${a", 1000, manifest.findPlaceholders),
    expandCommand: onList(
      100,
      () => template,
      (words) => manifest.expandCommand(words, values),
    ),
    "expandEnv, expandFiles, expandJson, safeQuotes": on(
      (scale) => Object.fromEntries(list(50 * scale, (index) => [`${index}.json`, template])),
      (texts) => [
        manifest.expandEnv(texts, values),
        manifest.expandFiles(texts, values),
        manifest.expandJson(texts, values),
      ],
    ),
    "formatProblem, sortProblems": onList(200, problem, (found) =>
      manifest.sortProblems([...found]).map(manifest.formatProblem),
    ),
    hasErrors: onList(
      200,
      (index) => ({ ...problem(index), severity: "warning" as const }),
      manifest.hasErrors,
    ),
    "parseGitUrl, whyNotRepo": onText("a:", 90, (text) => manifest.whyNotRepo(`https://${text}`, true)),
    "expandBranch, whyNotBranch": onText("${job}/", 4, manifest.whyNotBranch),
    "readDuration, toPluginName": onText("1-", 100, (text) => [
      readDuration(text),
      manifest.toPluginName(text),
    ]),
    "asksAbout, harnessNameOf, listsCapability, sessionFiles, sessionKinds, sessionMode, whyCannotAsk":
      async (scale) => {
        const { agents, harnesses } = await manifest.loadPlugin(plugin(scale));
        const harness = harnesses[0]!;
        return () =>
          agents.map((agent) => [
            manifest.harnessNameOf(agent),
            manifest.listsCapability(harness.acp.declines, "terminal"),
            manifest.sessionFiles(agent, harness),
            manifest.whyCannotAsk(agent, harness),
          ]);
      },
  },
  "plugin-lint": {
    "lintPlugin: agents": on(plugin, async (folder) =>
      assert.deepEqual((await lint.lintPlugin(folder)).findings, []),
    ),
    "formatProblem, lintPlugin: tools, each with a hook": on(writeTools, async (folder) =>
      (await lint.lintPlugin(folder)).findings.map(lint.formatProblem),
    ),
    "lintPolicy: globs that match nothing": on(writePolicy, (file) => lint.lintPolicy(file, [])),
    starterFiles: repeatedly(() => lint.starterFiles("acme")),
  },
};

function writePolicy(scale: number): string {
  const globs = list(50 * scale, (index) => `  - acme.tool_${index}*\n`);
  return join(writeFolder([["policy.yaml", `deny:\n${globs.join("")}`]]), "policy.yaml");
}

function writeTools(scale: number): string {
  const names = list(50 * scale, (index) => `tool_${index}`);
  const tools = names.map((name) => ({ name, description: "Works.", command: ["true"] }));
  const hooks = names.map((name) => ({ name, tools: [`acme.${name}`], decision: "ask" }));
  return writeFolder([["oz0-plugin.yaml", JSON.stringify({ name: "acme", tools, hooks })]]);
}
