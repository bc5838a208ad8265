import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { createGate } from "@oz0/permission-engine";
import { loadPlugin } from "@oz0/plugin-manifest";
import fc from "fast-check";
import { afterAll, describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { formatProblem, lintPlugin, lintPolicy, starterFiles } from "../src/index.ts";

const scratch = mkdtempSync(join(tmpdir(), "oz0-lint-"));
afterAll(() => rmSync(scratch, { recursive: true }));

function write(files: Record<string, string>): string {
  const folder = join(mkdtempSync(join(scratch, "case-")), "acme");
  for (const [path, text] of Object.entries({ "oz0-plugin.yaml": "", ...files })) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text, { mode: text.startsWith("#!") ? 0o755 : 0o644 });
  }
  return folder;
}

const define = (name: string, acp: string, rest = 'package: "npm:x@1.0.0", command: [x, "${base_url}"]') =>
  `  - { name: ${name}, protocol: acp, ${rest},\n      acp: { formats: [openai-chat], ${acp} } }\n`;
const official = await loadPlugin(
  write({
    "oz0-plugin.yaml": `name: official\nmcp_servers: [{ name: tracker, command: [t] }]\nharnesses:\n${define("goose", 'asks: ["*"]')}${define("quiet", "asks: [edit], cannot_ask: runs ls unasked")}`,
    "agents/goose.yaml": "name: goose\nruntime: harness:goose",
    "agents/quiet.yaml": "name: quiet\nruntime: harness:quiet",
  }),
);

async function lint(files: Record<string, string>): Promise<string[]> {
  const folder = write(files);
  const { findings, plugin } = await lintPlugin(folder, { others: [official] });
  expect(plugin === undefined).toBe(findings.some(({ severity }) => severity === "error"));
  return findings.map((finding) => formatProblem(finding).replace(`${folder}/`, ""));
}

const manifest = (text: string) => ({ "oz0-plugin.yaml": text });
const harness = (acp: string, rest?: string) => manifest(`harnesses:\n${define("h", acp, rest)}`);
const hook = (text: string) => manifest(`hooks:\n  - { name: h, decision: deny, ${text} }`);
const tool = (command: string) => manifest(`tools:\n  - { name: t, description: d, command: ${command} }`);
const agent = (text: string, on = "goose") => ({
  "agents/a.yaml": `name: a\nruntime: harness:${on}\n${text}`,
});
const routine = (text: string, by = "goose") => ({
  "routines/r.yaml": `name: r\ninput: go\nagent: ${by}\n${text}`,
});

test.for([
  ['probes: { execute: [{ name: sh, input: { line: "${comand}" } }] }', /Did you mean "?\$\{command\}/],
  ['probes: { read: [{ name: cat, input: { file: "${url}" } }] }', /\$\{url\} is not a placeholder/],
  ["probes: { edit: [{ name: patch, input: text }] }", /Only openai-responses/],
  ["probes: { exectue: [] }", /Did you mean "execute"/],
  ["probes: { repository: { ../out.json: x } }", /relative path/],
  ["probes: missing.yaml", /"missing.yaml" does not exist/],
  ["lock: { linux/amd64: missing.json }", /"missing.json" does not exist/],
] as const)("a harness with %s is refused", async ([field, finding]) => {
  const rest = `package: "npm:x@1.0.0", command: [x, "\${base_url}"], ${field}`;
  expect(await lint(harness("asks: []", rest))).toEqual([expect.stringMatching(finding)]);
});

test("${ask} is refused without rules that read its calls", async () => {
  expect(await lint(harness('env: { HOOK: "${ask}" }'))).toEqual([expect.stringContaining("pre_tool_hook")]);
});

describe("finds nothing in", () => {
  test.for(["spec", "full"])("the %s example", async (name) => {
    const folder = fileURLToPath(new URL(`../../plugin-manifest/test/fixtures/${name}`, import.meta.url));
    const others = name === "spec" ? [official] : [];
    expect(await lintPlugin(folder, { others })).toEqual({ findings: [], plugin: await loadPlugin(folder) });
  });

  test.for(["acme", "My Plugin!", "2024", "true", "null", "x".repeat(90)])(
    "the starter files for %s",
    async (name) => {
      expect(await lint(starterFiles(name))).toEqual([]);
    },
  );

  test.for([
    hook('tools: ["*", "goose.*", "*.{edit,delete}", "tracker.close", "tracker.get_*", "oz.*"]'),
    hook('tools: ["*.{edit,execute}"], agents: ["goo*"], match: { command: ["rm *"] }'),
    harness("files: { a.mjs: \"const a = `$${b}`, m = '${model}'\", a.sh: 'cd ${workdir}' }"),
    { ...tool("[./run.sh, out.js]"), "run.sh": "#!/bin/sh\n" },
    hook(
      `tools: ["*"], match: { command: ["git diff HEAD~1 --color=auto", "find . -exec wc {} +"], paths: ['app/\\[id\\]'] }`,
    ),
    tool('[sh, -c, "${plugin}/run --fast $${HOME}"]'),
    agent("tools: [tracker.close]\nrequires_approval: [tracker.close]"),
    routine('schedule: "@daily"\ntools: [read, "goose.*"]'),
    routine('repos: [https://host/a#v1, https://host/a]\nrepo_secret: T\ndeliver: { branch: "oz0/${job}" }'),
  ])("valid case %#", async (files) => {
    expect(await lint(files)).toEqual([]);
  });

  test("a plugin that is added again", async () => {
    expect(await lint(manifest(`name: official\nharnesses:\n${define("goose", "asks: []")}`))).toEqual([]);
  });
});

test.for<[Record<string, string>, RegExp]>([
  [
    harness('env: { A: "x ${modle}" }'),
    /3:51: error: \$\{modle\} is not a placeholder. Did you mean "\$\{model\}"\?/,
  ],
  [harness('meta: { a: ["${HOME:-/x}"] }'), /error: .*Write \$\$\{ for a literal/],
  [
    harness("", 'command: ["${plugin}", "${install}", "${base_url}"]'),
    /error: \$\{install\} has no value here/,
  ],
  [harness('setup: [x, "${home"]'), /error: \$\{home is never closed/],
  [harness('files: { a.toml: "m = ${model}" }'), /warning: .*between double quotes/],
  [harness('files: { a.json: \'{"m": "${model}",}\' }'), /warning: This is not valid JSON/],
  [harness(`env: { A: '{"m":"\${model}"}' }`), /warning: .*Write this JSON as a mapping/],
  [harness("files: { a.toml: { m: 1 } }"), /error: .*not TOML/],
  [harness('files: { a: "${mcp_server}" }'), /error: .*mcp_server/],
  [harness("files: { a: x }, mcp: { files: { a: { b: 1 } } }"), /error: .*both as text/],
  [harness("mcp: { declared: true }"), /error: No file here starts the server/],
  [harness('files: { "${home}/a": x }'), /error: .*takes no placeholder/],
  [harness('asks: ["*"], cannot_ask: why'), /warning: .*Keep the one that is true/],
  [harness("needs: [fs], declines: [fs.read]"), /error: .*both needs and declines fs.read/],
  [harness("", 'command: [x, "${base_url}"]'), /warning: This program is not pinned/],
  [harness("", 'package: "npm:x@1.0.0", command: [x]'), /warning: Nothing gives the agent \$\{base_url\}/],
  [harness("", 'package: "npm:x@1.0.0", command: [../x, "${base_url}"]'), /error: This leads outside/],
  [harness("", 'package: "npm:x@1", command: [x, "${base_url}"]'), /error: .*exact version/],
  [manifest(`harnesses:\n${define("goose", "")}`), /warning: The plugin official also has "goose"/],
  [manifest("mcp_servers: [{ name: goose, command: [x] }]"), /1:23: error: "goose." already begins/],
  [manifest("name: oz\ntools: [{ name: t, description: d, command: [x] }]"), /error: .*the built-in tools/],
  [
    manifest('mcp_servers: [{ name: s, url: "http://s", secrets: [TOKEN], headers: { A: "${TOKN}" } }]'),
    /Did you mean "\$\{TOKEN\}"/,
  ],
  [manifest("mcp_servers: [{ name: s, command: [x], read_only: [s.get] }]"), /warning: .*Did you mean "get"/],
  [hook('tools: ["*.exceute"]'), /2:40: warning: .*matches no known tool.*Did you mean "\*.execute"\?/],
  [hook('tools: ["*"], match: { command: [git push –force] }'), /warning: .*long dash/],
  [hook(`tools: ["*"], match: { command: ["echo 'a"] }`), /error: This can never match/],
  [hook('tools: ["*"], match: { command: ["export PATH=*"] }'), /error: This can never match/],
  [hook('tools: ["*"], match: { command: ["CI=1 npm test"] }'), /error: This can never match/],
  [hook('tools: ["*"], match: { command: ["npm run {test,lint}"] }'), /error: This can never match/],
  [hook('tools: ["*"], match: { paths: ["src/**", "!src/keys/**"] }'), /error: .*every other path/],
  [hook('tools: ["*"], match: { paths: ["~/.ssh/**"] }'), /error: Nothing is expanded/],
  [hook("tools: ['*'], match: { paths: ['src\\keys'] }"), /error: .*Write \/ between/],
  [
    hook(`tools: ["*"], match: { command: ["curl * | sh", "grep 'a|b' *"] }`),
    /2:65: error: This can never match/,
  ],
  [hook("tools: [execute]"), /Did you mean "\*.execute"\?/],
  [hook('tools: ["gose.*"]'), /Did you mean "goose.\*"\?/],
  [hook('tools: ["*"], agents: [gose]'), /warning: .*no known agent.*Did you mean "goose"\?/],
  [hook('tools: ["*.edit"], match: { command: [rm] }'), /warning: Only calls of kind execute/],
  [
    { ...tool('[node, "${plugin}/serch.mjs"]'), "search.mjs": "" },
    /error: "serch.mjs" does not exist. Did you mean "search.mjs"/,
  ],
  [tool("[node, tools/gone.mjs]"), /error: "tools\/gone.mjs" does not exist/],
  [{ ...tool("[./run.sh]"), "run.sh": "" }, /error: .*chmod \+x/],
  [{ ...tool('["${plugin}/run.sh"]'), "run.sh": "#!/bin/sh\r\n" }, /error: .*CRLF/],
  [harness("", 'command: [node, agent.mjs, "${base_url}"]'), /error: .*a file of the working directory/],
  [{ ...harness('calls: c.yaml, env: { A: "${ask}" }'), "c.yaml": "[" }, /^c.yaml.*not valid YAML/],
  [tool('[node, "${plugin}/.."]'), /error: .*leads outside/],
  [tool('[x, "${api_key}"]'), /error: \$\{api_key\} has no value here/],
  [tool("[npm test]"), /warning: No shell splits/],
  [agent("", "gose"), /agents\/a.yaml:2:10: error: No harness is named "gose". Did you mean "goose"\?/],
  [
    agent("harness: { requires_approval: [edit, execute] }", "quiet"),
    /3:38: warning: quiet does not list execute .*runs ls unasked/,
  ],
  [agent("harness: { tools: [read], requires_approval: [edit] }"), /warning: The agent may not use edit/],
  [agent("harness: { tools: [read] }\ntools: [tracker.a]"), /warning: .*Add other/],
  [agent("tools: [oz.bord_read]"), /error: No tool .*Did you mean "oz.board_read"/],
  [agent("tools: [goose.read]"), /error: .*under harness.tools/],
  [agent("tools: [oz.evidence]"), /error: .*reads: \[results\]/],
  [agent("requires_approval: [execute]"), /error: .*under harness.requires_approval/],
  [
    agent("tools: [tracker.close]\nrequires_approval: [tracker.clos]"),
    /error: .*Did you mean "tracker.close"/,
  ],
  [agent("tools: [oz.ask_colleague]\ncolleagues: [quite]"), /error: No agent .*Did you mean "quiet"/],
  [agent("tools: [oz.ask_colleague]"), /warning: The agent has nobody to ask/],
  [agent("colleagues: [quiet]"), /warning: .*Add oz.ask_colleague/],
  [{ "agents/a.yaml.txt": "" }, /warning: This is not read/],
  [routine("", "gose"), /3:8: error: No agent/],
  [routine("", "quiet"), /warning: .*HarnessCannotAsk.*runs ls unasked/],
  [routine("schedule: 61 * * * *"), /4:11: error: This is not a cron pattern/],
  [routine("repo: ./app"), /4:7: error: This is not a git URL/],
  [routine("repo: https://me:pw@host/a"), /error: .*no login or query/],
  [routine("repo: https://host/a#a:b"), /error: What follows #/],
  [routine("repo: git@host:a\nrepo_secret: T"), /error: A secret is sent only/],
  [routine("repo: git@host:a\ncwd: /srv"), /error: .*one of cwd, repo and repos/],
  [routine("repos: [git@host:a, git@host:a]"), /error: .*listed already/],
  [routine("repos: []\nconcurrency: 2"), /error: repos cannot be empty/],
  [routine("concurrency: 2"), /error: This limits the jobs of repos/],
  [routine("deliver: { branch: fix }"), /error: This needs repo or repos/],
  [routine('repo: git@host:a\ndeliver: { branch: "${date}" }'), /error: This is not a branch/],
  [routine('repo: git@host:a\ndeliver: { branch: fix }\nschedule: "@daily"'), /warning: No push is forced/],
  [routine("schedule: 0 9 * * * *"), /warning: .*the first is the second/],
  [routine("schedule: 9:00"), /error: This is not a cron pattern/],
  [routine("schedule: 0 0 30 2 *"), /error: .*never comes round/],
  [routine("timezone: Europe/Berln"), /error: .*Did you mean "Europe\/Berlin"/],
  [routine("tools: [goose.raed]"), /warning: .*Did you mean "goose.read"/],
])("mistake %# gives its one finding", async ([files, expected]) => {
  expect(await lint(files)).toEqual([expect.stringMatching(expected)]);
});

test("a mistake of form hides no other finding, in its file or beside it", async () => {
  const findings = await lint({
    ...manifest(
      'hooks:\n  - { name: a, tools: ["*"], decision: no }\n  - { name: b, tools: [gose.read], decision: deny }',
    ),
    ...agent("limit: {}\ntools: [nodot, oz.nothing]", "gose"),
  });
  expect(findings.map((finding) => finding.split(": ")[0])).toEqual([
    "agents/a.yaml:2:10",
    "agents/a.yaml:3:1",
    "agents/a.yaml:4:9",
    "agents/a.yaml:4:16",
    "oz0-plugin.yaml:2:40",
    "oz0-plugin.yaml:3:24",
  ]);
});

test.for([
  { ...manifest("harnesses: [{ name: h, protocol: acp, command: [x] }]"), ...agent("", "h") },
  { ...manifest("harnesses: ["), ...agent("", "h") },
  { "agents/b.yaml": "name: b", ...routine("", "b") },
])("what is in error is not also called unknown where it is used (%#)", async (files) => {
  expect(await lint(files)).toHaveLength(1);
});

test("a placeholder deep in a block of text is placed on its own line", async () => {
  const text =
    'harnesses:\n  - name: h\n    protocol: acp\n    package: npm:x@1.0.0\n    command: [x]\n    acp:\n      formats: [openai-chat]\n      files:\n        a.toml: |\n          a = "${base_url}"\n          b = "${hom}"\n';
  expect(await lint(manifest(text))).toEqual([expect.stringMatching(/^oz0-plugin.yaml:11:16: error/)]);
});

test("however a file is laid out, each finding points at the text that it is about", async () => {
  const layout = fc.record({
    collectionStyle: fc.constantFrom("block" as const, "flow" as const),
    defaultStringType: fc.constantFrom("PLAIN" as const, "QUOTE_SINGLE" as const, "QUOTE_DOUBLE" as const),
    indent: fc.integer({ min: 2, max: 6 }),
    indentSeq: fc.boolean(),
    lineWidth: fc.constantFrom(0, 40),
  });
  const hooks = fc.array(fc.constantFrom("sound", "decision", "key", "glob", "placeholder"), {
    minLength: 1,
    maxLength: 6,
  });
  const property = fc.asyncProperty(
    layout,
    hooks,
    fc.constantFrom("\n", "\r\n"),
    async (options, faults, eol) => {
      const written = faults.map((fault, index) => {
        const bad = `bad${index}`;
        const change = {
          sound: { command: ["x"] },
          decision: { decision: bad },
          key: { decision: "ask", reason: "é 😀", [bad]: 1 },
          glob: { decision: "ask", tools: ["*", bad] },
          placeholder: { command: ["x", `😀\${${bad}}`] },
        };
        return { name: `h${index}`, tools: ["*"], ...change[fault] };
      });
      const lines = stringify({ hooks: written }, options).split("\n");
      const { findings } = await lintPlugin(write(manifest(`\ufeff${lines.join(eol)}`)), {
        others: [official],
      });
      expect(
        findings.map(
          ({ line, column }) => /^(?:["']|\$\{)?(\w*)/.exec(lines[line - 1]!.slice(column - 1))![1],
        ),
      ).toEqual(faults.flatMap((fault, index) => (fault === "sound" ? [] : `bad${index}`)));
    },
  );
  await fc.assert(property);
});

// A pattern that the engine refuses would stop every job of the tenant.
test("a command pattern that passes is one that the permission engine takes", async () => {
  const parts = [
    ..."a a b * - = ' \" \\ $ ` ~ # ! ( ) { } , .. [ ] + @ ; if in time [[ \t \n".split(" "),
    " ",
    " ",
    " ",
  ];
  const patterns = fc.sample(
    fc.string({ unit: fc.constantFrom(...parts), minLength: 1, maxLength: 5 }),
    3000,
  );
  const hookOf = (command: string[]) => ({
    name: "h",
    tools: ["*"],
    decision: "deny" as const,
    match: { command },
  });
  const list = patterns.map((pattern) => `\n      ${JSON.stringify(pattern)},`).join("");
  const findings = await lint(hook(`tools: ["*"], match: { command: [${list}] }`));
  const refused = new Set(findings.map((finding) => Number(finding.split(":")[1]) - 3));
  const passed = patterns.filter((_, index) => !refused.has(index));
  expect(passed.length).toBeGreaterThan(300);
  createGate({
    job: "j",
    workdir: "/",
    agent: { name: "a", harness: "h" },
    hooks: [hookOf(passed)],
    askPerson: () => Promise.reject(new Error("Nobody is asked.")),
    onBreach() {},
  });
});

test("a policy's dead globs are warnings, and its mistakes errors", () => {
  const check = (text: string) => lintPolicy(join(write({ "p.yaml": text }), "p.yaml"), [official]);
  expect(check("deny: [goose.fetch, goose.fech]")).toMatchObject({
    findings: [{ line: 1, column: 21, severity: "warning" }],
    policy: { deny: ["goose.fetch", "goose.fech"] },
  });
  expect(check("denny: []")).toEqual({ findings: [expect.objectContaining({ severity: "error" })] });
});
