import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { puppetEnv, script, step } from "@oz0/fake-acp";
import { describe, expect, test } from "vitest";
import { createWorld, PROVIDER_KEY } from "./support/world.ts";

describe("a job", () => {
  test("streams what the agent does, and its trace says the same", async () => {
    const world = await createWorld({
      model: [{ text: "Hi.", usage: { inputTokens: 1000, outputTokens: 100 } }],
    });
    const run = await world.run(
      script(
        step.think("Hmm."),
        step.update({
          sessionUpdate: "plan",
          entries: [{ content: "Touch", status: "pending", priority: "high" }],
        }),
        step.say("Working."),
        step.model(),
        step.shell("touch made", "c1"),
        step.update({ sessionUpdate: "usage_update", used: 1100, size: 400_000 }),
        step.say("Done."),
      ),
    );

    expect(run.events.map((event) => event.type).join(" ")).toBe(
      "job.started prompt thought plan text model.call tool.call decision tool.progress tool.result context text changes job.finished",
    );
    expect(run.events.map((event) => event.seq)).toEqual(run.events.map((_, index) => index + 1));
    for (const event of run.events)
      expect([event.job, new Date(event.time).toISOString()]).toEqual([run.job, event.time]);
    for (const type of ["tool.call", "tool.progress", "tool.result"] as const)
      expect(run.all(type)).toMatchObject([{ call: "c1", tool: "puppet.execute", title: "touch made" }]);
    expect(run.all("decision")).toMatchObject([
      { call: "c1", tool: "puppet.execute", allowed: true, by: "policy", reason: expect.any(String) },
    ]);
    expect(run.all("model.call")).toMatchObject([
      { model: "gpt-5", input_tokens: 1000, output_tokens: 100, cost_usd: 0.00225, estimated: false },
    ]);
    expect(run.finished).toMatchObject({
      status: "succeeded",
      output: "Done.",
      error: null,
      cost_usd: 0.00225,
    });
    expect([run.code, world.has("made")]).toEqual([0, true]);

    for (const view of ["trace", "watch"])
      expect((await world.oz0("job", view, run.job, "--json")).stdout).toBe(run.stdout);
    expect(await world.json("job", "show", run.job)).toMatchObject({
      status: "succeeded",
      cost_usd: 0.00225,
      output: "Done.",
    });
    expect(await world.json("job", "list")).toMatchObject([
      { id: run.job, agent: "coder", status: "succeeded" },
    ]);
    expect(await world.json("job", "list", "--tenant", "other")).toEqual([]);

    const { stdout } = await world.oz0("job", "trace", run.job);
    for (const line of ["… Hmm.", "☰ [ ] Touch", "✓ touch made", "· context 1,100 of 400,000", "so far"]) {
      expect(stdout).toContain(line);
    }
  });

  test("puts the agent's instructions and the repository's before the first prompt only", async () => {
    const world = await createWorld({
      agent: { instructions: "prompt.md" },
      acp: { context: ["AGENTS.md", "MISSING.md"] },
      files: { "prompt.md": "Be brief." },
    });
    world.write({ "AGENTS.md": "Use tabs." });
    const run = await world.run("Fix it");
    expect(run.text).toMatch(/^Be brief\.[^]*AGENTS\.md[^]*Use tabs\.[^]*Fix it$/);
    expect((await world.oz0("job", "send", run.job, "Again", "--json")).text).toBe("Again");
  });

  test("takes its prompt from standard input, and keeps a leading slash from being a command", async () => {
    const world = await createWorld();
    const run = await world.startRun("-").finish("\ufeff/etc is odd");
    expect(run.text).toBe("Task:\n/etc is odd");
  });

  test("goes on in the same session with job send, whose replayed history is not output", async () => {
    const replay = [
      step.say("One."),
      step.announce({ toolCallId: "old", kind: "execute", status: "completed" }),
    ];
    const world = await createWorld({
      acp: { mode: "ask" },
      agent: { harness: { requires_approval: ["execute"] } },
      env: puppetEnv({ "session/load": replay }),
    });
    const first = await world.run(script(step.say("One.")));
    const second = await world.oz0("job", "send", first.job, script(step.echo("received")), "--json");
    expect(second.events[0]).toMatchObject({ type: "job.resumed", seq: first.events.length + 1 });
    expect(second.text).toMatch(/^\[.*session\/load/);
    expect(second.all("tool.call")).toEqual([]);
    expect(second.finished.status).toBe("succeeded");
  });

  test("goes on with job send after a first prompt that failed before the agent saved its session", async () => {
    const world = await createWorld({
      env: puppetEnv({
        "session/load": [step.fail(-32603, "No such session")],
        "session/prompt": [step.echo("prompt"), step.fail(-32603, "Out of cheese")],
      }),
    });
    const { job } = await world.run("Fix the test");
    const sent = await world.oz0("job", "send", job, "Try again", "--json");
    expect(JSON.parse(sent.text)).toMatch(/User: Fix the test[^]*says:\nTry again$/);
  });

  test("takes a prompt that is sent while it runs", async () => {
    const world = await createWorld();
    const run = world.startRun(script(step.say("One."), step.waitForFile(join(world.workdir, "go"))));
    const { job } = await run.waitFor("text");
    const send = world.start("job", "send", job, "Two.", "--json");
    await expect.poll(() => send.stderr, { timeout: 30_000 }).toContain("is busy");
    world.write({ go: "" });
    for (const process of [run, send])
      expect((await process.finish()).finished).toMatchObject({ output: "Two." });
  });
});

describe.each([[[]], [["--no-sandbox"]]])("a session started with %j", (flags) => {
  test("gets every placeholder, a home of its own and none of the user's secrets", async () => {
    const names = [
      "model",
      "provider",
      "format",
      "base_url",
      "api_key",
      "workdir",
      "state",
      "home",
      "job",
      "agent",
    ];
    const env = Object.fromEntries(names.map((name) => [`GOT_${name}`, `\${${name}}`]));
    const world = await createWorld({ env, acp: { files: { "conf/settings.json": { model: "${model}" } } } });
    world.env.GITHUB_TOKEN = "ghp-users-own";
    const run = await world.run(
      script(step.echo("env"), step.run("cp $HOME/conf/settings.json .")),
      ...flags,
    );

    const seen = JSON.parse(run.text);
    const folder = join(world.state, "jobs", run.job);
    expect(seen).toMatchObject({
      GOT_model: "gpt-5",
      GOT_provider: "test",
      GOT_format: "openai-chat",
      GOT_base_url: expect.stringMatching(/^http:\/\/127\.0\.0\.1:\d+\/v1$/),
      GOT_api_key: expect.stringMatching(/^oz0-/),
      GOT_workdir: world.workdir,
      GOT_state: join(folder, "state"),
      GOT_home: join(folder, "home"),
      GOT_job: run.job,
      GOT_agent: "coder",
      HOME: join(folder, "home"),
    });
    expect(run.text).not.toMatch(/ghp-users-own|sk-real/);
    expect(JSON.parse(world.read("settings.json"))).toEqual({ model: "gpt-5" });
  });

  test("reaches its model with a key that leaves no trace", async () => {
    const world = await createWorld({
      model: ["Hi.", { error: { status: 401, message: `Bad key ${PROVIDER_KEY}` } }, "Hi."],
    });
    delete world.env.TEST_KEY;
    await world.start("secret", "set", "TEST_KEY").finish(`${PROVIDER_KEY}\r\n`);
    const run = await world.run(script(step.repeat(3, step.model(), step.echo("answer"))), ...flags);

    expect(run.text.match(/"status":\d+/g)).toEqual(['"status":200', '"status":401', '"status":200']);
    expect(run.stdout + run.stderr).not.toContain(PROVIDER_KEY);
    const paths = readdirSync(world.state, { recursive: true }).map((path) =>
      join(world.state, String(path)),
    );
    const files = paths.filter((path) => statSync(path).isFile());
    expect(files.filter((file) => readFileSync(file, "latin1").includes(PROVIDER_KEY))).toEqual([]);
    expect(statSync(world.state).mode & 0o777).toBe(0o700);
  });
});

test("a session is authenticated and put in the agent's mode, with its model, config and meta", async () => {
  const world = await createWorld({
    acp: { auth: "api-key", mode: "ask", meta: { who: "${agent}" } },
    agent: { model: { primary: "test/large" }, harness: { mode: "auto", config: { effort: "high" } } },
  });
  const received = JSON.parse((await world.run(script(step.echo("received")))).text);
  expect(JSON.stringify(received)).toMatch(
    /authenticate.*api-key.*session\/new.*"who":"coder".*fake\/large.*"effort".*"high".*session\/set_.*auto/,
  );
});
