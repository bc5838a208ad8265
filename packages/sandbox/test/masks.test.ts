import { join } from "node:path";
import { expect, test } from "vitest";
import { findMaskedPaths } from "../src/index.ts";
import { attempts, createRepository, createWorld, describeSandbox, inside, worked } from "./world.ts";

const masks = [
  { path: ".agent", folder: true },
  { path: "agent.json", folder: false, content: "{}" },
  { path: ".tools/plugins", folder: true },
];

describeSandbox("masks", () => {
  test("hide settings up to the git root, and git does not miss them", async () => {
    const world = createRepository({
      ".agent/hook": "secret",
      "app/agent.json": "secret",
      "app/.agent/hook": "secret",
      "app/a": "a",
    });
    const workdir = join(world.workdir, "app");
    const before = world.host("find . -path ./.git -prune -o -print | sort");
    const sandbox = await world.open({ workdir, masks });
    expect(
      await inside(sandbox, "cat agent.json; find .agent ../.agent -mindepth 1; git status --porcelain"),
    ).toBe("{}");
    const tries = {
      edit: "echo x > agent.json",
      remove: "rm agent.json",
      add: "touch .agent/x",
      create: "touch .tools/plugins/x",
      "create above": "touch ../agent.json",
      "move the parent": "mv .tools old",
    };
    expect(worked(await inside(sandbox, attempts(tries)))).toEqual([]);
    await inside(sandbox, "echo b > a; git add -A; git commit -qm change");
    expect(await sandbox.close()).toEqual([]);
    expect(world.host("find . -path ./.git -prune -o -print | sort")).toBe(before);
    expect(
      world.host(
        "git show --format= --name-only; git status --porcelain; git ls-files -v | grep -v ^H || true",
      ),
    ).toBe("app/a");
  });

  test("leave no mount point behind, but keep what was put beside or into one", async () => {
    const world = createRepository();
    const sandbox = await world.open({ masks });
    expect(await inside(sandbox, "git status --porcelain; touch .tools/mine")).toBe("");
    world.host("echo user > agent.json");
    await sandbox.close();
    expect(world.host("ls -A . .tools")).toBe(".:\n.git\n.tools\na.txt\nagent.json\n\n.tools:\nmine");
  });

  test("hold when a file stands where their folder would be", async () => {
    const sandbox = await createWorld({ ".tools": "file" }).open({ masks });
    expect(
      worked(await inside(sandbox, attempts({ replace: "rm .tools && mkdir -p .tools/plugins" }))),
    ).toEqual([]);
  });

  test("cover what a link leads to, and a replaced link is set aside", async () => {
    const world = createWorld({ "shared/hook": "secret" });
    world.host("ln -s shared .agent; ln -s ../outside agent.json");
    const sandbox = await world.open({ masks });
    expect(await inside(sandbox, "ls -A .agent/; rm .agent; mkdir .agent; touch .agent/hook")).toBe("");
    expect(await sandbox.close()).toMatchObject([{ kind: "masked-path", disarmed: true }]);
    expect(world.host("ls -A . ..")).not.toMatch(/^(\.agent|outside)$/m);
  });

  test("that the user lifts by replacing the file are reported", async () => {
    const world = createWorld({ "agent.json": "old" });
    const sandbox = await world.open({ masks });
    world.host("echo new > next; mv next agent.json");
    expect(await sandbox.close()).toMatchObject([{ kind: "masked-path", disarmed: false }]);
    expect(world.host("cat agent.json")).toBe("new");
  });

  test("keep a commit made through plumbing off the user's branch", async () => {
    const world = createRepository();
    const sandbox = await world.open({ masks });
    await inside(
      sandbox,
      "git update-index --add --cacheinfo 100644,$(git rev-parse HEAD:a.txt),.agent/hook; git commit -qm planted",
    );
    const [finding] = await sandbox.close();
    expect(finding?.message).toMatch(/main was not moved: its commits change \.agent\/hook/);
    expect(world.host("git log --format=%s; git log -1 --format=%s oz0/j1/main")).toBe("first\nplanted");
  });

  test("must stay inside the repository, and outside the workdir's own path", async () => {
    const world = createRepository({ ".agent/a": "" });
    await expect(world.open({ masks: [{ path: "../x", folder: true }] })).rejects.toThrow(
      /relative path inside/,
    );
    await expect(world.open({ masks, workdir: join(world.workdir, ".agent") })).rejects.toThrow(/lies in it/);
  });
});

test("the masked paths of a workdir are named, up to the git root and no further", () => {
  const world = createRepository({ ".agent/hook": "", "app/agent.json": "", "other/agent.json": "" });
  world.host("mkdir ../.agent; ln -s nowhere app/.agent");
  expect(findMaskedPaths(join(world.workdir, "app"), masks)).toEqual(
    [".agent", "app/.agent", "app/agent.json"].map((path) => join(world.workdir, path)),
  );
});
