import { CommanderError } from "commander";
import { exitCodes } from "./cli/action.ts";
import { buildProgram } from "./cli/program.ts";
import { warn } from "./cli/view/output.ts";

const usageErrors = new Set(["UsageError", "ManifestError", "SandboxError", "StoreError"]);

// A reader such as `head` has seen enough.
process.stdout.on("error", () => process.exit());
process.stderr.on("error", () => {});

buildProgram(process.argv[2])
  .then((program) => program.parseAsync(withOptionsLast(process.argv)))
  .catch((error: Error) => (process.exitCode = report(error)));

// `oz0 --tenant acme job list` reads as naturally as `oz0 job list --tenant acme`.
function withOptionsLast(argv: string[]): string[] {
  return argv[2] === "--tenant" && !argv.includes("--")
    ? [...argv.toSpliced(2, 2), ...argv.slice(2, 4)]
    : argv;
}

function report(error: Error): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? exitCodes.succeeded : exitCodes.usage;
  warn(
    error.name === "ManifestError"
      ? error.message
      : `oz0: ${process.env.OZ0_DEBUG ? error.stack : error.message}`,
  );
  return usageErrors.has(error.name) ? exitCodes.usage : exitCodes.failed;
}
