import { once } from "node:events";
import { existsSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { script, step } from "@oz0/fake-acp";
import { describe, expect, onTestFinished, test } from "vitest";
import { commitAll, git } from "./support/git.ts";
import { atTerminal, lacksTmux } from "./support/terminal.ts";
import { createWorld, type Oz0, writeFiles } from "./support/world.ts";

const answered = (...steps: Parameters<typeof script>) =>
  steps.flat().flatMap((one) => [one, step.echo("answer")]);
const answersOf = (run: Oz0) =>
  run.text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const terminal = (command: string) => [
  step.request("terminal/create", { command }),
  step.request("terminal/wait_for_exit"),
  step.request("terminal/output"),
];

async function serveHello(): Promise<number> {
  const server = createServer((_, response) => response.end("hello")).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  return (server.address() as AddressInfo).port;
}

const get = (port: number) =>
  step.run(`node -e 'fetch("http://localhost:${port}").then((r) => r.text()).then(console.log)'`);

test("an agent sees neither the user's home nor oz0's state, and changes neither its settings nor its plugin", async () => {
  const world = await createWorld({
    acp: { files: { "settings.json": "{}" } },
    env: { PLUGIN: "${plugin}" },
    agent: { sandbox: { read: ["~/shared"] } },
  });
  writeFiles(world.home, { ".ssh/id": "private", "shared/notes": "public" });
  const commands = [
    `cat ${world.home}/shared/notes`,
    `cat ${world.home}/.ssh/id`,
    `ls ${world.state}/store.db`,
    "echo x > ~/settings.json",
    "touch $PLUGIN/x",
  ];
  const run = await world.run(script(answered(...commands.map(step.run))));
  expect(answersOf(run).map(({ code }) => code === 0)).toEqual([true, false, false, false, false]);
});

test("a link that one turn leaves in its home does not lead the next turn's settings out", async () => {
  const world = await createWorld({ acp: { files: { "conf/settings.json": "{}" } } });
  const { job } = await world.run("Hi", "--no-sandbox");
  const conf = join(world.state, "jobs", job, "home/conf");
  await world.oz0("job", "send", job, script(step.run(`rm -r ${conf}; ln -s ${world.workdir} ${conf}`)));
  await world.oz0("job", "send", job, "Again");
  expect([world.has("settings.json"), existsSync(join(conf, "settings.json"))]).toEqual([false, true]);
});

test("commits reach the user's branch, while planted hooks and masked settings do not come into play", async () => {
  const world = await createWorld({ acp: { mask: [".agent/", ".absent/"] } });
  world.write({ "a.txt": "one\n", ".agent/hooks.json": "{}" });
  commitAll(world.workdir);
  const work =
    "ls -A .agent; git status --porcelain; echo two >> a.txt; git commit -qam Second; echo 'touch pwned' > .git/hooks/post-commit";
  const run = await world.run(script(answered(step.run(work))));

  expect(answersOf(run)[0].output).toBe("");
  expect([git(world.workdir, "log", "--format=%s"), git(world.workdir, "status", "--porcelain")]).toEqual([
    "Second\nWork",
    "",
  ]);
  expect([".git/hooks/post-commit", ".absent", ".agent/hooks.json"].map(world.has)).toEqual([
    false,
    false,
    true,
  ]);
  expect(run.all("changes")[0]!.files).toMatchObject([{ path: "a.txt" }]);
});

describe("the network", () => {
  test("leads to the user's own services only when they are allowed", async () => {
    const [world, port] = await Promise.all([createWorld(), serveHello()]);
    const prompt = script(answered(get(port)));
    expect(answersOf(await world.run(prompt))[0].code).not.toBe(0);
    expect(answersOf(await world.run(prompt, "--allow-host", `localhost:${port}`))[0].output).toBe("hello\n");
  });

  // The name is reserved, and the sandbox refuses it before any look-up.
  const viaProxy = step.run(
    `node -e 'const { port } = new URL(process.env.HTTPS_PROXY); require("http").request({ port, host: "127.0.0.1", method: "CONNECT", path: "registry.invalid:443" }).on("connect", () => process.exit()).end()'`,
  );

  test("shows a refused host, which --on-approval allow does not open", async () => {
    const run = await (await createWorld()).run(script(viaProxy), "--on-approval=allow");
    expect(run.all("notice")).toMatchObject([{ text: expect.stringContaining("registry.invalid") }]);
  });

  test.skipIf(lacksTmux)("asks about it at a terminal (needs tmux)", async () => {
    const world = await createWorld();
    const screen = atTerminal(world, "run", "coder", script(viaProxy), "--plugin", world.plugin);
    await screen.shows(/\? registry\.invalid:443.*\[y\] approve/s);
    screen.press("n");
    await screen.shows(/registry\.invalid.*exit 0/s);
  });
});

describe("ACP's files and terminals", () => {
  const asks = { agent: { harness: { requires_approval: ["execute", "edit"] } } };

  test("need no second decision for what an allowed call names, and one of their own for anything else", async () => {
    const world = await createWorld(asks);
    const write = (name: string) =>
      step.request("fs/write_text_file", { path: join(world.workdir, name), content: "x" });
    const run = await world.run(
      script(
        step.tool(
          { toolCallId: "e", kind: "edit", locations: [{ path: join(world.workdir, "new/a") }] },
          write("new/a"),
          write("b"),
        ),
        step.tool(
          { toolCallId: "x", kind: "execute", rawInput: { command: "echo a && echo 日本語" } },
          terminal("echo a && echo 日本語"),
          step.progress("x", {}),
          terminal("touch c"),
        ),
      ),
      "--on-approval=allow",
    );
    const asked = run
      .all("approval.requested")
      .map((request) => request.kind === "call" && (request.command ?? request.paths![0]));
    expect(asked).toEqual([
      join(world.workdir, "new/a"),
      join(world.workdir, "b"),
      "echo a && echo 日本語",
      "touch c",
    ]);
    expect(["new/a", "b", "c"].map(world.has)).toEqual([true, true, true]);
    const results = run.all("tool.result");
    expect(results.map(({ status }) => status)).toEqual(Array(4).fill("completed"));
    expect(new Set(results.map(({ call }) => call))).toEqual(
      new Set(run.all("tool.call").map(({ call }) => call)),
    );
  });

  test("do nothing when refused, or for a link that leads outside", async () => {
    const world = await createWorld({ agent: { harness: { requires_approval: ["execute"] } } });
    symlinkSync(join(world.root, "outside"), join(world.workdir, "notes.md"));
    const requests = answered(
      step.request("terminal/create", { command: "touch made" }),
      step.request("fs/write_text_file", { path: join(world.workdir, "notes.md"), content: "x" }),
      step.request("fs/read_text_file", { path: join(world.workdir, "missing") }),
    );
    const run = await world.run(script(requests), "--on-approval=deny");
    expect(answersOf(run).map(({ error }) => error.code)).toEqual([-32603, -32603, -32002]);
    expect(run.all("tool.result").map(({ status }) => status)).toEqual(["failed", "failed", "failed"]);
    expect([world.has("made"), existsSync(join(world.root, "outside")), run.finished.status]).toEqual([
      false,
      false,
      "succeeded",
    ]);
  });

  test("are offered only in the sandbox, and not when the harness declines them", async () => {
    const world = await createWorld({ acp: { declines: ["fs.read"] } });
    const offered = async (...flags: string[]) =>
      (await world.run(script(step.echo("received")), ...flags)).text;
    expect(await offered()).toMatch(/"readTextFile":false,"writeTextFile":true},"terminal":true/);
    expect(await offered("--no-sandbox")).not.toMatch(/(File|terminal)":true/);
  });
});

describe("without a sandbox", () => {
  test("a harness that needs one fails, and a repository's agent settings need --trust-repo", async () => {
    const needy = await createWorld({ acp: { needs: ["terminal"] } });
    expect((await needy.run("Hi", "--no-sandbox")).finished.error?.code).toBe("HarnessNeedsSandbox");

    const world = await createWorld({ acp: { mask: [".agent/"] } });
    world.write({ ".agent/hooks.json": "{}" });
    const refused = await world.run("Hi", "--no-sandbox");
    expect([refused.code, refused.stderr]).toEqual([2, expect.stringMatching(/\.agent.*--trust-repo/)]);
    expect((await world.run("Hi", "--no-sandbox", "--trust-repo")).code).toBe(0);
  });

  test("a host that forbids user namespaces is told the remedy, and nothing runs", async () => {
    const world = await createWorld();
    const bin = join(world.root, "bin");
    mkdirSync(bin);
    const refusal =
      "bwrap: No permissions to create new namespace, likely because the kernel does not allow non-privileged user namespaces.";
    writeFileSync(join(bin, "bwrap"), `#!/bin/sh\necho '${refusal}' >&2; exit 1\n`, { mode: 0o755 });
    expect((await world.oz0("doctor")).code).toBe(0);
    world.env.PATH = `${bin}:${world.env.PATH}`;

    const run = await world.run(script(step.write("ran", "")));
    expect([run.code, run.stderr, world.has("ran")]).toEqual([
      2,
      expect.stringMatching(/namespaces[^]*--no-sandbox/),
      false,
    ]);
    const doctor = await world.oz0("doctor");
    expect([doctor.code, doctor.stdout]).toEqual([1, expect.stringMatching(/✗ sandbox.*namespaces/)]);
  });
});

test("a workdir that holds the user's home is refused", async () => {
  const world = await createWorld();
  const run = await world.run("Hi", "--cwd", world.root);
  expect([run.code, run.stderr]).toEqual([2, expect.stringContaining(world.home)]);
});
