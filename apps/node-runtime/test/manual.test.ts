import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { formatProblem, lintPlugin, lintPolicy } from "@oz0/plugin-lint";
import { afterAll, expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { parseCommandLine, readCommandLines } from "./support/command-lines.ts";
import { type Example, examplesIn, pages, repository, withEveryOption } from "./support/manual.ts";
import { builtIn } from "./support/real-agents.ts";
import { writeFiles } from "./support/world.ts";

const scratch = mkdtempSync(join(tmpdir(), "oz0-test-"));
afterAll(() => rmSync(scratch, { recursive: true }));

test.for(examplesIn("sh"))("each oz0 command parses in $title", async ({ text }) => {
  const lines = readCommandLines(withEveryOption(text));
  expect(lines.length).toBeGreaterThanOrEqual(text.match(/^oz0 /gm)?.length ?? 0);
  for (const line of lines) await parseCommandLine(line);
});

// As in a unit file, a Dockerfile or an editor's settings.
const configured = pages
  .flatMap(({ examples }) => examples.filter(({ language }) => language !== "sh"))
  .flatMap(({ page, text }) =>
    [...text.matchAll(/(?:oz0\.js"?,?|"oz0",) ("?[a-z][^\]}\n]*)/g)].map(([, words]) => ({
      page,
      words: words!,
    })),
  );

test.for(configured)("the command that $page configures parses: $words", async ({ words }) => {
  expect(await parseCommandLine(words.replace(/[",]/g, "").trim().split(" "))).toMatch(/^oz0 \w/);
});

test.for(examplesIn("json"))("$title is JSON, whole or line by line", ({ text }) => {
  const documents = text.startsWith("{\n") ? [text] : text.split("\n");
  for (const document of documents) expect(() => JSON.parse(document)).not.toThrow();
});

test.for(examplesIn("js"))("$title is JavaScript", ({ text }) => {
  const check = () => execFileSync(process.execPath, ["--input-type=module", "--check"], { input: text });
  expect(check).not.toThrow();
});

test.for(pages)("the commands and flags in the prose of $page exist", async ({ tokens }) => {
  const spans = tokens.flatMap((token) => (token.type === "codespan" ? [token.text as string] : []));
  for (const span of spans.filter((text) => /^oz0 [a-z-]/.test(text))) {
    // Prose leaves arguments out, and writes ID or N for a value.
    await parseCommandLine(withEveryOption(span).split(" ").slice(1)).catch((error: Error) =>
      expect(error.message).not.toMatch(/unknown (command|option)/),
    );
  }
});

test.for(pages)("the links of $page lead somewhere", ({ page, tokens }) => {
  const links = tokens.flatMap((token) => ("href" in token ? [token.href as string] : []));
  const broken = links.filter((link) => {
    if (/^https?:/.test(link)) return false;
    const [file, anchor] = link.split("#");
    const path = file ? join(dirname(page), file) : page;
    const target = pages.find((other) => other.page === path);
    if (!target || !anchor) return !existsSync(join(repository, path));
    return !target.tokens.some((token) => token.type === "heading" && anchorOf(token.text) === anchor);
  });
  expect(broken).toEqual([]);
});

function anchorOf(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\w -]/g, "")
    .replaceAll(" ", "-");
}

test.for(examplesIn("yaml"))("$title lints with no findings", async (example) => {
  expect((await lint(example)).map(formatProblem)).toEqual([]);
});

test("an example that has gone stale is found out", async () => {
  const stale = { page: "", language: "yaml", title: "", text: "hooks: [{ name: a, verdict: deny }]" };
  expect((await lint(stale)).map(formatProblem).join()).toContain("verdict");
});

interface Fields {
  [field: string]: unknown;
  tools?: (string | object)[];
}

/** Which file an example is, or is a part of. */
function kindOf(fields: Fields) {
  const tool = Object(fields.tools?.[0]);
  if (fields.scrape_configs || fields.jobs) return "another program's";
  if (fields.agent) return "routine";
  if (fields.allow || fields.deny) return "policy";
  if (fields.execute) return "probes";
  if (tool.when) return "calls";
  const isManifest = fields.harnesses || fields.hooks || fields.mcp_servers || tool.name;
  return isManifest ? "manifest" : "agent";
}

/** Lints an example inside the least plugin that can hold it, which has the tools of the example's page. */
async function lint({ page, text }: Example) {
  const fields: Fields = parse(text) ?? {};
  const kind = kindOf(fields);
  if (kind === "another program's") return [];

  const beside = examplesIn("yaml").flatMap((other) =>
    other.page === page ? [parse(other.text) ?? {}] : [],
  );
  const { name, tools, mcp_servers } = Object.assign(
    {},
    ...beside.filter((other) => kindOf(other) === "manifest"),
  );
  const agent = { name: fields.agent ?? "example", runtime: "harness:goose" };
  const harness = {
    name: "example",
    protocol: "acp",
    package: "npm:example@1.0.0",
    command: ["example", "${base_url}"],
  };
  const acp = { formats: ["openai-chat"], asks: ["*"] };
  const manifest = (more: Fields) => stringify({ name, tools, mcp_servers, ...more });
  const files: Record<string, Record<string, string>> = {
    manifest: { "oz0-plugin.yaml": text },
    agent: { "agents/example.yaml": stringify({ ...agent, ...fields }) },
    routine: {
      "routines/example.yaml": text,
      "agents/example.yaml": stringify({
        ...agent,
        tools: fields.tools?.filter((tool) => typeof tool === "string" && tool.includes(".")),
      }),
    },
    probes: { "oz0-plugin.yaml": manifest({ harnesses: [{ ...harness, acp, probes: "example.yaml" }] }) },
    calls: {
      "oz0-plugin.yaml": manifest({ harnesses: [{ ...harness, acp: { ...acp, calls: "example.yaml" } }] }),
    },
    policy: {},
  };

  const folder = join(mkdtempSync(join(scratch, "example-")), "acme");
  const named =
    `${text}\n${manifest({})}`.match(
      /(?<=\$\{plugin\}\/)[\w./-]+|(?<=^ *(instructions|probes|calls): )[\w./-]+/gm,
    ) ?? [];
  writeFiles(folder, Object.fromEntries(named.map((path) => [path, path.endsWith(".yaml") ? "{}" : "."])));
  writeFiles(folder, { "oz0-plugin.yaml": manifest({}), "example.yaml": text, ...files[kind] });
  const { findings, plugin } = await lintPlugin(folder, { others: [builtIn] });
  return kind === "policy" ? lintPolicy(join(folder, "example.yaml"), [builtIn, plugin!]).findings : findings;
}
