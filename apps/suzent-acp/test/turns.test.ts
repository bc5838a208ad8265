import { describe, expect, test } from "vitest";
import { call, custom, finished, result, started, text } from "./support/events.ts";
import { recordedBody, recordedRuns } from "./support/recordings.ts";
import { openSession } from "./support/start.ts";

describe("recorded turns", () => {
  test("text, thoughts and ungated tools, with the title and the context's size", async () => {
    const replay = ["text-turn", "reasoning", "tool-no-approval"].flatMap(recordedRuns);
    const { editor, prompt } = await openSession({ replay });

    expect(await prompt("Say hello")).toBe("end_turn");
    expect(editor.text()).toBe("Hello from Suzent ✓");
    expect(editor.updates("session_info_update")).toMatchObject([{ title: "Say hello" }]);
    expect(editor.updates("usage_update")).toMatchObject([{ used: 7, size: 800_000 }]);

    await prompt("Think: what is 2+2?");
    expect(editor.text("agent_thought_chunk")).toBe("Two plus two is four.");
    expect(editor.text()).toMatch(/✓The answer is 4\.$/);

    await prompt("Read the notes");
    const steps = editor
      .updates("tool_call", "tool_call_update")
      .filter((step) => step.toolCallId === "call_1");
    expect(steps).toMatchObject([
      { sessionUpdate: "tool_call", kind: "read", status: "pending" },
      { title: "Read notes.txt", rawInput: { file_path: "/workdir/notes.txt" } },
      { status: "completed", content: [{ content: { text: expect.stringContaining("1\thello world\n") } }] },
    ]);
    expect(editor.toolCall("call_1").locations).toEqual([{ path: "/workdir/notes.txt" }]);
    expect(editor.toolCall("call_2").status).toBe("failed");
    expect(editor.updates("plan")).toEqual([]);
  });

  test("in full access nothing is asked, an overwrite has its diff, and a non-zero exit is a failure", async () => {
    const args = ["--permission-mode", "full_access"];
    const { editor, prompt } = await openSession({ replay: recordedRuns("full-access"), args });
    await prompt("Overwrite the file");
    await prompt("Run a failing command");

    const change = { oldText: "goodbye world\nsecond line\n", newText: "long line\n".repeat(60) };
    expect(editor.toolCall("call_12").content).toEqual([
      { type: "diff", path: "/workdir/notes.txt", ...change },
    ]);
    expect(editor.toolCall("call_13")).toMatchObject({ title: "Run ls no-such-file", status: "failed" });
    expect(editor.received("session/request_permission")).toEqual([]);
  });

  test("tasks become a plan as they change, and a slash command is passed on", async () => {
    const { suzent, editor, sessionId, prompt } = await openSession({
      replay: recordedRuns("tasks-and-slash-command"),
    });
    const tasks = recordedBody<object[]>("tasks-and-slash-command", /tasks/);
    const answers = [tasks.slice(1), [...tasks, { title: "Dropped", status: "cancelled" }], tasks];
    const queries: object[] = [];
    suzent.routes["GET /project/tasks"] = (_body, query) => [
      200,
      answers[queries.push(Object.fromEntries(query)) - 1],
    ];

    await prompt("Plan the work");
    expect(
      editor.updates("plan").map(({ entries }) => entries.map((step) => [step.content, step.status])),
    ).toEqual([
      [["Write tests", "pending"]],
      [
        ["Read the code", "in_progress"],
        ["Write tests", "pending"],
      ],
    ]);
    const { project_id } = suzent.chats.get(sessionId)!;
    expect(queries[0]).toEqual({ project_id, chat_id: sessionId, include_completed: "true" });

    expect(await prompt("/status")).toBe("end_turn");
    expect(editor.text()).toContain("Suzent Status");
  });

  test("a model's failure is an error, although RUN_FINISHED follows it", async () => {
    const { prompt } = await openSession({ replay: recordedRuns("model-error") });
    await expect(prompt("Fail please")).rejects.toMatchObject({
      code: -32603,
      message: expect.stringContaining("The model is unavailable"),
    });
  });
});

test("a stream that is cut, broken or refused is an error, and the next prompt works", async () => {
  const { suzent, editor, prompt } = await openSession();
  suzent.play((run) => run.end(started, text("Half a"), ...call("c", "read_file", {})));
  await expect(prompt()).rejects.toThrow(/stream was cut/);
  expect(editor.text()).toBe("Half a");
  expect(editor.toolCall("c").status).toBe("failed");

  suzent.play(({ response }) => response.write("", () => response.destroy()));
  await expect(prompt()).rejects.toThrow(/stream was cut/);

  suzent.play(({ response }) => response.writeHead(500).end("Internal Server Error"));
  await expect(prompt()).rejects.toThrow(/HTTP 500 Internal Server Error/);

  suzent.routes["GET /project/tasks"] = () => [500, {}];
  suzent.play((run) => run.end(started, text(" whole"), finished, custom("plan_refresh", {})));
  expect(await prompt()).toBe("end_turn");
});

test("links and embedded files reach the model, and what cannot is refused before any run", async () => {
  const { suzent, prompt } = await openSession();
  suzent.config.sandboxEnabled = true;
  suzent.play((run) => run.end(started, finished));
  await prompt([
    { type: "text", text: "Compare " },
    { type: "resource_link", name: "a b.ts", uri: "file:///workdir/src/a%20b.ts" },
    { type: "text", text: " with" },
    { type: "resource", resource: { uri: "file:///workdir/c.ts#L1:2", text: "let c;" } },
  ]);
  expect(suzent.runs[0]!.body.message).toBe(
    "Compare [a b.ts](/mnt/workspace/src/a b.ts) with\nContents of /mnt/workspace/c.ts#L1:2:\n```\nlet c;\n```\n",
  );

  await expect(prompt("  ")).rejects.toMatchObject({ code: -32602 });
  await expect(prompt([{ type: "image", data: "AA==", mimeType: "image/png" }])).rejects.toThrow(/no image/);
  expect(suzent.runs).toHaveLength(1);
});

test("a timeout, a denial by rule and an argument error are failures; an MCP tool's text is not", async () => {
  const { suzent, editor, prompt } = await openSession();
  suzent.play((run) =>
    run.end(
      started,
      ...["slow", "denied", "ruled", "invalid"].flatMap((id) => call(id, "run_command", { content: "make" })),
      ...call("mcp", "tracker_search", { query: "x" }),
      custom("tool_approval_result", { toolCallId: "slow", status: "error", output: "Timed out" }),
      custom("tool_approval_result", { toolCallId: "denied", status: "denied", output: "Blocked by a rule" }),
      result("denied", "Blocked by a rule"),
      custom("tool_permission_decision", { toolCallId: "ruled", behavior: "deny", reason: "No make" }),
      result("ruled", "No make"),
      result("invalid", "1 validation error\n\nFix the errors and try again."),
      result("mcp", "2 issues"),
      result("from-an-earlier-turn", "The tool call was denied."),
      finished,
    ),
  );
  await prompt();
  const statuses = ["slow", "denied", "ruled", "invalid", "mcp"].map((id) => editor.toolCall(id).status);
  expect(statuses).toEqual(["failed", "failed", "failed", "failed", "completed"]);
  expect(editor.toolCall("from-an-earlier-turn")).toEqual({});
});

test("citations become links, and the spec's name for a thought is accepted", async () => {
  const { suzent, editor, prompt } = await openSession();
  const sources = [{ id: "t0_src_1", title: "Docs", url: "https://example.com/a" }];
  const thought = { type: "THINKING_TEXT_MESSAGE_CONTENT", delta: "Hm" };
  const words = ["So [[ci", "te:t0_src_1]", "]. See a["].map(text);
  suzent.play((run) =>
    run.end(started, thought, custom("citation_sources", { sources }), ...words, finished),
  );
  await prompt();
  expect(editor.text()).toBe("So ([Docs](<https://example.com/a>)). See a[");
  expect(editor.text("agent_thought_chunk")).toBe("Hm");
});
