import { expect, test } from "vitest";
import { finished, started } from "./support/events.ts";
import { recordedBody, recording } from "./support/recordings.ts";
import { connectEditor, openSession } from "./support/start.ts";

const marked = (cwd: string) => ({ _acp_server: { cwd, mount: "/mnt/workspace" } });

test("a new session is a marked chat, with the backend's slash commands", async () => {
  const { suzent, editor, sessionId } = await openSession({ cwd: "/workdir/" });
  const recorded = recording("create-chat").find(({ request }) => request.method === "POST")!;
  expect(suzent.sent("POST /chats")).toEqual([{ ...recorded.request.body, title: "ACP workdir" }]);
  expect([...suzent.chats.keys()]).toEqual([sessionId]);

  const { availableCommands } = await editor.until(() => editor.updates("available_commands_update")[0]);
  expect(availableCommands.slice(0, 2)).toEqual([
    {
      name: "compact",
      description: "Summarise and compress conversation context",
      input: { hint: "[focus text]" },
    },
    { name: "help", description: "Show available commands" },
  ]);
});

test("every prompt binds the workspace for the mode that the user has chosen, and a load rebinds it", async () => {
  const { suzent, editor, sessionId, prompt } = await openSession();
  const configOfNextTurn = async () => {
    suzent.play((run) => run.end(started, finished));
    await prompt();
    return suzent.runs.at(-1)!.body.config;
  };
  const bound = (folder: string, sandbox_enabled: boolean, cwd: string) => ({
    sandbox_enabled,
    sandbox_volumes: [`${folder}:/mnt/workspace`],
    cwd,
    permission_mode: "default",
    ...marked(folder),
  });

  suzent.config.userPreferences = { sandbox_enabled: true };
  expect(await configOfNextTurn()).toEqual(bound("/workdir", true, "/mnt/workspace"));
  await editor.request("session/load", { sessionId, cwd: "/moved", mcpServers: [] });
  expect(await configOfNextTurn()).toEqual(bound("/moved", true, "/mnt/workspace"));
  Object.assign(suzent.config, { sandboxEnabled: true, userPreferences: { sandbox_enabled: false } });
  expect(await configOfNextTurn()).toEqual(bound("/moved", false, "/moved"));
  expect((await editor.request("session/list", { cwd: "/moved" })).sessions).toMatchObject([{ sessionId }]);
});

test("every method refuses a chat that was not created over ACP", async () => {
  const { suzent, editor } = await connectEditor();
  suzent.addChat({ ...recordedBody("get-chat-history", /chats/), id: "desktop", config: {} });
  suzent.addChat({ id: "paired", config: { _acp_server: { cwd: "/workdir", grant_id: "g" } } });
  const params = {
    cwd: "/workdir",
    mcpServers: [],
    prompt: [],
    modeId: "auto",
    configId: "mode",
    value: "auto",
  };

  for (const sessionId of ["desktop", "paired", "no-such-chat", "../config", ".."]) {
    for (const method of ["load", "resume", "prompt", "set_mode", "set_config_option", "close"]) {
      editor.notify("session/cancel", { sessionId });
      await expect(editor.request(`session/${method}`, { sessionId, ...params })).rejects.toMatchObject({
        code: -32002,
      });
    }
  }
  expect((await editor.request("session/list", {})).sessions).toEqual([]);
  expect(editor.updates()).toEqual([]);
  expect(suzent.requests.filter(({ route }) => !route.startsWith("GET"))).toEqual([]);
});

test("a chat that was deleted in Suzent takes no more prompts", async () => {
  const { suzent, prompt } = await openSession();
  suzent.chats.clear();
  await expect(prompt()).rejects.toMatchObject({ code: -32002 });
});

test("a load replays the conversation before it is answered, and ignores the stored mode", async () => {
  const { suzent, editor } = await connectEditor();
  const config = { ...marked("/workdir"), permission_mode: "full_access" };
  const { id: sessionId } = suzent.addChat({ ...recordedBody("get-chat-history", /chats/), config });
  const loaded = await editor.request("session/load", { sessionId, cwd: "/workdir", mcpServers: [] });
  expect(loaded.modes?.currentModeId).toBe("default");
  expect(await editor.until(() => editor.updates("usage_update")[0])).toMatchObject({ used: 129 });

  const said = editor.updates(
    "user_message_chunk",
    "agent_message_chunk",
    "agent_thought_chunk",
    "tool_call",
  );
  expect(
    said.map((update) => ("toolCallId" in update ? update.toolCallId : update.sessionUpdate)).join(" "),
  ).toBe(
    "user_message_chunk agent_message_chunk user_message_chunk agent_thought_chunk agent_message_chunk " +
      "user_message_chunk call_1 call_2 agent_message_chunk user_message_chunk call_3 agent_message_chunk",
  );
  expect(editor.text()).toBe("Hello from Suzent ✓The answer is 4.Done.Done.");
  expect(["call_1", "call_2"].map((id) => editor.toolCall(id).status)).toEqual(["completed", "failed"]);
  expect(editor.toolCall("call_3").content).toMatchObject([{ type: "diff", path: "/workdir/notes.txt" }]);
  const afterAnswer = editor.messages.slice(editor.messages.findIndex(({ result }) => result === loaded));
  expect(JSON.stringify(afterAnswer)).not.toMatch(/_chunk|tool_call/);
});

test("the list holds ACP chats only, by folder and in pages", async () => {
  const { suzent, editor } = await connectEditor();
  for (let index = 0; index < 160; index++) {
    suzent.addChat({
      title: `Chat ${index}`,
      config: index < 60 ? {} : marked(index === 159 ? "/other" : "/workdir"),
    });
  }
  const first = await editor.request("session/list", { cwd: "/workdir" });
  const second = await editor.request("session/list", { cwd: "/workdir", cursor: first.nextCursor });
  expect([...first.sessions, ...second.sessions].map(({ sessionId }) => sessionId)).toEqual(
    Array.from({ length: 99 }, (_, index) => `chat-${index + 60}`),
  );
  expect(second.nextCursor).toBeUndefined();
  expect((await editor.request("session/list", { cwd: "/other" })).sessions).toEqual([
    {
      sessionId: "chat-159",
      cwd: "/other",
      title: "Chat 159",
      updatedAt: expect.stringMatching(/^2027-01-0.*Z$/),
    },
  ]);
  expect(suzent.sent("GET /chats/chat-0")).toHaveLength(1);
  await expect(editor.request("session/list", { cursor: "x" })).rejects.toMatchObject({ code: -32602 });
});

test("a mode is the session's own, and is never stored in the backend", async () => {
  const { suzent, editor, sessionId, prompt } = await openSession();
  const other = await editor.newSession("/workdir");
  await editor.request("session/set_config_option", { sessionId, configId: "mode", value: "full_access" });
  for (let count = 0; count < 2; count++) suzent.play((run) => run.end(started, finished));
  await prompt();
  await editor.prompt(other, "Go");
  expect(suzent.sent("POST /chat")).toMatchObject([
    { config: { permission_mode: "full_access" } },
    { config: { permission_mode: "default" } },
  ]);
  expect(suzent.requests.filter(({ route }) => route.startsWith("PUT"))).toEqual([]);
});

test("the model that was chosen for the chat is used for its turns", async () => {
  const { suzent, sessionId, prompt } = await openSession();
  suzent.chats.get(sessionId)!.config = { ...marked("/workdir"), model: "openai/other" };
  suzent.play((run) => run.end(started, finished));
  await prompt();
  expect(suzent.runs[0]!.body.config).toMatchObject({ model: "openai/other" });
});
