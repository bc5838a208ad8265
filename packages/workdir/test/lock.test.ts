import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { expect, onTestFinished, test, vi } from "vitest";
import { openWorkdir } from "../src/index.ts";
import { scratch } from "./scratch.ts";

function folders() {
  const { work, state } = scratch("mkdir -p app/src app2; ln -s app link");
  return (name: string) => openWorkdir(join(work, name), state);
}

/** Starts a process that runs the code with `workdir` in scope. */
function contender({ work, state }: { work: string; state: string }, code: string) {
  const contents = `import { openWorkdir } from "../src/index.ts"; import fs from "node:fs";
    const workdir = openWorkdir(".", ${JSON.stringify(state)}); ${code}`;
  const stdin = { contents, resolveDir: fileURLToPath(new URL(".", import.meta.url)) };
  const { outputFiles } = buildSync({ stdin, bundle: true, write: false, format: "esm", platform: "node" });
  const child = spawn(process.execPath, ["--input-type=module"], {
    cwd: work,
    stdio: ["pipe", "pipe", "inherit"],
  });
  child.stdin.end(outputFiles[0]!.text);
  onTestFinished(() => void child.kill("SIGKILL"));
  return child;
}

test.for(["app", "app/src", ".", "link"])("a lock on app excludes %s, and names its holder", async (name) => {
  const open = folders();
  const lock = await open("app").lock({ holder: "job 1" });
  await open("app2")
    .lock({ holder: "a neighbour" })
    .then((neighbour) => neighbour.release());
  await expect(open(name).lock({ holder: "job 2" })).rejects.toMatchObject({
    code: "WorkdirLocked",
    message: expect.stringContaining(`job 1 (process ${process.pid})`),
  });
  lock.release();
  await open(name).lock({ holder: "job 2" });
});

test("waits until the lock is released or the signal is aborted", async () => {
  const open = folders();
  const lock = await open("app").lock({ holder: "job 1" });
  const controller = new AbortController();
  const impatient = open("app").lock({
    holder: "job 2",
    wait: true,
    signal: controller.signal,
    onWait: () => controller.abort(new Error("Stop")),
  });
  await expect(impatient).rejects.toThrow("Stop");
  const onWait = vi.fn(() => lock.release());
  await open("app").lock({ holder: "job 3", wait: true, onWait });
  expect(onWait.mock.calls).toMatchObject([[{ holder: "job 1", path: open("app").path }]]);
});

test("is free as soon as its holder is killed", async () => {
  const place = scratch();
  const child = contender(
    place,
    'await workdir.lock({ holder: "doomed" }); console.log("held"); setInterval(() => {}, 1000);',
  );
  await once(child.stdout, "data");
  const workdir = openWorkdir(place.work, place.state);
  await expect(workdir.lock({ holder: "next" })).rejects.toThrow("doomed");
  child.kill("SIGKILL");
  await once(child, "exit");
  await workdir.lock({ holder: "next" });
});

test("processes that race never hold it together", async () => {
  const place = scratch("printf 0 > count");
  const code = `for (let round = 0; round < 25; round++) {
    const lock = await workdir.lock({ holder: "racer", wait: true });
    const count = Number(fs.readFileSync("count"));
    await new Promise((resolve) => setTimeout(resolve, 2));
    fs.writeFileSync("count", String(count + 1));
    lock.release();
  }`;
  await Promise.all([1, 2, 3, 4].map(() => once(contender(place, code), "exit")));
  expect(place.sh("cat count")).toBe("100");
});
