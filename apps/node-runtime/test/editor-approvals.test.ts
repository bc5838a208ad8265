import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { script, step } from "@oz0/fake-acp";
import { expect, onTestFinished, test } from "vitest";
import { CallViews } from "../src/editor/call-views.ts";
import { GO_ON } from "../src/job/conversation/prompts.ts";
import { openEditor } from "./support/editor.ts";
import { createWorld } from "./support/world.ts";

const strict = { agent: { harness: { requires_approval: ["execute", "edit"] } } };

test("an approval is in the editor and the inbox, and the first answer wins", async () => {
  const world = await createWorld(strict);
  const editor = await openEditor(world);
  const id = await editor.newSession(world.workdir);
  const long = `echo ${"x".repeat(500)}\ntouch first`;
  const commands = [long, "touch second", "git diff a", "git diff b", "touch third"];
  const turn = editor.prompt(id, script(...commands.map((command) => step.shell(command))));

  const first = await editor.asked(0);
  expect(first.toolCall).toMatchObject({ toolCallId: editor.calls()[0]!.toolCallId, kind: "execute" });
  expect(first.toolCall.title).toBe(long.replace("\n", " ⏎ "));
  expect(JSON.stringify(first.toolCall.content)).toMatch(/x{500}\\n.*touch first/);
  first.pick("allow_once");

  const second = await editor.asked(1);
  const [pending, ...others] = await world.json("approvals", "list");
  expect([pending.command, others]).toEqual(["touch second", []]);
  await world.json("approvals", "deny", pending.id, "--reason", "Not today.");
  const withdrawal = await editor.until(() => editor.received("$/cancel_request")[0]);
  expect(withdrawal.params).toEqual({ requestId: second.id });
  second.pick("allow_once");

  const third = await editor.asked(2);
  expect(third.options[1]!.name).toBe('Approve "git diff …" for the rest of this thread');
  third.pick("allow_always");

  const last = await editor.asked(3);
  expect(last.toolCall.title).toBe("touch third");
  editor.notify("session/cancel", { sessionId: id });
  last.pick("allow_once");
  expect(await turn).toBe("cancelled");

  expect(["first", "second", "third"].map(world.has)).toEqual([true, false, false]);
  const calls = editor.calls();
  expect(calls.map(({ status }) => status).join()).toBe(
    "completed,failed,completed,completed,failed,completed",
  );
  expect(JSON.stringify(calls[1]!.content)).toContain("Refused by person: Not today.");
  expect(await world.json("approvals", "list")).toEqual([]);
});

test("an edit is shown against the file, with what is invisible spelled out, and a wrong answer refuses it", async () => {
  const world = await createWorld(strict);
  world.write({ "a.txt": "old\n" });
  const path = join(world.workdir, "a.txt");
  const write = (newText: string) =>
    step.tool(
      { toolCallId: "1", kind: "edit", content: [{ type: "diff", path, newText }] },
      step.write(path, newText),
    );
  const editor = await openEditor(world);
  const turn = editor.prompt(
    await editor.newSession(world.workdir),
    script(write("new\n"), write("a\u202Eb\n")),
  );

  const plain = await editor.asked(0);
  const diff = { type: "diff", path, oldText: "old\n", newText: "new\n" };
  expect(plain.toolCall.content![0]).toEqual(diff);
  plain.pick("allow_once");
  const hidden = await editor.asked(1);
  expect(hidden.toolCall.content).toMatchObject([
    { content: { text: expect.stringContaining("+a\\u{202e}b") } },
  ]);
  hidden.pick("allow_always");

  expect(await turn).toBe("end_turn");
  expect(world.read("a.txt")).toBe("new\n");
  expect(editor.calls().slice(0, 2)).toMatchObject([
    { status: "completed", content: [diff] },
    { status: "failed" },
  ]);
});

test("a title tells a tool's input, a command's folder and each file of a change", () => {
  const views = new CallViews({ workdir: "/w", cwd: "/w" });
  const request = {
    approval: "a",
    kind: "call",
    call: "c",
    tool: "t",
    reason: "",
    required_by: "agent",
  } as const;
  const paths = ["/w/a", "/w/b"];
  const diffs = paths.map((path) => ({ path, newText: "new" }));
  expect([
    views.present({ ...request, title: "acme.deploy", input: { to: "production" } }),
    views.present({ ...request, title: "Tidy", command: "rm -r .", cwd: "/w/src" }),
    views.present({ ...request, title: "Edit /w/a", paths, diffs, diff: "+new" }),
  ]).toMatchObject([
    { title: 'acme.deploy {"to":"production"}' },
    { title: "in /w/src: rm -r ." },
    { title: "Edit /w/a /w/b", content: [{ type: "content" }, { type: "diff" }, { type: "diff" }] },
  ]);
});

test("a host is asked about in the editor", async () => {
  const server = createServer((_, response) => response.end("hello")).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const host = `localhost:${(server.address() as AddressInfo).port}`;
  const world = await createWorld();
  const editor = await openEditor(world, { capabilities: { session: { notices: {} } } });
  const turn = editor.prompt(
    await editor.newSession(world.workdir),
    script(step.run(`curl --noproxy '' -s http://${host}/`), step.echo("answer")),
  );
  const asked = await editor.asked();
  const title = `Connect to ${host}`;
  expect(asked.toolCall.title).toBe(title);
  asked.pick("reject_once");
  expect(await turn).toBe("end_turn");
  expect(editor.text()).not.toContain("hello");
  expect(editor.updates("notice")).toMatchObject([{ title: expect.stringContaining(`refused ${host}`) }]);
  expect(editor.calls()).toMatchObject([{ title, status: "failed" }]);
});

test("a spent budget is put to the editor, but left to the inbox when nobody may be at the editor", async () => {
  const world = await createWorld({
    model: () => ({ text: "Hi.", usage: { inputTokens: 10, outputTokens: 1000 } }),
    agent: { limits: { max_cost: 0.01 } },
  });
  await world.json("provider", "set", "test", "--price", "gpt-5=0/10");
  const call = step.model({ max_completion_tokens: 1000 });
  const spend = script(call, call, step.hang());
  const editor = await openEditor(world);
  const id = await editor.newSession(world.workdir);
  const turn = editor.prompt(id, spend);
  const asked = await editor.asked();
  expect(asked.options.map(({ name }) => name)).toEqual([expect.stringMatching(/^Grant \$0\.01/), "Deny"]);
  expect(asked.toolCall.title).toMatch(/^Grant \$0\.01\d* more: /);
  asked.pick("allow_once");
  expect([await turn, editor.text()]).toEqual(["end_turn", GO_ON]);

  const unattended = await openEditor(world, { flags: ["--on-approval=allow"] });
  unattended.choose(() => "allow_once");
  await unattended.request("session/resume", { sessionId: id, cwd: world.workdir });
  const refused = unattended.prompt(id, spend).catch((error: Error) => error.message);
  const [approval] = await unattended.until(() => /ask_\w+/.exec(unattended.text()) ?? undefined);
  expect(unattended.updates("user_message_chunk", "usage_update")).toMatchObject([
    { cost: { amount: 0.02 } },
  ]);
  await world.json("approvals", "deny", approval);
  expect(await refused).toMatch(/^BudgetExceeded: /);
  expect(world.model.requests).toHaveLength(2);
});
