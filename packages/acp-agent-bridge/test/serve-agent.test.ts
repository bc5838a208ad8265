import { once } from "node:events";
import { setImmediate } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { type PermissionRequest, promptText, textChunk, type Turn } from "../src/index.ts";
import { info, serve, serveSession } from "./serve.ts";

const newSession = () => Promise.reject(new Error("The backend is down."));
const say = (text: string) => textChunk("agent_message_chunk", text);
const aborted = (turn: Turn) => once(turn.signal, "abort");

describe("the handshake", () => {
  test("is answered once, and alike, however it arrives", async () => {
    const early = serve({ info, newSession });
    const answer = await early.editor.initialize();
    expect(answer.agentCapabilities).toMatchObject({ loadSession: false });
    await expect(early.editor.request("session/list", {})).rejects.toMatchObject({ code: -32601 });
    expect(early.editor.messages).toHaveLength(2);

    const late = serve({ info, newSession });
    late.stdin.write("not JSON\n");
    expect(await late.editor.request("initialize", { protocolVersion: 99 })).toEqual(answer);
    expect(late.editor.messages[0]).toMatchObject({ id: null, error: { code: -32700 } });
  });

  test("is refused when it is malformed", async () => {
    const { editor } = serve({ info, newSession });
    await expect(editor.request("initialize", {})).rejects.toMatchObject({ code: -32602 });
  });

  test("may never come", async () => {
    const { stdin, served } = serve({ info, newSession });
    stdin.end();
    await expect(served).resolves.toBeUndefined();
  });
});

test("errors name their cause", async () => {
  const { editor } = serve({ info, newSession });
  await editor.initialize();
  await expect(editor.newSession("/work")).rejects.toMatchObject({
    code: -32603,
    message: "The backend is down.",
  });
  await expect(editor.newSession("work")).rejects.toMatchObject({
    code: -32602,
    message: expect.stringContaining("absolute"),
  });
  await expect(editor.prompt("s", "Go")).rejects.toMatchObject({ code: -32002 });
});

test("a message past the size limit ends the service with an error", async () => {
  const { stdin, served } = await serveSession({});
  stdin.write("x".repeat(33 * 2 ** 20));
  await expect(served).rejects.toThrow("longer than 32 MiB");
});

test("a greeting follows the response, and precedes the first turn", async () => {
  const { editor } = await serveSession(
    {
      async greet(greeted) {
        greeted.send(say("Hello. "));
        await setImmediate();
        throw new Error("No commands.");
      },
      prompt: async (turn) => (turn.send(say("Done.")), "max_tokens"),
    },
    { session: { notices: {} } },
  );
  expect(await editor.prompt("s", "Go")).toBe("max_tokens");
  expect(editor.messages[1]!.result).toEqual({ sessionId: "s" });
  expect(editor.updates()).toMatchObject([
    { content: { text: "Hello. " } },
    { title: "No commands." },
    { content: { text: "Done." } },
  ]);
});

test("prompts wait for each other, and a cancel ends the running one and those behind it", async () => {
  const begun: string[] = [];
  const { editor } = await serveSession({
    async prompt(turn) {
      begun.push(promptText(turn.prompt));
      if (begun.length > 1) return "end_turn";
      turn.send(say("Working"));
      await aborted(turn);
      throw new Error("Aborting threw.");
    },
  });
  const turns = [editor.prompt("s", "first"), editor.prompt("s", "second")];
  await editor.until(() => editor.text() !== "");
  editor.notify("session/cancel", { sessionId: "s" });
  turns.push(editor.prompt("s", "third"));
  expect(await Promise.all(turns)).toEqual(["cancelled", "cancelled", "end_turn"]);
  expect(begun).toEqual(["first", "third"]);
});

test.each(["session/close", "session/load", "hanging up"])(
  "%s ends the turn, then closes the session",
  async (how) => {
    const steps: string[] = [];
    const { editor, stdin, served } = await serveSession({
      async prompt(turn) {
        turn.send(say("Working"));
        await aborted(turn);
        await setImmediate();
        steps.push("stopped");
        return "end_turn";
      },
      close: async () => void steps.push("closed"),
    });
    void editor.prompt("s", "Go");
    await editor.until(() => editor.text() !== "");
    if (how === "hanging up") await (stdin.end(), served);
    else await editor.request(how, { sessionId: "s", cwd: "/work", mcpServers: [] });
    expect(steps).toEqual(["stopped", "closed"]);
  },
);

test("a load replays the history and a resume does not", async () => {
  const { editor } = await serveSession({ history: () => [textChunk("user_message_chunk", "Earlier")] });
  await editor.request("session/resume", { sessionId: "s", cwd: "/work" });
  expect(editor.updates()).toEqual([]);
  await editor.request("session/load", { sessionId: "s", cwd: "/work", mcpServers: [] });
  expect(editor.messages.slice(-2)).toMatchObject([{ method: "session/update" }, { result: {} }]);
});

test("the mode and its config option stay in step", async () => {
  const modes = { currentModeId: "a", availableModes: ["a", "b"].map((id) => ({ id, name: id })) };
  const { editor } = await serveSession({ modes });
  await editor.request("session/set_mode", { sessionId: "s", modeId: "b" });
  expect(modes.currentModeId).toBe("b");
  await editor.request("session/set_config_option", { sessionId: "s", configId: "mode", value: "a" });
  await expect(editor.request("session/set_mode", { sessionId: "s", modeId: "c" })).rejects.toThrow(/a, b/);
  expect(editor.updates()).toMatchObject([
    { configOptions: [{ currentValue: "b" }] },
    { currentModeId: "a" },
  ]);
});

describe("a permission request", () => {
  const request: PermissionRequest = {
    toolCall: { toolCallId: "c" },
    options: [{ optionId: "yes", name: "Yes", kind: "allow_once" }],
  };

  async function ask() {
    const withdraw = new AbortController();
    const { editor } = await serveSession({
      async prompt(turn) {
        const chosen = await turn.askPermission(request, withdraw.signal);
        turn.send(say(chosen?.optionId ?? "nothing"));
        return "end_turn";
      },
    });
    const turn = editor.prompt("s", "Go");
    const open = await editor.until(() => editor.received("session/request_permission")[0]);
    return { editor, withdraw, turn, open };
  }

  test("can be withdrawn, after which even `cancelled` leaves the turn alone", async () => {
    const { editor, withdraw, turn, open } = await ask();
    withdraw.abort();
    editor.respond(open, { outcome: { outcome: "cancelled" } });
    expect(await turn).toBe("end_turn");
    expect(editor.received("$/cancel_request")).toMatchObject([{ params: { requestId: open.id } }]);
    expect(editor.text()).toBe("nothing");
  });

  test("does not hold up a cancel when the editor never answers it", async () => {
    const { editor, turn } = await ask();
    editor.notify("session/cancel", { sessionId: "s" });
    expect(await turn).toBe("cancelled");
  });

  test.each([null, {}, { outcome: "selected", optionId: "yes" }])(
    "approves nothing on the answer %j",
    async (answer) => {
      const { editor, turn, open } = await ask();
      editor.respond(open, answer);
      await expect(turn).rejects.toThrow(/editor/);
      expect(editor.text()).toBe("");
    },
  );
});

test("the test client fails on an update that the schema forbids", async () => {
  const { editor } = await serveSession({
    async prompt(turn) {
      turn.send({ sessionUpdate: "tool_call", toolCallId: "c", title: "T", status: "done" as "completed" });
      return "end_turn";
    },
  });
  await expect(editor.prompt("s", "Go")).rejects.toThrow(/SessionNotification/);
  editor.violations.length = 0;
});
