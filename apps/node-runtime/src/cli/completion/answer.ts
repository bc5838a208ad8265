import { oneLine } from "@oz0/printable";
import type { Command } from "commander";
import { arrangeWords } from "../arrange-words.ts";
import { usingClient } from "../client/connect.ts";
import { buildProgram } from "../program.ts";
import { findSlot, type Slot } from "./find-slot.ts";
import { listerFor, type Suggestion } from "./live-values.ts";

// A node or a database that does not answer must not freeze the shell.
const PATIENCE_MS = 3000;
const DESCRIPTION_LENGTH = 70;
// Bash puts a suggestion on the line as it is, so only those that need no quotes are given.
const plainWord = /^[\w-][\w./:=+-]*$/;

/** Prints what may stand in the place of the last word, in the form that the completion scripts read. */
export async function answerShell(words: string[]): Promise<void> {
  // In `--by=mo` the flag is a word already, and stays in front of each suggestion.
  const [, flag, typed] = /^(?:(--[\w-]+)=)?(.*)$/s.exec(words.at(-1)!)!;
  const before = [...words.slice(0, -1), ...(flag ? [flag] : [])];
  const slot = findSlot(await buildProgram(arrangeWords(before)[0]), before);
  const isFlag = slot.takesFlags && typed!.startsWith("-");
  if (!isFlag && namesFile(slot)) return void process.stdout.write(":files\n");

  const suggestions = isFlag ? flagsOf(slot.command) : await valuesFor(slot);
  const lines = suggestions
    .filter(({ value }) => value.startsWith(typed!) && plainWord.test(value))
    .map(
      ({ value, about = "" }) => `${flag ? `${flag}=` : ""}${value}\t${oneLine(about, DESCRIPTION_LENGTH)}\n`,
    );
  process.stdout.write(lines.join(""));
}

function namesFile({ taker }: Slot): boolean {
  return taker !== undefined && /(^|<)(dir|file)\b/.test("flags" in taker ? taker.flags : taker.name());
}

function flagsOf(command: Command): Suggestion[] {
  const options = command.createHelp().visibleOptions(command);
  return options.map(({ long, description }) => ({ value: long!, about: description }));
}

async function valuesFor({ command, taker, tenant }: Slot): Promise<Suggestion[]> {
  if (!taker) {
    const children = command.createHelp().visibleCommands(command);
    return children.map((child) => ({ value: child.name(), about: child.description() }));
  }
  if (taker.argChoices) return taker.argChoices.map((value) => ({ value }));
  const list = listerFor(command, taker);
  if (!list) return [];
  setTimeout(() => process.exit(), PATIENCE_MS).unref();
  return usingClient(tenant, list);
}
