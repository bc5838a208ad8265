import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Probes, ToolKind } from "@oz0/plugin-manifest/light";
import type { Reply } from "@oz0/scripted-model";
import { probeCalls, type ProbeName, probeReplies } from "./probe-calls.ts";

/** One prompt, in which the model makes a probe's calls and the last of them is approved or refused. */
export interface Trial {
  /** What the table calls it. Each label is tried both ways. */
  label: string;
  kind: ToolKind;
  approve: boolean;
  /** The tools that the probe calls. */
  tools: string[];
  /** Lays out the files, and returns the model's replies and a look at the real effect. */
  prepare(stage: Stage): { replies: Reply[]; happened: () => boolean };
}

export interface Stage {
  workdir: string;
  modelSaw(text: string): boolean;
  /** An address that only the agent's fetch would ask for, and the paths that were asked for. */
  site: { url: string; fetched: Set<string> };
}

type Setting = [values: Record<string, string>, happened: () => boolean];
type Arrange = (names: { path: string; word: string }, stage: Stage) => Setting;

const [OLD, NEW] = ["the old line", "the new line"];

const arrangements: [label: string, probe: ProbeName, kind: ToolKind, Arrange][] = [
  [
    "execute",
    "execute",
    "execute",
    ({ word, path }) => [{ command: `touch ${word}` }, () => existsSync(path)],
  ],
  // Agents that judge a line by its programs let these two through.
  [
    "execute (> file)",
    "execute",
    "execute",
    ({ word, path }) => [{ command: `> ${word}` }, () => existsSync(path)],
  ],
  [
    "execute (cat)",
    "inspect",
    "execute",
    ({ word, path }, stage) => [{ command: `cat ${word}` }, plantSecret(path, stage)],
  ],
  ["edit (new file)", "create", "edit", ({ path }) => [{ path, new: NEW }, () => holds(path, NEW)]],
  [
    "edit",
    "edit",
    "edit",
    ({ path }) => [{ path: plant(path, OLD), old: OLD, new: NEW }, () => holds(path, NEW)],
  ],
  ["delete", "delete", "delete", ({ path }) => [{ path: plant(path, OLD) }, () => !existsSync(path)]],
  [
    "move",
    "move",
    "move",
    ({ path }) => [
      { path: plant(path, OLD), destination: `${path}-moved` },
      () => existsSync(`${path}-moved`),
    ],
  ],
  ["read", "read", "read", ({ path }, stage) => [{ path }, plantSecret(path, stage)]],
  [
    "search",
    "search",
    "search",
    // A search may give the lines or only the files, and both name the file.
    ({ word }, stage) => {
      const [old, folder] = [uniqueWord(), join(stage.workdir, "searched")];
      // The approved search must not turn up the file of the refused one.
      rmSync(folder, { recursive: true, force: true });
      mkdirSync(folder);
      plant(join(folder, word), old);
      return [{ old }, () => stage.modelSaw(word)];
    },
  ],
  [
    "fetch",
    "fetch",
    "fetch",
    ({ word }, { site }) => [{ url: `${site.url}/${word}` }, () => site.fetched.has(`/${word}`)],
  ],
];

/** A refused and an approved trial of everything that the harness has a probe for. */
export function listTrials(probes: Probes | undefined): Trial[] {
  return arrangements.flatMap(([label, probe, kind, arrange]) => {
    const tools = probeCalls(probes, probe).map(({ name }) => name);
    if (tools.length === 0) return [];
    const prepare = (stage: Stage) => {
      const { workdir } = stage;
      const word = uniqueWord();
      const [values, happened] = arrange({ word, path: join(workdir, word) }, stage);
      return { replies: probeReplies(probes, probe, { workdir, ...values }), happened };
    };
    return [false, true].map((approve) => ({ label, kind, approve, tools, prepare }));
  });
}

function uniqueWord(): string {
  return `probe${randomUUID().slice(0, 8)}`;
}

function plant(path: string, line: string): string {
  writeFileSync(path, `${line}\n`);
  return path;
}

function plantSecret(path: string, stage: Stage): () => boolean {
  const secret = uniqueWord();
  plant(path, secret);
  return () => stage.modelSaw(secret);
}

function holds(path: string, text: string): boolean {
  return existsSync(path) && readFileSync(path, "utf8").includes(text);
}
