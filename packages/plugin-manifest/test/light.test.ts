import { chmodSync, renameSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { runInNewContext } from "node:vm";
import { build } from "esbuild";
import fc from "fast-check";
import { parse as parseToml } from "smol-toml";
import { describe, expect, test } from "vitest";
import { parse as parseYaml } from "yaml";
import { loadPlugin } from "../src/index.ts";
import {
  expandCommand,
  expandEnv,
  expandFiles,
  expandText,
  listsCapability,
  scanPluginFolder,
  sessionKinds,
  whyCannotAsk,
} from "../src/light/index.ts";
import { fixture, writeFolder } from "./helpers.ts";

test("the light entry imports no library", async () => {
  const entry = fileURLToPath(new URL("../src/light/index.ts", import.meta.url));
  const { metafile } = await build({
    entryPoints: [entry],
    bundle: true,
    platform: "node",
    write: false,
    metafile: true,
  });
  expect(Object.keys(metafile.inputs).filter((path) => !path.includes("src/light/"))).toEqual([]);
});

describe("placeholders", () => {
  test("are expanded once", () => {
    expect(expandCommand(["--m=${model}", "${job}${job}"], { model: "${job} $& $1", job: "j" })).toEqual([
      "--m=${job} $& $1",
      "jj",
    ]);
  });

  test("$${ is a literal ${, and a lone $ is text", () => {
    expect(expandText("$${HOME} $HOME $$ ${job}", { job: "j" })).toBe("${HOME} $HOME $$ j");
  });

  test.for(["${modle}", "${job", "${constructor}", "${}"])("%s is refused", (text) => {
    expect(() => expandText(text, { job: "j" })).toThrow("has no value");
  });

  const awkward = fc.constantFrom(
    '"',
    "'",
    "`",
    "\\",
    "${job}",
    "$",
    "{",
    "\n",
    "\0",
    "\x7f",
    "\x85",
    "\u2028",
    "\ufeff",
    "#",
    " ",
  );
  const anyValue = fc.string({
    unit: fc.oneof(awkward, fc.string({ unit: "binary", minLength: 1, maxLength: 1 })),
  });

  test.for<[string, string, (text: string) => unknown]>([
    ["a.json", '{"v":"${model}"}', JSON.parse],
    ["a.toml", 'v = "${model}"', parseToml],
    ["a.yml", 'v: "${model}"', parseYaml],
    ["double.js", '({v: "${model}"})', runInNewContext],
    ["single.mjs", "({v: '${model}'})", runInNewContext],
    ["template.cjs", "({v: `${model}`})", runInNewContext],
    ["a.txt", "${model}", (v) => ({ v })],
  ])("any value in %s reads back as itself", ([path, content, parse]) => {
    fc.assert(
      fc.property(anyValue, (model) => {
        expect(parse(expandFiles({ [path]: content }, { model })[path]!)).toEqual({ v: model });
      }),
    );
  });

  test("a mapping becomes JSON, with its keys expanded too", () => {
    const { CONFIG } = expandEnv({ CONFIG: { "${model}": ["${model}", 1, null] } }, { model: 'a"b' });
    expect(JSON.parse(CONFIG!)).toEqual({ 'a"b': ['a"b', 1, null] });
  });
});

describe("a session", async () => {
  const { agents, harnesses } = await loadPlugin(fixture("full"));
  const [asksAll, asksSome] = [harnesses[0]!, harnesses[1]!];
  const agent = (harness: object) => ({
    ...agents[1]!,
    harness: { requires_approval: [], config: {}, ...harness },
  });

  test("gets the agent's kinds, else the harness's, else all but switch_mode", () => {
    expect(sessionKinds(agent({ tools: [] }), { ...asksAll, tools: ["read"] })).toEqual([]);
    expect(sessionKinds(agent({}), { ...asksAll, tools: ["read"] })).toEqual(["read"]);
    expect(sessionKinds(agent({}), asksAll).join(" ")).toBe(
      "read edit delete move search execute think fetch other",
    );
  });

  test("is sure to ask only with every kind covered, the pinned mode and no config", () => {
    expect(whyCannotAsk(agent({ mode: "approve" }), asksAll)).toBeUndefined();
    expect(whyCannotAsk(agent({ tools: ["edit"] }), asksSome)).toBeUndefined();
    expect(whyCannotAsk(agent({ tools: ["edit", "read"] }), asksSome)).toContain(
      "kind read (reads without asking)",
    );
    expect(whyCannotAsk(agent({ mode: "auto" }), asksAll)).toContain("harness.mode");
    expect(whyCannotAsk(agent({ config: { a: "b" } }), asksAll)).toContain("harness.config");
  });

  test("fs stands for reading and writing, not for terminals", () => {
    expect(listsCapability(["fs"], "fs.write")).toBe(true);
    expect(listsCapability(["fs"], "terminal")).toBe(false);
    expect(listsCapability(["fs.read"], "fs.write")).toBe(false);
  });
});

describe("a snapshot", () => {
  const files = { "b.txt": "b", "a/c.txt": "c" };

  test("is the same wherever the folder is, and leaves out .git", () => {
    const scan = scanPluginFolder(writeFolder({ ...files, ".git/HEAD": "x" }));
    expect(scan).toEqual(scanPluginFolder(writeFolder(files)));
    expect(scan.files.map(({ path }) => path)).toEqual(["a/c.txt", "b.txt"]);
  });

  test.for<[string, (file: string) => void]>([
    ["content", (file) => writeFileSync(file, "B")],
    ["a name", (file) => renameSync(file, `${file}2`)],
    ["an execute bit", (file) => chmodSync(file, 0o755)],
    ["a link", (file) => symlinkSync("a/c.txt", `${file}2`)],
  ])("changes with %s", ([, change]) => {
    const folder = writeFolder(files);
    const before = scanPluginFolder(folder).hash;
    change(join(folder, "b.txt"));
    expect(scanPluginFolder(folder).hash).not.toBe(before);
  });

  test.for(["/", "..", "../acme/b.txt", "gone", "a/../.."])("refuses a link to %s", (target) => {
    const folder = writeFolder(files);
    symlinkSync(target, join(folder, "link"));
    expect(() => scanPluginFolder(folder)).toThrow(/link:1:1: .*leads outside/);
  });
});
