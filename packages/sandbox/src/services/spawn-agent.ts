import { Writable } from "node:stream";
import { callbackify } from "node:util";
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
  const stdin = holdUntil(ready, child.stdin!);
  ready.catch((error: Error) => {
    if (child.stderr!.readable) child.stderr!.unshift(`${error.message}\n`);
    running.kill();
  });
  return { stdin, stdout: child.stdout!, stderr: child.stderr!, exit, kill: () => running.kill() };
}

/** The agent hears nothing before its ports are open. */
function holdUntil(ready: Promise<void>, input: Writable): Writable {
  const held = new Writable({
    decodeStrings: false,
    construct: callbackify(() => ready),
    write: (chunk, encoding, done) =>
      input.write(chunk, encoding) ? done() : void input.once("drain", done),
    final: (done) => void input.end(done),
    destroy(error, done) {
      input.destroy();
      done(error);
    },
  });
  input.on("error", (error) => held.destroy(error)).on("close", () => held.destroy());
  return held.on("error", () => {});
}
