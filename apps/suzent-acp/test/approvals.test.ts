import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { RequestPermissionRequest } from "@agentclientprotocol/sdk";
import type { TestClient } from "@oz0/acp-agent-bridge/testing";
import { expect, test } from "vitest";
import { approval, call, finished, started } from "./support/events.ts";
import { recordedRuns } from "./support/recordings.ts";
import { openSession, scratchFolder } from "./support/start.ts";

const asked = (editor: TestClient) =>
  editor.received("session/request_permission").map(({ params }) => params as RequestPermissionRequest);

test("an edit is asked about with its diff and the backend's own actions", async () => {
  const { editor, prompt } = await openSession({ replay: recordedRuns("approval-allow-once") });
  editor.choose(() => "allow_once");
  expect(await prompt("Fix the greeting")).toBe("end_turn");

  const path = "/workdir/notes.txt";
  expect(asked(editor)).toMatchObject([
    {
      toolCall: {
        toolCallId: "call_3",
        title: "Edit notes.txt",
        kind: "edit",
        locations: [{ path }],
        content: [{ type: "diff", path, oldText: "hello", newText: "goodbye" }, { type: "content" }],
      },
      options: [
        { optionId: "allow_once", name: "Allow", kind: "allow_once" },
        { optionId: "allow_session", name: "Always allow for session", kind: "allow_always" },
        { optionId: "allow_global", name: "Always allow globally", kind: "allow_always" },
        { optionId: "reject", name: "Reject", kind: "reject_once" },
      ],
    },
  ]);
  expect(editor.updates("tool_call_update").flatMap(({ status }) => status ?? [])).toEqual([
    "in_progress",
    "completed",
  ]);
  expect(editor.toolCall("call_3").content).toEqual([
    { type: "diff", path, oldText: "hello world\nsecond line\n", newText: "goodbye world\nsecond line\n" },
  ]);
});

test("an 'always' choice is handed back as it was made", async () => {
  const { suzent, editor, prompt } = await openSession({ replay: recordedRuns("approval-allow-session") });
  editor.choose(() => "allow_session");
  await prompt("Make a first folder");
  await prompt("Make a second folder");
  expect(suzent.runs).toHaveLength(3);
  expect(asked(editor)).toHaveLength(1);
  expect(editor.toolCall("call_5")).toMatchObject({ title: "Run mkdir second", status: "completed" });
});

test("a rejected call is shown as failed, and the turn goes on", async () => {
  const { editor, prompt } = await openSession({ replay: recordedRuns("approval-reject") });
  editor.choose(() => "reject");
  expect(await prompt("Create the file")).toBe("end_turn");
  expect(editor.toolCall("call_6").status).toBe("failed");
  expect(editor.text()).toBe("Done.");
});

test("two approvals of one run are each asked about, and answered in one resume", async () => {
  const { suzent, editor, prompt } = await openSession({ replay: recordedRuns("two-approvals") });
  editor.choose(({ toolCall }) => (toolCall.kind === "edit" ? "allow_once" : "reject"));
  await prompt("Do two things");
  expect(asked(editor).map(({ toolCall }) => toolCall.toolCallId)).toEqual(["call_7", "call_8"]);
  expect(suzent.runs).toHaveLength(2);
  expect(editor.toolCall("call_7").content).toEqual([
    { type: "diff", path: "/workdir/two.txt", oldText: null, newText: "two\n" },
  ]);
  expect(editor.toolCall("call_8").status).toBe("failed");
});

test.each(["session/cancel", "a cancelled outcome"])(
  "%s at the second of two approvals approves neither",
  async (how) => {
    const { suzent, editor, prompt, cancel } = await openSession({
      replay: recordedRuns("two-approvals").slice(0, 1),
    });
    editor.handlers["session/request_permission"] = ({ toolCall }: RequestPermissionRequest) => {
      if (toolCall.toolCallId === "call_8") {
        if (how !== "session/cancel") return { outcome: { outcome: "cancelled" } };
        cancel();
      }
      return { outcome: { outcome: "selected", optionId: "allow_once" } };
    };
    expect(await prompt("Do two things")).toBe("cancelled");
    expect(suzent.runs).toHaveLength(1);
    expect(suzent.sent("POST /chat/stop")).toHaveLength(1);

    suzent.play((run) => run.end(started, finished));
    expect(await prompt()).toBe("end_turn");
    expect(suzent.runs[1]!.body).not.toHaveProperty("resume_approvals");
  },
);

test("a choice that was not offered never reaches the backend", async () => {
  const replay = recordedRuns("unknown-chat-and-bad-input").slice(2, 3);
  const { suzent, editor, prompt } = await openSession({ replay });
  editor.choose(() => "allow_forever");
  await expect(prompt("Create the file")).rejects.toThrow(/not offered/);
  expect(suzent.runs).toHaveLength(1);
});

test("a resumed run may ask again; each request shows the whole change and takes the current mode", async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "a.txt"), "precious\n");
  const { suzent, editor, sessionId, prompt } = await openSession({ cwd });
  suzent.config.sandboxEnabled = true;
  const command = `echo ${"x".repeat(600)}\nrm -r build`;
  const write = call("w", "write_file", { file_path: "/mnt/workspace/a.txt", content: "new\n" });
  const shell = call("s", "run_command", { content: command, description: "Say hello" });
  suzent.play((run) => run.end(started, ...write, approval("w", "write_file"), finished));
  suzent.play((run) => run.end(started, ...shell, approval("s", "run_command"), finished));
  suzent.play((run) => run.end(started, finished));
  editor.handlers["session/request_permission"] = async () => {
    await editor.request("session/set_mode", { sessionId, modeId: "auto" });
    return { outcome: { outcome: "selected", optionId: "allow_once" } };
  };
  await prompt();

  expect(asked(editor).map(({ toolCall }) => toolCall.content)).toEqual([
    [{ type: "diff", path: join(cwd, "a.txt"), oldText: "precious\n", newText: "new\n" }],
    [{ type: "content", content: { type: "text", text: `\`\`\`\n${command}\n\`\`\`` } }],
  ]);
  expect(suzent.sent("POST /chat")).toMatchObject(
    ["default", "auto", "auto"].map((permission_mode) => ({
      config: { permission_mode, cwd: "/mnt/workspace" },
    })),
  );
});

test("a request's title alone tells the whole command or input, with what is invisible spelled out", async () => {
  const { suzent, editor, prompt } = await openSession();
  const long = `echo ${"x".repeat(200)}`;
  const shell = [
    ...call("s", "run_command", { content: `${long}\nrm a\u202e` }),
    approval("s", "run_command"),
  ];
  const other = [...call("o", "tracker_close", { issue: 7 }), approval("o", "tracker_close")];
  suzent.play((run) => run.end(started, ...shell, ...other, finished));
  suzent.play((run) => run.end(started, finished));
  editor.choose(() => "reject");
  await prompt();
  expect(asked(editor).map(({ toolCall }) => toolCall)).toMatchObject([
    {
      title: `Run ${long} ⏎ rm a\\u{202e}`,
      content: [{ content: { text: expect.stringContaining("\nrm a\\u{202e}") } }],
    },
    { title: 'tracker_close {"issue":7}' },
  ]);
});
