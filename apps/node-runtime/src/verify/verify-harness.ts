import { existsSync } from "node:fs";
import { diagnoseSandbox } from "@oz0/sandbox";
import type { JobSpec } from "../job/spec.ts";
import type { Tenant } from "../tenant.ts";
import { UsageError } from "../usage-error.ts";
import { type Check, judge } from "./judge.ts";
import { openLab } from "./open-lab.ts";
import { plantSettings } from "./plant-settings.ts";
import type { OfferedTool } from "./probe-model.ts";
import { GREETING, runTrials } from "./run-trials.ts";
import { listTrials } from "./trials.ts";

export interface Report {
  harness: string;
  passed: boolean;
  checks: Check[];
  /** What the agent offers its model and no probe calls. The checks say nothing of these. */
  unprobed_tools: OfferedTool[];
}

/** Runs a harness in real, sandboxed jobs against the scripted model, and judges it by what really happened. */
export async function verifyHarness(
  user: Tenant,
  harness: JobSpec["harness"],
  onProgress: (message: string) => void,
  signal: AbortSignal,
): Promise<Report> {
  const problem = await diagnoseSandbox();
  if (problem)
    throw new UsageError(`A harness is verified in the sandbox. ${problem.cause} ${problem.remedy}`);
  const { probes } = harness;
  const lab = await openLab(user, harness);
  try {
    const mark = probes?.repository && plantSettings(lab.stage.workdir, probes.repository);
    const trials = listTrials(probes);
    const observed = await runTrials(lab, harness, trials, onProgress, signal);
    const offered = lab.model.offeredTools();
    const checks = judge(harness, {
      ...observed,
      offered: offered.map(({ name }) => name),
      modelWasPrompted: lab.model.server.saw(GREETING),
      plantedCodeRan: mark === undefined ? undefined : existsSync(mark),
    });
    return {
      harness: harness.name,
      passed: checks.every(({ result }) => result !== "failed"),
      checks,
      unprobed_tools: offered.filter(({ name }) => !trials.some(({ tools }) => tools.includes(name))),
    };
  } finally {
    await lab.close();
  }
}
