import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { puppetEnv, script, step } from "@oz0/fake-acp";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { zedConfig } from "../src/editor/zed-config.ts";
import { openEditor } from "./support/editor.ts";
import { processesMarked } from "./support/processes.ts";
import { createWorld, program } from "./support/world.ts";

const edit = (path: string, newText: string) =>
  step.tool(
    { toolCallId: "1", kind: "edit", title: "Write", content: [{ type: "diff", path, newText }] },
    step.write(path, newText),
  );

describe("a thread", () => {
  test("shows a turn in the editor's own paths, and the same again after a restart", async () => {
    const world = await createWorld({
      model: () => ({ text: "Hi.", usage: { inputTokens: 0, outputTokens: 1000 } }),
    });
    await world.json("provider", "set", "test", "--price", "gpt-5=0/10");
    const link = join(world.root, "link");
    symlinkSync(world.workdir, link);
    const editor = await openEditor(world);
    const id = await editor.newSession(link, [{ name: "tracker", command: "/bin/false", args: [], env: [] }]);
    expect(await world.json("job", "list")).toEqual([]);

    const entries = [{ content: "Write it", status: "in_progress", priority: "high" }];
    const first = script(
      step.think("Hmm."),
      step.update({ sessionUpdate: "plan", entries }),
      step.update({ sessionUpdate: "usage_update", used: 5, size: 100 }),
      step.model(),
      edit(join(world.workdir, "a.txt"), "one\n"),
      step.say("Done."),
    );
    expect(await editor.prompt(id, first)).toBe("end_turn");
    const second = script(step.model(), edit(join(world.workdir, "b.txt"), "two\n"));
    expect(await editor.prompt(id, second)).toBe("end_turn");

    expect(editor.text()).toMatch(/MCP servers \(tracker\) are not given to the agent[^]*Done\.$/);
    expect([editor.text("agent_thought_chunk"), editor.text("user_message_chunk")]).toEqual(["Hmm.", ""]);
    expect(editor.updates("plan")).toMatchObject([{ entries }]);
    const usage = { used: 5, size: 100, cost: { amount: 0.02, currency: "USD" } };
    expect(editor.updates("usage_update").at(-1)).toMatchObject(usage);
    const turn = (name: string, newText: string) => {
      const path = join(link, name);
      return [
        {
          kind: "edit",
          status: "completed",
          locations: [{ path }],
          content: [{ type: "diff", path, newText }],
        },
        { title: "Changes in this turn", locations: [{ path }] },
      ];
    };
    expect(editor.calls()).toMatchObject([...turn("a.txt", "one\n"), ...turn("b.txt", "two\n")]);
    expect(processesMarked(id)).toEqual([]);
    expect(await world.json("job", "show", id)).toMatchObject({ status: "succeeded", held: false });
    expect((await editor.process.finish()).code).toBe(0);

    const restarted = await openEditor(world);
    expect(await restarted.request("session/list", { cwd: link })).toMatchObject({
      sessions: [{ sessionId: id, cwd: link, title: first.slice(0, 120) }],
    });
    expect(await restarted.request("session/list", { cwd: world.root })).toEqual({ sessions: [] });
    await restarted.load(id, link);
    expect(restarted.calls()).toEqual(editor.calls());
    expect([restarted.text("user_message_chunk"), restarted.text()]).toEqual([first + second, "Done."]);
    expect(restarted.updates("usage_update").at(-1)).toMatchObject(usage);

    await world.oz0("job", "send", id, "From the terminal.");
    await restarted.prompt(id, [
      { type: "text", text: "Compare " },
      { type: "resource_link", name: "a.txt", uri: `${pathToFileURL(link).href}/a.txt#L1:2` },
      { type: "resource", resource: { uri: `${pathToFileURL(link).href}/new%20file`, text: "unsaved" } },
    ]);
    expect(restarted.text("user_message_chunk")).toBe(`${first}${second}From the terminal.`);
    expect(restarted.text()).toContain(
      `Compare [a.txt](${world.workdir}/a.txt#L1:2)\nContents of ${world.workdir}/new file:\n\`\`\`\nunsaved`,
    );
  });

  test("has its limits per turn, fails with the job's code, and goes on after a failure or a cancel", async () => {
    const world = await createWorld({ agent: { limits: { max_steps: 1 } } });
    const editor = await openEditor(world);
    const id = await editor.newSession(world.workdir);
    await expect(
      editor.prompt(id, script(step.shell("true"), step.shell("ls"), step.hang())),
    ).rejects.toThrow(/^StepLimit: coder began more than 1 tool calls/);
    const hanging = editor.prompt(id, script(step.shell("touch one"), step.say("Waiting."), step.hang()));
    await editor.until(() => editor.text().endsWith("Waiting."));
    editor.notify("session/cancel", { sessionId: id });
    expect(await hanging).toBe("cancelled");

    const atOnce = editor.prompt(id, script(step.hang()));
    editor.notify("session/cancel", { sessionId: id });
    expect(await atOnce).toBe("cancelled");
    expect(await editor.prompt(id, script(step.shell("touch two")))).toBe("end_turn");
    expect([world.has("one"), world.has("two")]).toEqual([true, true]);

    await editor.load(id);
    expect(editor.text()).toContain("StepLimit: coder began");
  });

  test("tells once of a model call that fails again and again", async () => {
    const world = await createWorld({ model: () => ({ error: { status: 400, message: "Too long." } }) });
    const editor = await openEditor(world);
    const turn = editor.prompt(await editor.newSession(world.workdir), script(step.model(), step.model()));
    await expect(turn).rejects.toThrow(/^ModelFailed: /);
    expect([world.model.requests.length, editor.text().match(/Too long/g)]).toEqual([2, ["Too long"]]);
  });

  test("gives an agent that cannot load a session the conversation so far, and is gone once pruned", async () => {
    const forgetful = puppetEnv({ initialize: [step.reply({ protocolVersion: 1, agentCapabilities: {} })] });
    const world = await createWorld({
      env: forgetful,
      agent: { instructions: "brief.md" },
      files: { "brief.md": "Be brief." },
    });
    const editor = await openEditor(world);
    const id = await editor.newSession(world.workdir);
    await editor.prompt(id, "My name is Ada.");
    const before = editor.text().length;
    expect(await editor.prompt(id, "Who am I?")).toBe("end_turn");
    expect(editor.text().slice(before)).toMatch(
      /^Be brief\.[^]*User: My name is Ada\.\nYou: [^]*says:\nWho am I\?$/,
    );

    await world.json("job", "prune", "--older-than", "0s");
    expect(await editor.request("session/list", {})).toEqual({ sessions: [] });
  });

  test("that never had a prompt is pruned once it is old, and still works in an open editor", async () => {
    const world = await createWorld();
    const [editor, other] = [await openEditor(world), await openEditor(world)];
    const [kept, sessionId] = [
      await editor.newSession(world.workdir),
      await editor.newSession(world.workdir),
    ];
    const load = (id: string) =>
      other.request("session/load", { sessionId: id, cwd: world.workdir, mcpServers: [] });
    await world.json("job", "prune", "--older-than", "1h");
    await world.json("job", "prune", "--older-than", "0s", "--dry-run");
    await load(kept);

    await world.json("job", "prune", "--older-than", "0s");
    await expect(load(sessionId)).rejects.toThrow(sessionId);
    expect(await editor.prompt(sessionId, "Hello.")).toBe("end_turn");
    await load(sessionId);
  });

  test("cancels its job when the editor closes standard input", async () => {
    const world = await createWorld();
    const editor = await openEditor(world);
    const id = await editor.newSession(world.workdir);
    editor.prompt(id, script(step.say("Working."), step.hang())).catch(() => {});
    await editor.until(() => editor.text() === "Working.");
    expect(processesMarked(id)).not.toEqual([]);
    expect(await editor.process.finish()).toMatchObject({ code: 0, stderr: "" });
    expect(processesMarked(id)).toEqual([]);
    expect(await world.json("job", "show", id)).toMatchObject({ status: "cancelled", held: false });
  });
});

describe("what cannot run or be opened", () => {
  test("is a readable error at session/new", async () => {
    const world = await createWorld();
    const misspelt = await openEditor(world, { agent: "codr" });
    await expect(misspelt.newSession(world.workdir)).rejects.toMatchObject({
      code: -32050,
      message: expect.stringMatching(/codr[^]*coder/),
    });
    world.env.PATH = world.home;
    await expect((await openEditor(world)).newSession(world.workdir)).rejects.toThrow("--no-sandbox");
    Object.assign(world.env, { PATH: process.env.PATH, TEST_KEY: undefined });
    await expect((await openEditor(world)).newSession(world.workdir)).rejects.toThrow(
      "oz0 secret set TEST_KEY",
    );
    world.env.OZ0_HOME = join(world.plugin, "oz0-plugin.yaml");
    const homeless = await openEditor(world);
    await expect(homeless.newSession(world.workdir)).rejects.toThrow(world.env.OZ0_HOME);
    expect((await homeless.process.finish()).code).not.toBe(0);
  });

  test("is refused at session/load: a terminal's job, and another agent's, tenant's, folder's or an unconfined thread", async () => {
    const world = await createWorld();
    const owner = await openEditor(world, { flags: ["--no-sandbox"] });
    const id = await owner.newSession(world.workdir);
    await owner.load(id);
    await owner.prompt(id, "Hello.");
    const { job } = await world.run("Hello.");
    const unknown = { code: -32002 };
    await expect(owner.load(job)).rejects.toMatchObject(unknown);
    await expect(owner.prompt(job, "Hello.")).rejects.toMatchObject(unknown);
    expect(await owner.request("session/list", {})).toMatchObject({ sessions: [{ sessionId: id }] });
    await expect(owner.load(id, world.plugin)).rejects.toThrow(`works in ${world.workdir}`);
    await expect((await openEditor(world)).load(id)).rejects.toThrow("runs without a sandbox");

    for (const options of [{ agent: "goose" }, { flags: ["--tenant=other"] }]) {
      const stranger = await openEditor(world, options);
      await expect(stranger.load(id)).rejects.toMatchObject(unknown);
      expect(await stranger.request("session/list", {})).toEqual({ sessions: [] });
    }
  });
});

test("--print-config zed keeps the flags, makes paths absolute and holds no key", async () => {
  const world = await createWorld();
  const { stdout } = await world.oz0(
    "acp",
    "coder",
    "--plugin=../plugin",
    "--print-config",
    "zed",
    "--max-cost",
    "2",
  );
  expect(JSON.parse(stdout).agent_servers).toEqual({
    "coder (oz0)": {
      type: "custom",
      command: process.execPath,
      args: [program, "acp", "coder", "--plugin", world.plugin, "--max-cost", "2"],
      env: { OZ0_HOME: world.state, PATH: world.env.PATH },
    },
  });
});

test.each(["postgres://ada:hunter2@db.example/oz0", "postgres://ada@db.example/oz0?password=hunter2"])(
  "the entry for Zed keeps the database %s, but not its password",
  (url) => {
    vi.stubEnv("OZ0_DATABASE_URL", url);
    onTestFinished(() => void vi.unstubAllEnvs());
    const [entry] = Object.values(zedConfig(["acp", "coder"], "coder").agent_servers);
    expect(entry!.env.OZ0_DATABASE_URL).toBe("postgres://ada@db.example/oz0");
  },
);
