import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Command } from "commander";
import { arrangeWords } from "../../src/cli/arrange-words.ts";
import { pathOf } from "../../src/cli/examples.ts";
import { buildProgram } from "../../src/cli/program.ts";

// With no PATH, every program comes here. One such as acpx is given an oz0 line to start.
const recorder = String.raw`
PATH=/nonexistent
oz0() { printf '%s\0' "$@" $'\1' >&3; }
command_not_found_handle() {
  while (($#)); do
    case $1 in
      --) shift; [[ $1 != oz0 ]] || "$@"; return ;;
      "oz0 "*) eval "$1" ;;
    esac
    shift
  done
}
cd() { :; }
source() { :; }
exec 3>&1 >/dev/null
`;

/** The arguments of each oz0 command in a shell example, as bash reads them. No program is run. */
export function readCommandLines(example: string): string[][] {
  // Nothing is read from the files that an example names, nor written to them.
  const script = `${recorder}\n${example.replace(/ (<|>>?) [\w~./-]+/g, "")}\nwait`;
  const cwd = mkdtempSync(join(tmpdir(), "oz0-test-"));
  try {
    const recorded = execFileSync("bash", ["--norc", "-c", script], {
      cwd,
      encoding: "utf8",
      env: { PATH: process.env.PATH },
    });
    const lines = recorded.split("\x01\0").slice(0, -1);
    return lines.map((line) => line.split("\0").slice(0, -1));
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/** Parses arguments with the real definitions, and returns the command that would run. */
export async function parseCommandLine(args: string[]): Promise<string> {
  const program = await buildProgram();
  let reached = "";
  for (const command of allCommands(program)) {
    command.configureOutput({ writeErr() {}, writeOut() {} });
    if (command.commands.length === 0) command.action(() => void (reached = pathOf(command)));
  }
  await program.parseAsync(arrangeWords(args), { from: "user" }).catch((error) => {
    if (error.exitCode !== 0) throw new Error(`oz0 ${args.join(" ")}\n${error.message}`);
  });
  return reached;
}

export function allCommands(command: Command): Command[] {
  return [command, ...command.commands.flatMap(allCommands)];
}
