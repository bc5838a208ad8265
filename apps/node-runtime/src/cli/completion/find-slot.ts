import type { Argument, Command, Option } from "commander";
import { tenantOption } from "../action.ts";

/** The place of the next word in a command line. */
export interface Slot {
  command: Command;
  /** What takes the word as its value, unless it is a flag or a subcommand. */
  taker?: Option | Argument;
  /** Whether the word may be a flag. */
  takesFlags: boolean;
  tenant?: string;
}

/** Follows an unfinished command line through the definitions, which commander can only do for a whole one. */
export function findSlot(program: Command, words: string[]): Slot {
  let command = program;
  let open: Option | undefined;
  let filled = false;
  let position = 0;
  let flagsEnded = false;
  let tenant: string | undefined;

  for (const word of words) {
    const isFlag = !flagsEnded && /^-./.test(word);
    if (open && !(filled && isFlag)) {
      if (open.long === "--tenant") tenant = word;
      filled = true;
      if (!open.variadic) open = undefined;
    } else if (isFlag) {
      flagsEnded = word === "--";
      // Only a command defines --tenant, but it may also come first.
      open = [tenantOption(), ...command.options].find(({ long, required }) => required && long === word);
      filled = false;
      if (word.startsWith("--tenant=")) tenant = word.slice("--tenant=".length);
    } else {
      const child = command.commands.find((candidate) => candidate.name() === word);
      if (child) command = child;
      else position++;
    }
  }
  const takesFlags = !flagsEnded && (!open || filled);
  return { command, taker: open ?? command.registeredArguments[position], takesFlags, tenant };
}
