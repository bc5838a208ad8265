import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { open } from "./puppet.ts";

const fixture = (name: string) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));
const node = (...names: string[]) => ({ command: process.execPath, args: names.map(fixture) });

test("an agent on the official SDK accepts what the client sends", async () => {
  const { session, echoes } = await open({
    agent: node("sdk-agent.mjs"),
    config: { fast: true },
    writeTextFile() {},
    onForm: () => ({ action: "decline" }),
  });
  await session.prompt("go");
  expect(echoes()).toMatchObject([
    {
      capabilities: { fs: { writeTextFile: true }, elicitation: { form: {} } },
      fast: true,
      permission: { outcome: { optionId: "allow_once" } },
      written: {},
    },
  ]);
});

describe.for(
  Object.entries({
    claude: "default",
    codex: "read-only",
    gemini: "default",
    goose: "approve",
    opencode: "build",
  }),
)("a recording of %s", ([name, mode]) => {
  // OpenCode's recordings pin the mode with a request that it does not advertise.
  const pinned = name === "opencode" ? undefined : mode;

  test("yields a completed call and no mode change", async () => {
    const agent = node("replay-agent.mjs", `recordings/${name}-execute-allowed.jsonl`);
    const { session, calls, events } = await open({ agent, mode: pinned });
    expect(await session.prompt("go")).toEqual({ stopReason: "end_turn", unfinished: [] });
    expect(calls().at(-1)).toMatchObject({ status: "completed", kind: "execute" });
    expect(events.filter(({ type }) => type === "mode")).toEqual([]);
  });

  test("yields none of the loaded history", async () => {
    const file = `recordings/${name}-load.jsonl`;
    const recording = readFileSync(fixture(file), "utf8");
    const first = (field: string) => new RegExp(`"${field}":"([^"]+)"`).exec(recording)![1];
    const { session, calls, events } = await open({
      agent: node("replay-agent.mjs", file),
      mode: pinned,
      load: first("sessionId"),
    });
    expect(events).toEqual([]);
    await session.prompt("go");
    expect(calls().map(({ toolCallId }) => toolCallId)).not.toContain(first("toolCallId"));
  });
});
