import type { Command } from "commander";
import { command, withLocalClient } from "../action.ts";
import { exitCodes } from "../exit-codes.ts";
import { show } from "../view/output.ts";

const marks = { ok: "✓", note: "!", problem: "✗" };

export function addDoctor(program: Command): void {
  command(program, "doctor", "check that jobs can run here, with a trial launch of the sandbox").action(
    withLocalClient(async ({ tenant }, options) => {
      const checks = await (await import("../../control/checkup.ts")).checkUp(tenant, process.cwd());
      const lines = checks.map(
        ({ name, status, message }) => `${marks[status]} ${name.padEnd(10)} ${message}`,
      );
      show(options, checks, lines.join("\n"));
      if (checks.some(({ status }) => status === "problem")) process.exitCode = exitCodes.failed;
    }),
  );
}
