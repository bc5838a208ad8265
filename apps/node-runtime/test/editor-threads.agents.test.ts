import { script, step } from "@oz0/fake-acp";
import { expect, test } from "vitest";
import { openEditor } from "./support/editor.ts";
import { call as callTool, withTools } from "./support/tools.ts";
import { createWorld, eventually } from "./support/world.ts";

const strict = { agent: { harness: { requires_approval: ["execute"] } } };

test("a thread goes on after its process was killed at an approval", async () => {
  const world = await createWorld(strict);
  const killed = await openEditor(world);
  const id = await killed.newSession(world.workdir);
  killed.prompt(id, script(step.shell("touch never"))).catch(() => {});
  await killed.asked();
  await killed.process.kill("SIGKILL");

  const editor = await openEditor(world);
  await editor.load(id);
  expect(editor.calls()).toMatchObject([{ title: "touch never", status: "failed" }]);
  expect(await editor.prompt(id, "Still there?")).toBe("end_turn");
  expect([editor.received("session/request_permission"), world.has("never")]).toEqual([[], false]);
});

test("a second window's prompt waits behind the first's turn, whose approval it can answer", async () => {
  const world = await createWorld(strict);
  const [one, two] = await Promise.all([openEditor(world), openEditor(world)]);
  const id = await one.newSession(world.workdir);
  const firstTurn = one.prompt(id, script(step.shell("touch made")));
  await one.asked();
  await two.load(id);
  const secondTurn = two.prompt(id, "And then?");
  (await two.asked()).pick("allow_once");
  expect(await Promise.all([firstTurn, secondTurn])).toEqual(["end_turn", "end_turn"]);
  expect(two.text()).toMatch(/at work in another window[^]*And then\?$/);
  expect(one.text("user_message_chunk")).toBe("And then?");
  expect([world.has("made"), one.received("$/cancel_request").length]).toEqual([true, 1]);
});

test("an idle thread blocks no job in its folder, and a waiting one can be cancelled", async () => {
  const world = await createWorld();
  const editor = await openEditor(world);
  const id = await editor.newSession(world.workdir);
  await editor.prompt(id, "Hello.");
  const run = world.startRun(script(step.say("Working."), step.hang()));
  await run.waitFor("text");
  const turn = editor.prompt(id, script(step.shell("touch never")));
  await editor.until(() => editor.text().includes(`Waiting for ${run.job}`));
  editor.notify("session/cancel", { sessionId: id });
  expect([await turn, world.has("never")]).toEqual(["cancelled", false]);
});

test.each(["SIGTERM", "a closed output"])("%s cancels the turn and ends the process", async (ending) => {
  const world = await createWorld();
  const editor = await openEditor(world);
  const id = await editor.newSession(world.workdir);
  editor.prompt(id, script(step.repeat(100_000, step.say("."), step.sleep(20)))).catch(() => {});
  await editor.until(() => editor.text() !== "");
  if (ending === "SIGTERM") editor.process.child.kill(ending);
  else editor.process.child.stdout.destroy();
  await eventually(() => expect(editor.process.code).toBe(0));
  expect(await world.json("job", "show", id)).toMatchObject({ status: "cancelled", held: false });
});

test("a shadow thread changes nothing, and --shadow loads no other", async () => {
  const world = await createWorld();
  const [shadow, real] = await Promise.all([openEditor(world, { flags: ["--shadow"] }), openEditor(world)]);
  await shadow.prompt(await shadow.newSession(world.workdir), script(step.shell("touch never")));
  expect(shadow.text()).toMatch(/would have made 1 call:\n.*touch never/);
  expect(world.has("never")).toBe(false);
  const id = await real.newSession(world.workdir);
  await real.prompt(id, "Hello.");
  await expect(shadow.load(id)).rejects.toThrow("is not a shadow run");
});

test("the list has the last used thread first, a page at a time", async () => {
  const world = await createWorld();
  const editor = await openEditor(world, { flags: ["--no-sandbox"] });
  const ids: string[] = [];
  for (let count = 0; count < 51; count++) {
    ids.unshift(await editor.newSession(world.workdir));
    await editor.prompt(ids[0]!, "Hello.");
  }
  ids.unshift(ids.pop()!);
  await editor.prompt(ids[0]!, "Again.");
  const first = await editor.request("session/list", {});
  const second = await editor.request("session/list", { cursor: first.nextCursor });
  expect([...first.sessions, ...second.sessions].map(({ sessionId }) => sessionId)).toEqual(ids);
  expect([second.sessions.length, second.nextCursor]).toEqual([1, undefined]);
  await expect(editor.request("session/list", { cursor: "-1" })).rejects.toMatchObject({ code: -32602 });
});

test("a question is a form, or else buttons, or else left to the inbox, and a colleague's calls are shown", async () => {
  const agent = { tools: ["oz.ask_user", "oz.ask_colleague"], colleagues: ["helper"] };
  const world = await createWorld(withTools({ agent }, { helper: strict.agent }));
  const withForms = await openEditor(world, { capabilities: { elicitation: { form: {} } } });
  const typed = [0, 3];
  withForms.handlers["elicitation/create"] = () => ({ action: "accept", content: { answer: typed.shift() } });
  const size = { type: "integer", title: "How many?", minimum: 1 };
  const requestedSchema = { type: "object", properties: { size }, required: ["size"] };
  const form = step.request("elicitation/create", { mode: "form", message: "Your order", requestedSchema });
  await withForms.prompt(await withForms.newSession(world.workdir), script(form, step.echo("answer")));
  expect(withForms.received("elicitation/create")[0]!.params).toMatchObject({
    message: "Your order",
    requestedSchema: { properties: { answer: { minimum: 1 } } },
  });
  expect(withForms.text()).toMatch(/does not fit[^]*"content":\{"size":3\}/);

  const editor = await openEditor(world);
  editor.choose(({ toolCall }) =>
    toolCall.title === 'Which? Answer "red"? (1 of 2)' ? "reject_once" : "allow_once",
  );
  const turn = editor.prompt(
    await editor.newSession(world.workdir),
    script(
      callTool("oz.ask_user", { question: "Which?", choices: ["red", "green"] }),
      callTool("oz.ask_user", { question: "Why?" }),
      callTool("oz.ask_colleague", { agent: "helper", question: script(step.shell("touch made")) }),
    ),
  );
  const [, approval] = await editor.until(() => /approvals answer (\w+)/.exec(editor.text()) ?? undefined);
  await world.json("approvals", "answer", approval!, "Because.");
  expect(await turn).toBe("end_turn");
  expect(editor.text()).toMatch(/green[^]*Because\./);
  expect(editor.calls()).toContainEqual(
    expect.objectContaining({ title: "helper: touch made", kind: "execute", status: "completed" }),
  );
  expect(world.has("made")).toBe(true);
});
