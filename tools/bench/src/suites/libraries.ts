import { agentCases } from "../libraries/agent-cases.ts";
import { afterSuite, type Case, type Cases } from "../libraries/case.ts";
import { checkCoverage } from "../libraries/check-coverage.ts";
import { fileCases } from "../libraries/file-cases.ts";
import { pluginCases } from "../libraries/plugin-cases.ts";
import { smallCases } from "../libraries/small-cases.ts";
import { cpuMs, interleave } from "../measure.ts";
import { goal, table } from "../report.ts";

const timedElsewhere = {
  "acp-client": { openSession: "acp-client", spawnAgent: "acp-client" },
  fleet: { joinFleet: "fleet" },
  "harness-installer": { install: "install" },
  "llm-proxy": { createProxy: "proxy" },
  "mcp-oz0": { runStdioServer: "tools" },
  sandbox: { openSandbox: "sandbox" },
};

const SAMPLE_MS = 20;
// Linear growth gives 10 and quadratic 100. Sorting, caches and garbage add some.
const MOST_GROWTH = 25;

/** Every exported function, on a usual input and on one ten times as large. */
export async function run(): Promise<void> {
  const groups = [smallCases, agentCases, pluginCases, fileCases];
  const cases = groups.flatMap((group) => Object.entries(group));
  await checkCoverage([...cases, ...Object.entries(timedElsewhere)]);
  try {
    await compare(cases);
  } finally {
    for (const stop of afterSuite) await stop();
  }
}

async function compare(cases: [string, Cases[string]][]): Promise<void> {
  const rows: Record<string, { usual: number; "ten times": number; ratio: number }> = {};
  for (const [library, ofLibrary] of cases) {
    for (const [name, prepare] of Object.entries(ofLibrary)) {
      const { usual, large } = await interleave(
        { usual: await sampler(prepare, 1), large: await sampler(prepare, 10) },
        3,
      );
      rows[`${library} ${name}`.slice(0, 80)] = {
        usual: usual.ms,
        "ten times": large.ms,
        ratio: large.ms / usual.ms,
      };
    }
  }
  table("ms of CPU, with that of child processes", rows);
  const [name, worst] = Object.entries(rows).reduce((a, b) => (b[1].ratio > a[1].ratio ? b : a));
  goal(`ten times the input / the usual, at worst (${name})`, worst.ratio, MOST_GROWTH);
}

async function sampler(prepare: Case, scale: number): Promise<() => Promise<{ ms: number }>> {
  const work = await prepare(scale);
  return async () => {
    const start = cpuMs();
    // In growing batches, since reading the clock costs more than some of the work.
    for (let done = 0, batch = 1; ; batch *= 2) {
      for (let left = batch; left > 0; left--, done++) await work();
      const ms = cpuMs() - start;
      if (ms >= SAMPLE_MS) return { ms: ms / done };
    }
  };
}
