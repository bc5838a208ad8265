import type { Command } from "commander";

/** What the completion scripts call on each Tab. */
export function addComplete(program: Command): void {
  program
    .command("complete <words...>", { hidden: true })
    .action(async (words: string[]) => (await import("../completion/answer.ts")).answerShell(words));
}
