import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { followTree } from "./follow-tree.ts";
import type { AgentExit, AgentLaunch, AgentProcess } from "./types.ts";

export type { AgentExit, AgentLaunch, AgentProcess };

/** Starts an agent, unconfined, so that `kill()` can end everything it starts. */
export function spawnAgent({ command, args = [], cwd, env = process.env }: AgentLaunch): AgentProcess {
  const mark = `ACP_PROCESS_TREE_${process.pid}_${process.hrtime.bigint()}`;
  const child = spawn(command, args, { cwd, env: { ...env, [mark]: "1" }, detached: true });
  const tree = child.pid === undefined ? undefined : followTree(child.pid, mark);
  const exited = new Promise<AgentExit>((resolve, reject) => {
    child.on("exit", (code, signal) => resolve({ code, signal }));
    // Node blames the program when it is the folder that is missing.
    child.on("error", (error) =>
      reject(cwd && !existsSync(cwd) ? new Error(`${cwd} does not exist`) : error),
    );
  });
  exited.catch(ignore);

  // When a child exits, Node closes its stdin and discards output that nobody listens for. But a launcher
  // may leave the real agent on those pipes, and a session that attaches late needs a crash's last words.
  const { stdin, stdout, stderr } = child;
  if (!stdin) throw new Error(`Could not start ${command}: too many files are open. Raise ulimit -n.`);
  Object.assign(child, { stdin: null });
  stdout.on("readable", ignore);
  stderr.on("readable", ignore);

  return {
    command: [command, ...args].join(" "),
    stdin,
    stdout,
    stderr,
    exited,
    beforeClose: tree?.note,
    async kill() {
      await tree?.kill();
      stdin.destroy();
    },
  };
}

function ignore(): void {}
