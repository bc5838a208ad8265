import type { Command } from "commander";
import { UsageError } from "../usage-error.ts";

/** The prompt that was typed, or else standard input. */
export async function readPrompt(typed: string | undefined): Promise<{ prompt: string; piped: boolean }> {
  if (typed !== undefined && typed !== "-") return { prompt: typed, piped: false };
  if (typed === undefined && process.stdin.isTTY) {
    throw new UsageError("Say what the agent should do: add the prompt in quotes, or pipe it in.");
  }
  return { prompt: await (await import("./read-input.ts")).readStdin("the prompt"), piped: true };
}

/** Explains the two ways in which a prompt is taken for something else. */
export function explainStrayPrompts(command: Command): Command {
  return command.configureOutput({
    outputError(message, write) {
      write(message);
      if (message.includes("too many arguments")) write("Put the prompt in quotes.\n");
      if (/unknown option '[^']*\s/.test(message))
        write("Put a prompt that starts with a dash last, after --.\n");
    },
  });
}
