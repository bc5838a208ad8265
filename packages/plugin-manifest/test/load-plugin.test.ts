import { execFileSync } from "node:child_process";
import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { loadPlugin, loadPolicy, ManifestError, readPlugin, scanPluginFolder } from "../src/index.ts";
import { fixture, writeFolder } from "./helpers.ts";

const agent = "name: a\nruntime: harness:goose\n";
const harness =
  "harnesses:\n  - name: h\n    protocol: acp\n    command: [x]\n    acp:\n      formats: [openai-chat]\n";
const hook = 'hooks:\n  - name: h\n    tools: ["*"]\n';

async function refusal(folder: string): Promise<string> {
  const error: unknown = await loadPlugin(folder).catch((error: unknown) => error);
  expect(error).toBeInstanceOf(ManifestError);
  return (error as ManifestError).message.replaceAll(`${folder}/`, "");
}

const withManifest = (text: string | Buffer) => writeFolder({ "oz0-plugin.yaml": text });
const withAgent = (text: string) => writeFolder({ "oz0-plugin.yaml": "", "agents/a.yaml": text });

test("the documented agent and harness load as they stand", async () => {
  const plugin = await loadPlugin(fixture("spec"));
  expect(plugin.name).toBe("spec");
  expect(plugin.agents[0]).toMatchObject({
    model: { use: "coding" },
    instructions: "Make small changes.\nRun the tests after each.\n",
    limits: { max_steps: 40, timeout: 1_800_000 },
    harness: { requires_approval: ["execute"], config: {} },
    sandbox: { network: [], read: [] },
  });
  expect(plugin.harnesses[0]!.acp).toMatchObject({ auth: "api-key", env: { MY_AGENT_MODEL: "${model}" } });
});

test("every field loads, as plain JSON", async () => {
  const plugin = await loadPlugin(fixture("full"));
  expect(JSON.parse(JSON.stringify(plugin))).toStrictEqual(plugin);
  const [npm, archive] = plugin.harnesses;
  expect(npm!.acp.env).toEqual({
    VERSION: "1.10",
    NO_BROWSER: "1",
    TRUST: "true",
    CONFIG: { models: { "${model}": { context: 128000 } } },
  });
  expect(npm!.acp.mask).toEqual([
    { path: ".agent", folder: true },
    { path: ".mcp.json", folder: false },
    { path: "agent.json", folder: false, content: "{}" },
  ]);
  expect(npm!.acp.calls).toMatchObject({ tools: [{ when: { title: "shell.*" }, kind: "execute" }] });
  expect(archive!.acp.calls).toEqual({ output: ["_meta.output"] });
  expect(archive!.binaries!["linux/amd64"]!.sha256).toBe("1".padStart(64, "0"));
  expect(plugin.agents.map(({ harness }) => harness.config)).toEqual([{ effort: "1.10", fast: true }, {}]);
  expect(plugin.agents[1]!.limits).toEqual({ max_steps: 40, timeout: 5_400_000, max_cost: 2.5 });
});

describe("files as people save them", () => {
  test.for<[string, (text: string) => string | Buffer]>([
    ["a byte-order mark", (text) => `\ufeff${text}`],
    ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
    ["UTF-16 LE", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
    ["UTF-16 BE", (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
  ])("%s changes nothing", async ([, save]) => {
    const clean = fixture("full");
    const files = scanPluginFolder(clean).files.map(
      ({ path }) => [path, save(readFileSync(join(clean, path), "utf8"))] as const,
    );
    expect(await loadPlugin(writeFolder(Object.fromEntries(files)))).toEqual(await loadPlugin(clean));
  });

  test.for(["", "# nothing yet\n", "---\n", "description:\nhooks:\ntools:\n", "---\nhooks: []\n---\n"])(
    "%j is an empty manifest",
    async (text) => {
      expect(await loadPlugin(writeFolder({ "oz0-plugin.yml": text }))).toMatchObject({
        name: "acme",
        hooks: [],
        tools: [],
      });
    },
  );

  test.for(["1.10", "010", "0x1F", "1e3", "True", "null", "", ".inf", "12345678901234567890123"])(
    "the variable %j stays as typed",
    async (typed) => {
      const plugin = await loadPlugin(withManifest(`${harness}      env:\n        V: ${typed}\n`));
      expect(plugin.harnesses[0]!.acp.env).toEqual({ V: typed });
    },
  );

  test("quoted numbers, yes for true, anchors and merges", async () => {
    const plugin = await loadPlugin(
      writeFolder({
        "oz0-plugin.yaml":
          "tools:\n  - &t { name: a, description: d, command: [sleep, 1.0], read_only: yes }\n  - { name: b, <<: *t }\n",
        "agents/a.yaml": `${agent}limits: { max_steps: "40" }`,
        "agents/._a.yaml": "\0",
      }),
    );
    expect(plugin.tools[1]).toMatchObject({ name: "b", command: ["sleep", "1.0"], read_only: true });
    expect(plugin.agents[0]!.limits.max_steps).toBe(40);
  });

  test("backups and a folder named Agents change nothing, and any other file that is not read is named", async () => {
    const [left, unread] = [
      ["a.yaml~", "#a.yaml#", "a.yaml.bak", "a.yaml.orig", ".a.yaml.swp", "a.md", "Thumbs.db"],
      ["b", "b.yaml.txt", "b.ymal", "team/b.yaml"],
    ];
    const files = ["a.YML", ...left, ...unread].map((name) => [`Agents/${name}`, agent]);
    const { plugin, problems } = await readPlugin(
      writeFolder({ "oz0-plugin.yaml": "", ...Object.fromEntries(files) }),
    );
    expect(plugin.agents).toHaveLength(1);
    expect(problems.map(({ file }) => file.split("/").at(-1))).toEqual(["b", "b.yaml.txt", "b.ymal", "team"]);
  });

  test("text that a # cuts short is a warning, and a comment is none", async () => {
    const routine = "name: r # daily\nagent: a\n#cwd: /srv\ninput: Fix issue #12 and close it\n";
    const { problems } = await readPlugin(writeFolder({ "oz0-plugin.yaml": "", "routines/r.yaml": routine }));
    expect(problems).toMatchObject([{ line: 4, column: 18, severity: "warning" }]);
  });

  test("a folder's name becomes a valid plugin name", async () => {
    expect((await loadPlugin(withManifest(""), { defaultName: ".my plugin.v2" })).name).toBe("my_plugin_v2");
  });
});

describe("a pin", () => {
  const pinning = (pin: string) => withManifest(`${harness}    package: ${pin}\n`);

  test.for(["npm:@a/b-c@1.2.3-rc.1", "pypi:a_b==2024.1rc2", "pypi:a[acp,b]==1.10"])(
    "may be %s",
    async (pin) => {
      expect((await loadPlugin(pinning(pin))).harnesses[0]!.package).toBe(pin);
    },
  );

  test.for([
    "a@1.2.3",
    "npm:a",
    "npm:a@latest",
    "npm:a@1.2",
    "npm:a@~1.2.3",
    "npm:-a@1.2.3",
    "npm:../a@1.2.3",
    "pypi:a>=1",
    "pypi:a==1.*",
    "PyPI:a==1",
  ])("is not %s", async (pin) => {
    expect(await refusal(pinning(pin))).toContain("must pin one exact version");
  });
});

describe("mistakes", () => {
  test("are all listed, in order, each at its place", async () => {
    const folder = writeFolder({
      "oz0-plugin.yaml": `${harness}      asks: [edit, exectue]\n      calls: { tool: [] }\n    pakage: x\n`,
      "agents/a.yaml": `${agent}instructions: prompts/b.md\nlimits:\n  timeout: 30\n`,
      "agents/b.yaml": agent,
      "prompts/a.md": "",
      "routines/r.yaml": "name: r\ninput: go",
    });
    expect((await refusal(folder)).split("\n")).toEqual([
      'agents/a.yaml:3:15: error: "prompts/b.md" does not exist. Did you mean "prompts/a.md"?',
      'agents/a.yaml:5:12: error: limits.timeout must be a duration with its unit, such as 30s, 5m or 1h30m, not "30".',
      'agents/b.yaml:1:7: error: The name "a" is taken, at agents/a.yaml:1. Choose another.',
      'oz0-plugin.yaml:7:20: error: harnesses[0].acp.asks[1] cannot be "exectue". Did you mean "execute"?',
      'oz0-plugin.yaml:8:16: error: harnesses[0].acp.calls.tool is not a known key. Did you mean "tools"?',
      'oz0-plugin.yaml:9:5: error: harnesses[0].pakage is not a known key. Did you mean "package"?',
      "routines/r.yaml:1:1: error: agent is missing.",
    ]);
  });

  test.for<[string | Buffer, RegExp]>([
    ["hooks:\n\t- name: a\n", /^oz0-plugin.yaml:2:1: .*Replace the tabs with spaces\.$/],
    ["hooks:\n  - tools: [*.edit]\n", /2:13: .*YAML alias.*"quotes"/],
    ["tools:\n  - command: [node, ${plugin}/a.js]\n", /2:\d+: .*not valid YAML.*"quotes"/],
    ["```yaml\nname: a\n```\n", /1:1: .*Markdown fence/],
    ["name:\u00a0a\nhooks: []\n", /1:1: .*no-break space/],
    ["hooks:\n  - tools: [“*.edit”]\n", /2:13: .*curly quotes/],
    ["hooks:\n  - tools: [goose.{edit,move}]\n", /2:\d+: .*not valid YAML.*"quotes"/],
    ["name:a\nhooks: []\n", /1:1: .*space after its colon/],
    ["<<<<<<< HEAD\nname: a\n=======\n", /1:1: .*merge conflict/],
    [
      "tools: [{ name: t, description: d, command: [t], input: { type: object, properties: { a: { type: strng, required: true } } } }]",
      /1:98: .*Did you mean "string"\?\n.*a.required must be a list/,
    ],
    ["name: a\nname: b\n", /2:1: .*"name" stands twice/],
    ["name: a\n---\nname: b\n", /3:1: .*second YAML document/],
    ["name: !include a\n", /1:7: .*Unresolved tag/],
    ["- a\n", /The file must be a mapping of keys to values, not a list/],
    ["__proto__: {}\n", /cannot be a key/],
    ['"a\\e[2J": 1\n', /a\\u\{1b\}\[2J is not a known key/],
    [Buffer.from("name: a\ndescription: café", "latin1"), /not UTF-8 text \(line 2\)/],
    [`${harness}    package: npm:x@^1.2.3\n`, /7:14: .*must pin one exact version/],
    [`${harness}    package: { linux/x64: "npm:x@1.2.3" }\n`, /7:16: .*Did you mean "linux\/a(md|rm)64"/],
    [`${harness}    package: pypi:x==1.0\n    lock: l.json\n`, /lock is only for an npm package/],
    [`${harness}    package: npm:x@1.0.0\n    lock: l.json\n`, /8:11: .*"l.json" does not exist/],
    [
      `${harness}    binaries: { linux/amd64: { url: "https://a/b.rar", sha256: abc } }\n`,
      /\.zip archive\.\n.*64 hexadecimal/,
    ],
    [`${harness}      files: { ../x: y }\n`, /7:16: .*must be a relative path/],
    [`${harness}      mask: [/etc/]\n`, /must be a relative path/],
    [`${harness}      mask: [{ path: a/, content: x }]\n`, /content is only for a file/],
    [`${harness}      env: { A: [b] }\n`, /must be text or a mapping of keys to values, not a list/],
    [`${harness}      calls: ../calls.yaml\n`, /7:14: .*"..\/calls.yaml" does not exist/],
    [hook, /2:5: .*needs a decision/],
    [`${hook}    decision: aprove\n`, /^[^\n]*Did you mean "approve"\?$/],
    [`${hook}    decision: approve\n    match:\n`, /match has no value/],
    [`${hook}    decision: approve\n    match: {}\n`, /needs command or paths/],
    [`${hook}    decision: approve\n    command: [npm test]\n`, /put it under match/],
    ["mcp_servers: [{ name: a }]", /either a command or a url/],
  ])("manifest %#", async ([text, expected]) => {
    expect(await refusal(withManifest(text))).toMatch(expected);
  });

  test.for<[string, RegExp]>([
    ["harness:\n  tools:\n", /harness.tools has no value/],
    ["limits: { max_cost: }", /max_cost has no value/],
    ["limits: { max_cost: .inf }", /must be a number/],
    ["limits: { max_cost: 0 }", /more than 0/],
    ["limits: { max_steps: 1.5 }", /whole number/],
    ["limits: { timeout: 30d }", /between 1ms and 24d/],
    ["limits: { timeout: 1 month }", /must be a duration/],
    ["model: { primary: a/b, use: c }", /cannot stand beside primary/],
    ['sandbox: { network: ["https://a.com"] }', /no scheme or path/],
    ["instructions: ../secret.md", /must be a relative path/],
    ["instructions: Be brief.", /names a file/],
    ["instructions: agents", /not a regular file/],
  ])("agent %j", async ([text, expected]) => {
    expect(await refusal(withAgent(agent + text))).toMatch(expected);
  });

  test("a folder that is missing, or is no plugin", async () => {
    const folder = writeFolder({});
    expect(await refusal(folder)).toContain("holds no oz0-plugin.yaml");
    expect(await refusal(join(folder, "gone"))).toContain("This folder does not exist.");
    expect(await refusal(writeFolder({ "oz0-plugin.yaml": "", "oz0-plugin.yml": "" }))).toContain("Keep one");
  });
});

describe("bounds", () => {
  test.for([
    ["p.md", "secret.yaml"],
    ["agents/b.yaml", "secret.yaml"],
    ["routines", ""],
  ] as const)("a link at %s that leads outside is not read", async ([link, target]) => {
    const folder = withAgent(link === "p.md" ? `${agent}instructions: p.md` : agent);
    writeFileSync(join(folder, "../secret.yaml"), "hunter2: 1");
    symlinkSync(join(folder, "..", target), join(folder, link));
    const message = await refusal(folder);
    expect(message).toContain("leads outside");
    expect(message).not.toContain("hunter2");
  });

  test("a pipe is refused, not waited on", async () => {
    const folder = writeFolder({});
    execFileSync("mkfifo", [join(folder, "oz0-plugin.yaml")]);
    expect(await refusal(folder)).toContain("not a regular file");
  });

  const laughs = Array.from(
    { length: 12 },
    (_, level) => `a${level + 1}: &a${level + 1} [${`*a${level},`.repeat(9)}]`,
  );
  test.for<[string, string, RegExp]>([
    ["size", "#".repeat(600_000), /larger than 512 KiB/],
    ["nesting", `a: ${"[".repeat(40)}${"]".repeat(40)}`, /nested more than 32/],
    ["nesting past the stack", `a: ${"[".repeat(20_000)}${"]".repeat(20_000)}`, /nested more than 32/],
    ["an alias that holds itself", "a: &a [*a, *a]", /nested more than 32/],
    ["aliases", `a0: &a0 lol\n${laughs.join("\n")}`, /more than 20000 values/],
    [
      "aliases of long text",
      `a: &a ${"x".repeat(90_000)}\nb: [${"*a,".repeat(30)}]`,
      /expand to more than 2 MiB/,
    ],
    ["tokens", `hooks: [${"1,".repeat(200_000)}]`, /1:1: .*more than 20000 values/],
  ])("%s", async ([, text, expected]) => {
    expect(await refusal(withManifest(text))).toMatch(expected);
  });

  test("any edit of a manifest gives a plugin or problems that lie within the file", async () => {
    const text = readFileSync(fixture("full/oz0-plugin.yaml"), "utf8");
    const folder = writeFolder({});
    const insertion = fc.constantFrom(
      "",
      ":",
      "\n",
      "- ",
      "[",
      "{",
      "}",
      "&a ",
      "*a",
      "? ",
      "<<: ",
      "!!set ",
      '"',
      "null",
      "1",
      "\t",
      "|",
      "#",
      ",",
    );
    const edit = fc.tuple(fc.nat(text.length), fc.nat(30), insertion);
    await fc.assert(
      fc.asyncProperty(fc.array(edit, { minLength: 1, maxLength: 3 }), async (edits) => {
        const edited = edits.reduce(
          (soFar, [at, cut, added]) => soFar.slice(0, at) + added + soFar.slice(at + cut),
          text,
        );
        writeFileSync(join(folder, "oz0-plugin.yaml"), edited);
        for (const { line, message } of (await readPlugin(folder)).problems) {
          expect(line).toBeLessThanOrEqual(edited.split("\n").length);
          expect(message).not.toMatch(/undefined|Invalid input|\[object/);
        }
      }),
      { numRuns: 300 },
    );
  });
});

describe("a tool policy", () => {
  const load = (text: string) => loadPolicy(join(writeFolder({ "policy.yaml": text }), "policy.yaml"));

  test("loads", () => {
    expect(load('\ufeffdeny: ["*.fetch"]\r\nrequires_approval:\r\n')).toEqual({
      deny: ["*.fetch"],
      requires_approval: [],
    });
    expect(load("allow: [goose.*]").allow).toEqual(["goose.*"]);
  });

  test.for<[string, RegExp]>([
    ["allow:\n  # - goose.read\n", /1:1: .*allow (has no value|cannot be empty)/],
    ["", /This file is empty/],
    ["allow: []", /cannot be empty/],
    ["deny: [goose.read, 'a b']", /1:20: .*one name or glob/],
    ["deny: ['!goose.read']", /no leading !/],
    ["require_approval: []", /Did you mean "requires_approval"/],
  ])("refuses %j", ([text, expected]) => {
    expect(() => load(text)).toThrow(expected);
  });

  test("names a missing file", () => {
    expect(() => loadPolicy("gone.yaml")).toThrow("gone.yaml:1:1: error: This file does not exist.");
  });
});
