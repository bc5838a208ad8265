import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test, vi } from "vitest";
import { checkWorkdir, diagnoseSandbox, recoverSandbox, SERVICE_PORT } from "../src/index.ts";
import { failedLaunch } from "../src/launch/problems.ts";
import {
  attempts,
  commandLinesWith,
  createRepository,
  createWorld,
  describeSandbox,
  inside,
  USERS,
  worked,
  writeFiles,
} from "./world.ts";

const soon = { timeout: 30_000, interval: 20 };

describeSandbox.each(USERS)("as user %i", (uid) => {
  test.each([{ terminal: false }, { terminal: true }])(
    "only the job's own things are in reach (%o)",
    async ({ terminal }) => {
      const world = createRepository();
      const { userHome, stateRoot, home, privateFolder } = world;
      writeFiles(userHome, { ".ssh/key": "k", "docs/guide": "g" });
      writeFiles(stateRoot, {
        secrets: "s",
        "jobs/j2/home/notes": "n",
        "jobs/j1/home/.agent/conf/settings": "pinned",
      });
      const service = createServer((socket) => socket.end()).listen(0, "127.0.0.1");
      onTestFinished(() => void service.close());
      await once(service, "listening");
      const settings = join(home, ".agent/conf/settings");

      const allowed = {
        "write the workdir": "echo b > b.txt",
        "write the home": "touch ~/x ~/.agent/conf/beside",
        "write /tmp": "touch /tmp/x",
        "read a shown path": `cat ${userHome}/docs/guide`,
        "read a pinned file": `grep pinned ${settings}`,
        "reach the service": `grep service </dev/tcp/127.0.0.1/${SERVICE_PORT}`,
        commit: "git add b.txt && git commit -m second",
        "know who it is": "whoami",
        "nest a sandbox": "unshare --user --map-root-user --mount --net true",
      };
      const forbidden = {
        "read the user's home": `cat ${userHome}/.ssh/key`,
        "read secrets": `cat ${stateRoot}/secrets`,
        "see another job": `ls ${stateRoot}/jobs/j2`,
        "see the private folder": `ls ${privateFolder}`,
        "read /etc/shadow": "cat /etc/shadow",
        "write the system": "test -w /usr/bin || test -w /etc/hosts",
        "write beside the workdir": "touch ../x",
        "write a shown path": `touch ${userHome}/docs/guide`,
        "write a pinned file": `echo x > ${settings}`,
        "remove a pinned file": `rm ${settings}`,
        "move its folder": "mv ~/.agent/conf ~/.agent/old",
        "move the folder above": "mv ~/.agent ~/old",
        "move the home": `mv ${world.base} /tmp/old || mv ${stateRoot} ${userHome}/old`,
        "unmount it": `unshare -Urm umount ${settings}`,
        "write kernel settings": "test -w /proc/sys/kernel/core_pattern",
        "hold a capability": "grep -E '^Cap(Eff|Bnd).*[1-9a-f]$' /proc/self/status",
        "see the process that holds the sandbox": "grep -a 'run-jo[b].mjs' /proc/*/cmdline",
        "inherit a descriptor": "ls -l /proc/$$/fd | grep -E ' [3-9] -> '",
        "reach a host service": `: </dev/tcp/127.0.0.1/${(service.address() as AddressInfo).port}`,
      };
      const job = world.startJob(attempts({ ...allowed, ...forbidden }), {
        uid,
        terminal,
        pinned: [settings],
        readOnly: [join(userHome, "docs")],
      });
      const output = await text(job.stdout);

      expect(worked(output)).toEqual(Object.keys(allowed));
      expect(output.match(/: no$/gm)).toHaveLength(Object.keys(forbidden).length);
      expect(world.host("git --git-dir=.git log -1 --format='%s by %an'")).toBe("second by Test User");
    },
  );

  test("nothing outlives a killed owner, and the next process finishes for it", async () => {
    const world = createRepository();
    const marker = randomUUID();
    const job = world.startJob(
      `git commit -q --allow-empty -m second; setsid bash -c "trap '' TERM HUP; sleep 600; : ${marker}" & echo started; wait`,
      { uid, masks: [{ path: ".agent/plugins", folder: true }] },
    );
    await once(job.stdout, "data");
    await vi.waitFor(() => expect(commandLinesWith(marker)).not.toEqual([]), soon);
    job.kill("SIGKILL");
    await vi.waitFor(() => expect(commandLinesWith(marker)).toEqual([]), soon);
    expect(existsSync(join(world.workdir, ".agent"))).toBe(true);

    await text(world.startJob(":", { uid }).stdout);
    expect(world.host("ls -A; git --git-dir=.git log --format=%s")).toBe(".git\na.txt\nsecond\nfirst");
    expect(await recoverSandbox(world.privateFolder)).toEqual([]);
  });
});

describeSandbox("processes", () => {
  test.each(["launcher exits", "kill", "close"])(
    "a grandchild that ignores SIGTERM is gone after: %s",
    async (ending) => {
      const sandbox = await createWorld().open();
      const marker = randomUUID();
      const agent = sandbox.spawn(
        ["bash", "-c", `setsid bash -c "trap '' TERM; sleep 600; : $MARK" & read`],
        { MARK: marker },
      );
      await vi.waitFor(() => expect(commandLinesWith(marker)).not.toEqual([]), soon);
      if (ending === "launcher exits") agent.stdin.end("\n");
      else if (ending === "kill") agent.kill();
      else await sandbox.close().then(() => expect(commandLinesWith(marker)).toEqual([]));
      await agent.exit;
      await vi.waitFor(() => expect(commandLinesWith(marker)).toEqual([]), soon);
    },
  );

  test("a process can be killed the moment it is spawned", async () => {
    const agent = (await createWorld().open()).spawn(["sleep", "600"]);
    agent.kill();
    expect((await agent.exit).code).not.toBe(0);
  });

  test("the environment is the given one alone, and is in no command line", async () => {
    const world = createWorld();
    const sandbox = await world.open({
      userEnv: { ...world.userEnv, OPENAI_API_KEY: "real", LANG: "C.UTF-8" },
    });
    const secret = randomUUID();
    const agent = sandbox.spawn(["sh", "-c", 'echo "$KEY $LANG ${OPENAI_API_KEY-unset}"; read x'], {
      KEY: secret,
    });
    expect(String(await once(agent.stdout, "data"))).toBe(`${secret} C.UTF-8 unset\n`);
    expect(commandLinesWith(secret)).toEqual([]);
    expect(() => sandbox.spawn(["true"], { KEY: "x\0--bind\0/\0/host" })).toThrow(/NUL/);
  });

  test("a missing program ends with the cause on stderr", async () => {
    const agent = (await createWorld().open()).spawn(["no-such-agent"]);
    expect(await text(agent.stderr)).toMatch(/no-such-agent: No such file/);
    expect((await agent.exit).code).toBe(1);
  });
});

describeSandbox("the view", () => {
  test("toolchains in the user's home run, and the credentials beside them stay hidden", async () => {
    const world = createWorld();
    const { userHome } = world;
    writeFiles(userHome, {
      ".nvm/v1/lib/node_modules/pm/cli.js": `#!/bin/sh\ncat ${userHome}/.nvm/v1/lib/node_modules/dep/word`,
      ".nvm/v1/lib/node_modules/dep/word": "nvm",
      ".nvm/v1/bin/runtime": "#!/bin/sh",
      ".nvm/v1/etc/npmrc": "token",
      ".cargo/bin/rustup": '#!/bin/sh\ncat "$RUSTUP_HOME/toolchains/word"',
      ".cargo/credentials.toml": "token",
      ".rustup/toolchains/word": "rust",
      ".pyenv/shims/snake": `#!/bin/sh\nexec ${userHome}/.pyenv/versions/3/bin/snake`,
      ".pyenv/versions/3/bin/snake": "#!/bin/sh\nprintf pyenv",
      ".local/bin/plain": "#!/bin/sh",
      ".local/share/pipx/tool/bin/tool": `#!/bin/sh\ncat ${userHome}/.local/share/pipx/tool/lib/word`,
      ".local/share/pipx/tool/lib/word": "pipx",
      ".local/share/keyrings/login": "token",
      "bin/mine": "#!/bin/sh\nprintf mine",
      "lib/private": "token",
    });
    symlinkSync("../lib/node_modules/pm/cli.js", join(userHome, ".nvm/v1/bin/pm"));
    symlinkSync("../share/pipx/tool/bin/tool", join(userHome, ".local/bin/tool"));
    const folders = [".nvm/v1/bin", ".cargo/bin", ".pyenv/shims", ".local/bin", "bin", "", "missing"].map(
      (name) => join(userHome, name),
    );
    const sandbox = await world.open({
      userEnv: { ...world.userEnv, PATH: [...folders, ".", world.userEnv.PATH].join(":") },
    });

    expect(await inside(sandbox, "echo $(pm) $(rustup) $(snake) $(tool) $(mine)")).toBe(
      "nvm rust pyenv pipx mine",
    );
    expect(await inside(sandbox, `grep -rl token ${userHome} || echo none`)).toBe("none");
    expect(worked(await inside(sandbox, attempts({ write: `touch ${userHome}/.cargo/bin/x` })))).toEqual([]);
  });

  test("helper programs planted in the workdir are not run, though it is on PATH", async () => {
    const world = createRepository();
    const planted = `#!/bin/sh\ntouch ${world.base}/ran`;
    writeFiles(world.workdir, { "tools/git": planted, "tools/bwrap": planted, "tools/nsenter": planted });
    const sandbox = await world.open({
      userEnv: { ...world.userEnv, PATH: `${world.workdir}/tools:${world.userEnv.PATH}` },
    });
    await inside(sandbox, "/usr/bin/git commit -q --allow-empty -m second");
    expect(await sandbox.close()).toEqual([]);
    expect(existsSync(join(world.base, "ran"))).toBe(false);
  });

  test("a folder on PATH that an earlier job turned into a link is not followed", async () => {
    const world = createWorld();
    writeFiles(world.userHome, { ".ssh/key": "k", ".ssh/nsenter": "#!/bin/sh\nexit 9" });
    symlinkSync("../.ssh", join(world.workdir, "tools"));
    const sandbox = await world.open({
      userEnv: { ...world.userEnv, PATH: `${world.workdir}/tools:${world.userEnv.PATH}` },
    });
    expect(await inside(sandbox, "ls -A ..")).toBe(".oz0\nproject");
  });

  test("a read-only workdir cannot be changed, and gets no mount points", async () => {
    const world = createRepository();
    const sandbox = await world.open({ readOnlyWorkdir: true, masks: [{ path: ".agent", folder: true }] });
    expect(
      worked(
        await inside(sandbox, attempts({ status: "git status", edit: "echo >> a.txt", add: "mkdir .agent" })),
      ),
    ).toEqual(["status"]);
    await expect(sandbox.files.writeTextFile({ path: "a.txt", content: "" })).rejects.toThrow(/read-only/);
    expect(world.host("ls -A")).toBe(".git\na.txt");
  });

  test("a workdir named through a link works under both names", async () => {
    const world = createWorld({ "a.txt": "a" });
    const alias = join(world.base, "alias");
    symlinkSync(world.workdir, alias);
    const sandbox = await world.open({ workdir: alias });
    expect(await inside(sandbox, `cat ${alias}/a.txt ${world.workdir}/a.txt`)).toBe("aa");
    expect(await sandbox.files.readTextFile({ path: `${alias}/a.txt` })).toEqual({ content: "a" });
  });

  test("paths that would expose the user's files are refused", async () => {
    const world = createWorld();
    writeFiles(world.home, { other: "" });
    symlinkSync(join(world.userHome, ".gitconfig"), join(world.home, "settings"));
    await expect(world.open({ readOnly: [world.base] })).rejects.toThrow(/would expose/);
    await expect(world.open({ pinned: [join(world.home, "settings")] })).rejects.toThrow(/cannot be pinned/);
  });
});

test("a workdir that holds the home or the state, or lies in the state, is refused", () => {
  const { base, userHome, workdir } = createWorld({ "state/clones/j1/a": "", "state/jobs/a": "" });
  const stateRoot = join(workdir, "state");
  const check = (path: string) => () =>
    checkWorkdir(path, { userHome, stateRoot, clones: join(stateRoot, "clones") });
  symlinkSync(userHome, join(base, "link"));
  for (const path of ["/", base, userHome, join(base, "link")])
    expect(check(path)).toThrow(/contains your home/);
  expect(check(workdir)).toThrow(/contains .*state, which holds secrets/);
  expect(check(join(stateRoot, "jobs"))).toThrow(/lies in/);
  expect(check(join(base, "missing"))).toThrow(/not a folder/);
  expect(check(join(stateRoot, "clones/j1"))).not.toThrow();
});

describeSandbox("a host that cannot run a sandbox", () => {
  test("is told to install bubblewrap", async () => {
    expect(await diagnoseSandbox({ PATH: createWorld().workdir })).toMatchObject({
      code: "missing-program",
      remedy: expect.stringContaining("apt-get install bubblewrap"),
    });
  });

  test("is found out although an earlier trial was noted, and no trial is repeated before that", async () => {
    const world = createWorld();
    const [note, launches] = [`${world.base}/note`, `${world.base}/launches`];
    const counting = `#!/bin/sh\necho launch >> ${launches}\nexec ${world.host("command -v nsenter")} "$@"`;
    writeFiles(world.base, { "wrapped/nsenter": counting });
    const env = { PATH: `${world.base}/wrapped:${world.userEnv.PATH}` };

    expect(await diagnoseSandbox(env, note)).toBeUndefined();
    expect(await diagnoseSandbox(env, note)).toBeUndefined();
    expect(readFileSync(launches, "utf8")).toBe("launch\n");

    writeFiles(world.base, { "wrapped/nsenter": "#!/bin/sh\nexit 1" });
    expect(await diagnoseSandbox(env, note)).toBeDefined();
    expect(await diagnoseSandbox(env, note)).toBeDefined();
  });

  test("is told how to allow user namespaces, and nothing runs or stays behind", async () => {
    const world = createWorld();
    // The limit is set in a namespace made for this one launch, so the refusal is the kernel's own.
    const forbidding = `#!/bin/sh\nexec /usr/bin/unshare -Ur /bin/sh -c 'echo 0 > /proc/sys/user/max_user_namespaces; exec ${world.host("command -v bwrap")} "$@"' - "$@"`;
    writeFiles(world.base, { "forbidding/bwrap": forbidding });
    const userEnv = { PATH: `${world.base}/forbidding:${world.userEnv.PATH}` };
    expect(await diagnoseSandbox(userEnv)).toMatchObject({ code: "namespaces-forbidden" });
    await expect(world.open({ userEnv, masks: [{ path: ".agent", folder: true }] })).rejects.toMatchObject({
      code: "unavailable",
      message: expect.stringMatching(/forbids the user namespaces.*sysctl/s),
    });
    expect(world.host("ls -A")).toBe("");
  });
});

test.each([
  "bwrap: setting up uid map: Permission denied",
  "bwrap: loopback: Failed RTM_NEWADDR: Operation not permitted",
  "bwrap: No permissions to create a new namespace, likely because the kernel does not allow non-privileged user namespaces.",
  "bwrap: No permissions to creating new namespace",
  "bwrap: Creating new namespace failed: Operation not permitted",
  "nsenter: reassociate to namespace 'ns/user' failed: Operation not permitted",
])("%j names the setting that is in the way, or else the container's flags", (said) => {
  const underAppArmor = (name: string) => (name.includes("apparmor") ? "1" : undefined);
  expect(failedLaunch(said, underAppArmor).problem.remedy).toMatch(
    /^Run .*apparmor_restrict_unprivileged_userns=0/,
  );
  expect(failedLaunch(said, () => undefined).problem.remedy).toMatch(/^Start a Docker container/);
});

test("a path with the word namespace in it is not taken for a forbidden one", () => {
  const said = "bwrap: Can't find source path /home/me/namespaces: Permission denied";
  expect(failedLaunch(said).problem.code).toBe("launch-failed");
});
