import { expect, test } from "vitest";
import { pathOf } from "../src/cli/examples.ts";
import { buildProgram } from "../src/cli/program.ts";
import { allCommands, parseCommandLine, readCommandLines } from "./support/command-lines.ts";

const commands = allCommands(await buildProgram()).filter((command) => command.name() !== "complete");

test.for(commands.map((command) => [pathOf(command), command] as const))(
  "%s --help has examples of it, and each of them parses",
  async ([path, command]) => {
    let help = "";
    command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
    const examples = help.split("\nExamples:\n")[1]!.trim();
    const lines = readCommandLines(examples);
    expect(lines).toHaveLength(examples.split("\n").length);
    for (const line of lines) expect(await parseCommandLine(line)).toMatch(new RegExp(`^${path}( |$)`));
  },
);

test("an example that has gone stale is found out", async () => {
  const [stale] = readCommandLines('acpx --agent "oz0 acp goose --budget 5" exec "Hi"');
  await expect(parseCommandLine(stale!)).rejects.toThrow("unknown option '--budget'");
});

test.for(["--json job list", "--tenant=acme --json job list", "--tenant acme job send job_0 -- -x"])(
  "the flags of every command may come first: %s",
  async (line) => expect(await parseCommandLine(line.split(" "))).toMatch(/^oz0 job \w+$/),
);
