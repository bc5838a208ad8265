import { CommanderError } from "commander";
import { arrangeWords } from "./cli/arrange-words.ts";
import { exitCodes } from "./cli/exit-codes.ts";
import { buildProgram } from "./cli/program.ts";
import { onOutputLost, warn } from "./cli/view/output.ts";

const usageErrors = new Set(["UsageError", "ManifestError", "SandboxError", "StoreError"]);

onOutputLost(() => process.exit());
process.stderr.on("error", () => {});

const words = arrangeWords(process.argv.slice(2));
buildProgram(words[0])
  .then((program) => program.parseAsync(words, { from: "user" }))
  .catch((error: Error) => (process.exitCode = report(error)));

function report(error: Error): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? exitCodes.succeeded : exitCodes.usage;
  warn(
    error.name === "ManifestError"
      ? error.message
      : `oz0: ${process.env.OZ0_DEBUG ? error.stack : error.message}`,
  );
  return usageErrors.has(error.name) ? exitCodes.usage : exitCodes.failed;
}
