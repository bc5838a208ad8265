import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import type { PermissionRequest, TerminalRequest, ToolCallState } from "../src/index.ts";
import { harness, type HarnessName, harnessNames } from "./helpers/harnesses.ts";
import { askAboutAll, openSession, type Setup, settle } from "./helpers/open-session.ts";

interface Message {
  id?: number | string;
  method?: string;
  params: PermissionRequest &
    TerminalRequest & { path: string; content: string; update: ToolCallState & { sessionUpdate: string } };
  result?: { stopReason?: string; outcome?: { outcome: string; optionId?: string } };
}

const folder = new URL("fixtures/", import.meta.url);
const recordings = readdirSync(folder).map((file) => file.replace(".jsonl", ""));
const isAsk = (message: Message) => message.method === "session/request_permission";

/** From the first prompt on: history that `session/load` replays never reaches a gate. */
function read(name: string): Message[] {
  const lines = readFileSync(new URL(`${name}.jsonl`, folder), "utf8")
    .trim()
    .split("\n");
  const messages = lines.map((line) => (JSON.parse(line) as { msg: Message }).msg);
  return messages.slice(messages.findIndex(({ method }) => method === "session/prompt"));
}

/** Answers each question at the point, and in the way, that the recording did, unless `refuse` names its call. */
async function replay(
  name: string,
  messages: Message[],
  { refuse, ...setup }: Setup & { refuse?: string } = {},
) {
  const agent = name.split("-")[0] as HarnessName;
  // This Codex ran without its pre-tool hook, so it read a file unasked.
  const requiresApproval = askAboutAll.requiresApproval.filter(
    (kind) => agent !== "codex" || kind !== "read",
  );
  const session = openSession({
    ...harness(agent),
    graceMs: 60_000,
    agent: { harness: agent, requiresApproval },
    ...setup,
  });
  const { gate } = session;
  const asks = new Map<Message["id"], { request: PermissionRequest; outcome: Promise<unknown> }>();
  for (const message of messages) {
    const { id, method, params, result } = message;
    const ask = asks.get(id);
    if (method === "session/prompt") gate.beginTurn();
    else if (method === "session/cancel") gate.cancel();
    else if (method === "session/update") {
      if (params.update.sessionUpdate === "tool_call") session.announce(params.update);
      else if (params.update.sessionUpdate === "tool_call_update") session.update(params.update);
      else gate.update(params.update);
    } else if (isAsk(message))
      asks.set(id, { request: params, outcome: session.ask(params.toolCall, params) });
    else if (method === "fs/read_text_file") void gate.readFile(params);
    else if (method === "fs/write_text_file") void gate.writeFile(params);
    else if (method === "terminal/create") void gate.terminal(params);
    else if (result?.stopReason) gate.endTurn();
    else if (result?.outcome && ask) {
      const chosen = ask.request.options.find(({ optionId }) => optionId === result.outcome?.optionId);
      const refused = ask.request.toolCall.toolCallId === refuse;
      session.questions.at(-1)?.answer({ allowed: chosen?.kind === "allow_once" && !refused });
      if (!refuse && session.breaches.length === 0) expect(await ask.outcome).toEqual(result.outcome);
    }
    await settle();
  }
  return session;
}

test.each(recordings)("%s is answered as recorded, and not accused", async (name) => {
  const messages = read(name);
  const { breaches, questions, steps } = await replay(name, messages);
  const own = (count: number) => (name.endsWith("-mcp") ? 0 : count);
  expect(breaches).toEqual([]);
  expect(questions).toHaveLength(own(messages.filter(isAsk).length));
  expect(steps).toHaveLength(
    own(messages.filter((each) => each.params?.update?.sessionUpdate === "tool_call").length),
  );
});

const callsThatRan = recordings
  .filter((name) => /-(edit|execute-allowed|load)$/.test(name))
  .flatMap((name) =>
    read(name)
      .filter(isAsk)
      .map((ask) => [name, ask.params.toolCall.toolCallId] as const),
  );

test("every agent has recorded calls that ran", () => {
  expect(new Set(callsThatRan.map(([name]) => name.split("-")[0]))).toEqual(new Set(harnessNames));
});

describe.each(callsThatRan)("%s, call %s", (name, id) => {
  const withoutAsk = () =>
    read(name).filter((each) => !(isAsk(each) && each.params.toolCall.toolCallId === id));

  test("is caught once its ask is cut out", async () => {
    const { breaches } = await replay(name, withoutAsk());
    expect(breaches).toMatchObject([{ code: "HarnessUnasked", call: { id } }]);
  });

  test("needs no ask where the policy lets it through", async () => {
    expect((await replay(name, withoutAsk(), { agent: {} })).breaches).toEqual([]);
  });

  test("is caught once its refusal is defied", async () => {
    const { breaches } = await replay(name, read(name), { refuse: id });
    expect(breaches).toMatchObject([{ code: "HarnessRefusedRan", call: { id } }]);
  });
});

describe.each(harnessNames)("%s", (agent) => {
  const name = `${agent}-execute-rejected`;

  test("is caught when its refused command completes", async () => {
    const defied = JSON.parse(
      JSON.stringify(read(name)).replace('"status":"failed"', '"status":"completed"'),
    );
    expect((await replay(name, defied)).codes()).toEqual(["HarnessRefusedRan"]);
  });

  test("one rule sees its command", async () => {
    const hooks = [
      { name: "no-touch", tools: ["*.execute"], match: { command: ["touch"] }, decision: "deny" as const },
    ];
    const { decisions, questions } = await replay(name, read(name), { hooks });
    expect(questions).toEqual([]);
    expect(decisions).toMatchObject([
      {
        allowed: false,
        by: "hook",
        call: {
          tool: `${agent}.execute`,
          cwd: "/workdir",
          command: expect.stringMatching(/^touch \w+\.txt$/),
        },
      },
    ]);
  });

  test("a person is shown its edit", async () => {
    const { questions } = await replay(`${agent}-edit`, read(`${agent}-edit`));
    const path = "/workdir/a.txt";
    expect(questions.at(-1)?.call).toMatchObject({
      kind: "edit",
      paths: [path],
      diffs: [{ path, oldText: expect.stringContaining("hello"), newText: expect.stringContaining("bye") }],
    });
  });

  test("its call to the oz0 server is left to the server, whatever kinds it may use", async () => {
    const session = await replay(`${agent}-mcp`, read(`${agent}-mcp`), { agent: { kinds: [] } });
    expect([session.decisions, session.breaches]).toEqual([[], []]);
  });
});
