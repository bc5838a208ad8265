import { step } from "@oz0/fake-acp";
import { expect, test, vi } from "vitest";
import type { PermissionRequest } from "../src/index.ts";
import { defer } from "../src/wait.ts";
import { allow, open, refuse, until } from "./puppet.ts";

const tryRequest = (method: string, params?: Record<string, unknown>) => [
  step.request(method, params),
  step.echo("answer"),
];
const errorWith = (code: number) => ({ error: { code } });

test("a request comes with what was announced, and with its own words", async () => {
  const asked: PermissionRequest[] = [];
  const { play } = await open({ onPermission: (request) => (asked.push(request), refuse) });
  const announced = { toolCallId: "t", kind: "execute", rawInput: { command: "rm -r build" } };
  const toolCall = { toolCallId: "t", rawInput: {} };
  await play(step.announce(announced), step.ask(toolCall, { _meta: { mcp: true } }));
  expect(asked).toMatchObject([{ call: announced, _meta: { mcp: true }, options: { length: 3 } }]);
  expect(asked[0]!.toolCall).toEqual(toolCall);
});

test("open requests are answered in any order, while updates flow", async () => {
  const answers = { a: defer<typeof refuse>(), b: defer<typeof allow>(), c: defer<typeof allow>() };
  const { play, text } = await open({ onPermission: ({ call }) => answers[call.toolCallId as "a"].promise });
  const ask = (id: string) => [
    step.ask({ toolCallId: id }, { allowed: [step.say(`+${id}`)], refused: [step.say(`-${id}`)] }),
  ];
  const turn = play(step.parallel(ask("a"), ask("b"), ask("c"), [step.say("flow")]));
  await until(() => expect(text()).toBe("flow"));
  answers.c.resolve(allow);
  await until(() => expect(text()).toBe("flow+c"));
  answers.a.resolve(refuse);
  await until(() => expect(text()).toBe("flow+c-a"));
  answers.b.resolve(allow);
  await turn;
  expect(text()).toBe("flow+c-a+b");
});

test("the agent can withdraw a request", async () => {
  const onPermission = vi.fn((_request: PermissionRequest) => new Promise<never>(() => {}));
  const { play, text } = await open({ onPermission });
  const ask = step.ask({ toolCallId: "t" }, { cancelled: [step.say("withdrawn")] });
  await play(step.parallel([ask], [step.notify("$/cancel_request", { requestId: 1 })]));
  expect(text()).toBe("withdrawn");
  expect(onPermission.mock.calls[0]![0].signal.aborted).toBe(true);
});

test("unknown and unoffered methods get -32601, and the turn goes on", async () => {
  const { play, echoes } = await open({ writeTextFile() {} });
  const methods = [
    "_acme/todos",
    "constructor",
    "fs/read_text_file",
    "terminal/create",
    "elicitation/create",
  ];
  await play(
    step.notify("_acme/changed"),
    ...methods.map((method) => tryRequest(method)),
    step.echo("received"),
  );
  expect(echoes().slice(0, -1)).toMatchObject(methods.map(() => errorWith(-32601)));
  expect(echoes().at(-1)).toHaveProperty("0.params.clientCapabilities", {
    fs: { readTextFile: false, writeTextFile: true },
    terminal: false,
    session: { configOptions: { boolean: {} } },
  });
});

test("serves files, and passes a handler's error on", async () => {
  const writeTextFile = vi.fn();
  const { play, echoes } = await open({
    writeTextFile,
    readTextFile({ path }) {
      if (path === "/a") return { content: "A" };
      throw Object.assign(new Error("No"), { code: { "/gone": "ENOENT", "/out": -32602 }[path] });
    },
  });
  await play(
    ...["/a", "/gone", "/out", "/bad"].map((path) => tryRequest("fs/read_text_file", { path, line: null })),
    tryRequest("fs/write_text_file", { path: "/a", content: 5 }),
    tryRequest("fs/write_text_file", { path: "/a", content: "" }),
  );
  expect(echoes()).toMatchObject([
    { result: { content: "A" } },
    ...[-32002, -32602, -32603, -32602].map(errorWith),
    { result: {} },
  ]);
  expect(writeTextFile).toHaveBeenCalledOnce();
});

test("serves terminals, and refuses arguments that are not text", async () => {
  const ended: string[] = [];
  const { play, echoes } = await open({
    terminal: {
      create: ({ command }) => ({ terminalId: command }),
      waitForExit: () => ({ exitCode: 7 }),
      output: ({ terminalId }) => ({ output: terminalId, truncated: false }),
      kill: () => void ended.push("kill"),
      release: () => void ended.push("release"),
    },
  });
  await play(
    tryRequest("terminal/create", { command: "rm", args: ["-r", 5] }),
    step.request("terminal/create", { command: "echo a && echo b" }),
    ...["wait_for_exit", "output", "kill", "release"].map((name) => tryRequest(`terminal/${name}`)),
  );
  expect(echoes().slice(0, 3)).toMatchObject([
    errorWith(-32602),
    { result: { exitCode: 7 } },
    { result: { output: "echo a && echo b" } },
  ]);
  expect(ended).toEqual(["kill", "release"]);
});

test("serves forms, but no other elicitation", async () => {
  const { play, echoes } = await open({
    onForm: ({ message }) => ({ action: "accept", content: { name: message } }),
  });
  const requestedSchema = { type: "object", properties: { name: { type: "string" } } };
  await play(
    tryRequest("elicitation/create", { mode: "form", message: "Who?", requestedSchema }),
    tryRequest("elicitation/create", { mode: "form", message: "Who?" }),
    tryRequest("elicitation/create", {
      mode: "url",
      message: "Go",
      url: "http://localhost",
      elicitationId: "e",
    }),
  );
  expect(echoes()).toMatchObject([
    { result: { action: "accept", content: { name: "Who?" } } },
    errorWith(-32602),
    { result: { action: "decline" } },
  ]);
});

test.for(["onEvent", "onPermission"])("an error from %s ends the session", async (handler) => {
  const error = new Error("The store is full");
  const { play, session } = await open({ [handler]: () => Promise.reject(error) });
  await expect(play(step.tool({ toolCallId: "t" }), step.hang())).rejects.toBe(error);
  expect(await session.ended).toBe(error);
});
