import { PassThrough, pipeline } from "node:stream";
import type { SandboxedProcess } from "../types.ts";
import type { Place } from "./place.ts";

export function spawnAgent(
  { namespaces, ready, workdir, env }: Place,
  argv: readonly string[],
  extra?: Readonly<Record<string, string>>,
): SandboxedProcess {
  const running = namespaces.run({
    argv,
    cwd: workdir,
    env: { ...env, ...extra },
    stdio: ["pipe", "pipe", "pipe"],
  });
  const { child, exit } = running;
  const stdin = new PassThrough();

  ready.then(
    () => pipeline(stdin, child.stdin!, () => {}),
    (error: Error) => {
      if (child.stderr!.readable) child.stderr!.unshift(`${error.message}\n`);
      running.kill();
    },
  );
  return { stdin, stdout: child.stdout!, stderr: child.stderr!, exit, kill: () => running.kill() };
}
