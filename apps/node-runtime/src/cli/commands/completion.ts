import { Argument, type Command } from "commander";
import { command } from "../action.ts";
import { scripts, type Shell } from "../completion/scripts.ts";

export function addCompletion(program: Command): void {
  command(program, "completion", "print the script with which a shell completes commands, agents and ids")
    .addArgument(new Argument("<shell>").choices(Object.keys(scripts)))
    .action((shell: Shell) => void process.stdout.write(scripts[shell]));
}
