import { execFile } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { interleave } from "../measure.ts";
import { program, scratchFolder } from "../places.ts";
import { goal, table } from "../report.ts";

const manifest = `name: acme
harnesses:
  - name: coder
    protocol: acp
    package: npm:@example/coder@1.4.2
    command: [coder, --acp]
    acp:
      formats: [openai-chat]
      asks: ["*"]
      env:
        BASE_URL: \${base_url}
        API_KEY: \${api_key}
hooks:
  - name: tests-need-no-person
    tools: ["*.execute"]
    agents: ["agent-*"]
    match: { command: ["npm test"] }
    decision: approve
`;

/** Lint in a fresh process, beside the floor: reading the same files and parsing their YAML, with no checks. */
export async function run(): Promise<void> {
  for (const count of [1, 10, 1000]) {
    const folder = writePlugin(count);
    const results = await interleave({
      lint: () => measure("lint", folder, count),
      "YAML parse only": () => measure("parse", folder, count),
    });
    table(`${count} agents, imports included`, results);
    const title = `lint / YAML parse only, CPU, ${count} agents`;
    const ratio = results.lint.cpuMs / results["YAML parse only"].cpuMs;
    // The small runs measure mostly imports, which the goal for a whole `oz0 run` covers.
    if (count === 1000) goal(title, ratio, 2);
    else console.log(`${title}: ${ratio.toFixed(2)}`);
  }
}

async function measure(job: string, folder: string, count: number) {
  const { stdout } = await promisify(execFile)(process.execPath, [program("lint-once"), job, folder]);
  const { agents, ...sample } = JSON.parse(stdout) as { agents: number; cpuMs: number; peakMb: number };
  if (agents !== count) throw new Error(`${job} read ${agents} of ${count} agents.`);
  return sample;
}

export function writePlugin(count: number): string {
  const folder = scratchFolder();
  for (const subfolder of ["agents", "prompts"]) mkdirSync(join(folder, subfolder));
  writeFileSync(join(folder, "oz0-plugin.yaml"), manifest);
  for (let index = 0; index < count; index++) {
    writeFileSync(join(folder, `prompts/${index}.md`), "Make small changes.\n".repeat(50));
    writeFileSync(
      join(folder, `agents/${index}.yaml`),
      `name: agent-${index}
description: Makes small changes to code.
runtime: harness:coder
model:
  use: coding
instructions: prompts/${index}.md
limits:
  max_steps: 40
  timeout: 30m
harness:
  tools: [read, search, edit, execute, other]
  requires_approval: [execute]
tools: [oz.ask_colleague]
colleagues: [agent-${(index + 1) % count}]
`,
    );
  }
  return folder;
}
