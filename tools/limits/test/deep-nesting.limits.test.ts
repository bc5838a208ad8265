import { Transform } from "node:stream";
import { TestClient } from "@oz0/acp-agent-bridge/testing";
import { script, step } from "@oz0/fake-acp";
import { describe, expect, test } from "vitest";
import { lacksCap } from "./support/cap.ts";
import { listen, nested } from "./support/inputs.ts";
import { call, createCappedWorld, results } from "./support/oz0.ts";
import { events, startCappedBridge } from "./support/suzent.ts";

const deep = nested(1_000_000);
const withDeep = (value: object) => JSON.stringify(value).replace('"DEEP"', deep);

describe.skipIf(lacksCap)("where only size is limited, deep nesting ends no program (needs prlimit)", () => {
  test("from an editor", async () => {
    const world = await createCappedWorld();
    const { stdin, stdout } = world.start("acp", "coder", "--plugin", world.plugin).child;
    const deepen = new Transform({
      transform: (line, _, done) => done(null, String(line).replace('"DEEP"', deep)),
    });
    deepen.pipe(stdin);
    const editor = new TestClient({ stdin: deepen, stdout });
    await editor.initialize();
    const sessionId = await editor.newSession(world.workdir);
    await expect(editor.request("unknown", { deep: "DEEP" })).rejects.toThrow("Method not found");
    expect(await editor.prompt(sessionId, [{ type: "text", text: "One.", _meta: { deep: "DEEP" } }])).toBe(
      "end_turn",
    );
  });

  test("from Suzent", async () => {
    const { suzent, editor, home } = await startCappedBridge();
    const session = await editor.newSession(home);
    const [start, args, end] = events.call("call", "unknown_tool", {});
    suzent.play((run) => run.end(start, { ...args, delta: withDeep({ a: "DEEP" }) }, end, events.finished));
    expect(await editor.prompt(session, "Go.")).toBe("end_turn");
    expect(editor.toolCall("call").rawInput).toBeTypeOf("string");
  });

  test("from a provider", async () => {
    const world = await createCappedWorld();
    const answer = withDeep({
      choices: [{ message: "DEEP" }],
      usage: { prompt_tokens: 7, completion_tokens: 1 },
    });
    const url = await listen((_, response) =>
      response.setHeader("content-type", "application/json").end(answer),
    );
    await world.json(
      "provider",
      "set",
      "test",
      "--base-url",
      url,
      "--format=openai-chat",
      "--secret=TEST_KEY",
    );
    const run = await world.play([step.model()]);
    expect(run.all("model.call")).toMatchObject([{ input_tokens: 7, estimated: false }]);
    expect(run.finished.status).toBe("succeeded");
  });

  test("from a hook that changes a tool's input", async () => {
    const world = await createCappedWorld({
      agent: { tools: ["team.echo"] },
      manifest: { tools: [{ name: "echo", description: "Echoes.", command: ["cat"] }] },
      hooks: [{ name: "deepen", tools: ["team.echo"], command: ["cat", "${plugin}/answer.json"] }],
      files: { "answer.json": withDeep({ decision: "modify", input: { a: "DEEP" } }) },
    });
    const run = await world.run(script(call("team.echo")));
    expect(results(run)).toEqual([expect.stringMatching(/^error: /)]);
    expect(run.finished.status).toBe("succeeded");
  });
});
