import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { dirname } from "node:path";
import { json } from "node:stream/consumers";
import { fakeAgentPath } from "@oz0/fake-acp";
import { expect, onTestFinished, test, vi } from "vitest";
import { open, scratchFile } from "./puppet.ts";

/** The fake agent, with a model that makes these calls and then says what they returned. */
async function fakeAgent(home: string, calls: [name: string, input: object][]) {
  const server = createServer((request, response) => {
    void json(request).then((body) => {
      const { messages } = body as { messages: { role: string; content: string }[] };
      const results = messages.filter(({ role }) => role === "tool").map(({ content }) => content);
      const next = calls[results.length];
      const message = next
        ? {
            tool_calls: [
              {
                id: `call_${results.length}`,
                function: { name: next[0], arguments: JSON.stringify(next[1]) },
              },
            ],
          }
        : { content: `${JSON.stringify([request.headers.authorization, ...results])}\n` };
      response.end(JSON.stringify({ choices: [{ message: { role: "assistant", ...message } }] }));
    });
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const FAKE_BASE_URL = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
  return {
    command: process.execPath,
    args: [fakeAgentPath],
    env: { HOME: home, FAKE_BASE_URL, FAKE_API_KEY: "k" },
  };
}

test("the fake agent asks first, obeys, and remembers its session", async () => {
  const file = scratchFile();
  const cwd = dirname(file);
  const agent = await fakeAgent(cwd, [
    ["write", { path: "file", content: "one" }],
    ["shell", { command: "rm file" }],
    ["shell", { command: "cat file" }],
    ["read", { path: "file" }],
  ]);
  const expected = [["Bearer k", "Wrote file.", "Refused.", "one", "one"]];
  const first = await open({
    agent,
    cwd,
    mode: "ask",
    onPermission: ({ call }) => ({
      outcome: "selected",
      optionId: call.title === "rm file" ? "reject" : "allow",
    }),
  });
  await first.session.prompt("go");
  await first.session.close();
  expect(first.echoes()).toEqual(expected);
  expect(readFileSync(file, "utf8")).toBe("one");

  const second = await open({ agent, cwd, load: first.session.id });
  await second.session.prompt("again");
  expect([second.calls(), second.echoes()]).toEqual([[], expected]);
});

test("the fake agent uses the client's files and terminals when offered", async () => {
  const cwd = dirname(scratchFile());
  const release = vi.fn();
  const { session, echoes } = await open({
    agent: await fakeAgent(cwd, [
      ["read", { path: "a" }],
      ["shell", { command: "ls" }],
    ]),
    cwd,
    mode: "auto",
    readTextFile: ({ path }) => ({ content: path }),
    terminal: {
      create: ({ args }) => ({ terminalId: String(args) }),
      waitForExit: () => ({ exitCode: 0 }),
      output: ({ terminalId }) => ({ output: terminalId, truncated: false }),
      kill() {},
      release,
    },
  });
  await session.prompt("go");
  expect(echoes()).toEqual([["Bearer k", `${cwd}/a`, "-c,ls"]]);
  expect(release).toHaveBeenCalledOnce();
});
