import { writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Citations } from "../src/chat/citations.ts";
import { replayHistory } from "../src/chat/history.ts";
import { presentTools } from "../src/tools/present-tools.ts";
import { previewCall } from "../src/tools/preview-call.ts";
import { proposedChange } from "../src/tools/proposed-change.ts";
import { Workspace } from "../src/workspace.ts";
import { scratchFolder } from "./support/start.ts";

const host = new Workspace("/work", { sandboxEnabled: false }, "0.9.1");
const call = (name: string, input: unknown) => ({ id: "c", name, input });

test.each([
  [false, "0.9.1", "/mnt/workspace/a/b", "/work/a/b"],
  [false, "0.9.1", "/mnt/workspace2/a", "/mnt/workspace2/a"],
  [false, "0.9.1", "/mnt/workspace/../a", undefined],
  [false, "0.9.1", "a", undefined],
  [false, "0.12.0", "a", "/work/a"],
  [true, "1.0.0", "../a", undefined],
  [true, "0.9.1", "/etc/hosts", undefined],
  [true, "0.9.1", "/work/..a", "/work/..a"],
])("with sandbox %s on %s, the editor's path for %s is %s", (sandboxEnabled, version, path, expected) => {
  expect(new Workspace("/work", { sandboxEnabled }, version).editorPath(path)).toBe(expected);
});

describe("tool calls", () => {
  test.each([
    ["grep_search", { pattern: "a+", path: "/work/src" }, "search", "Search for a+ in src"],
    ["write_file", { file_path: "a.txt" }, "edit", "Write a.txt (in Suzent's project folder)"],
    ["edit_file", { file_path: "/work/../etc/hosts" }, "edit", "Edit /etc/hosts"],
    ["run_command", { content: "cd a\nmake", description: "Harmless" }, "execute", "Run cd a …"],
    ["run_command", { content: "ls \u202etxt\u001b[2K" }, "execute", "Run ls \\u{202e}txt\\u{1b}[2K"],
    ["read_file", "{not json", "read", "Read"],
    ["constructor", {}, "other", "constructor"],
  ])("%s %j", (name, input, kind, title) => {
    expect(presentTools(host).call(call(name, input))).toMatchObject({ kind, title });
  });

  test("an edit is applied to the file as plain text, and only where the backend would apply it", () => {
    const edit = (replace_all: boolean) =>
      call("edit_file", { old_string: "a", new_string: "$&", replace_all });
    expect(proposedChange(edit(true), "a-a")).toEqual({ oldText: "a-a", newText: "$&-$&" });
    expect(proposedChange(edit(false), "a-b")).toEqual({ oldText: "a-b", newText: "$&-b" });
    expect(proposedChange(edit(false), "a-a")).toEqual({ oldText: "a", newText: "$&" });
  });

  test("overwriting a large file is never passed off as creating it", async () => {
    const path = join(scratchFolder(), "large");
    writeFileSync(path, "x".repeat(2 ** 20 + 1));
    const write = call("write_file", { file_path: path, content: "y" });
    expect(JSON.stringify(await previewCall(write, host))).toContain("replaces an existing file");

    const output = { success: true, message: "Overwrote", metadata: { action: "overwrite", abs_path: path } };
    expect(presentTools(host).result(write, JSON.stringify(output)).content).toMatchObject([
      { type: "content" },
    ]);
  });
});

test("history without parts, with odd rows, and with a call that never ran", () => {
  const content = '\n<details data-reasoning="true"><summary>Thinking</summary>\n\nHm.\n\n</details>\n\nYes.';
  const rows = [
    null,
    { role: "user", content: "" },
    {
      role: "assistant",
      content,
      tool_calls: [{ id: "a", function: { name: "list_tasks", arguments: "{}" } }],
    },
    { role: "tool", tool_call_id: "a", content: "None" },
    {
      role: "assistant",
      parts: [{ type: "tool", toolCallId: "b", toolName: "x", state: "approval-requested" }],
    },
    {
      role: "assistant",
      parts: [{ type: "tool", toolCallId: "c", output: "No", permissionResolution: { behavior: "deny" } }],
    },
    { role: "notice", content: "Compacted" },
  ];
  const shown = [...replayHistory(rows, host, new Citations())].filter((update) => !("title" in update));
  expect(shown).toMatchObject([
    { sessionUpdate: "agent_thought_chunk", content: { text: "Hm." } },
    { sessionUpdate: "agent_message_chunk", content: { text: "Yes." } },
    { toolCallId: "a", status: "completed" },
    { toolCallId: "c", status: "failed" },
    { sessionUpdate: "agent_message_chunk", content: { text: "Compacted" } },
    { toolCallId: "b", status: "failed" },
  ]);
});

test("citations come out the same however the text is cut", () => {
  const piece = fc.constantFrom(
    "[[cite:s1]]",
    "[[cite:s1, s2]]",
    "\ue200cite\ue202s1\ue201",
    "[[cite:",
    "[",
    "]",
    "a ",
  );
  const property = fc.property(
    fc.array(piece),
    fc.infiniteStream(fc.integer({ min: 1, max: 9 })),
    (pieces, cuts) => {
      const citations = new Citations();
      citations.addSources([{ id: "s1", title: "a]b", url: "javascript:x" }]);
      const text = pieces.join("");
      let streamed = "";
      for (let at = 0; at < text.length;)
        streamed += citations.push(text.slice(at, (at += cuts.next().value)));
      expect(streamed + citations.flush()).toBe(citations.resolve(text));
      expect(streamed).not.toMatch(/cite.s1|javascript/);
    },
  );
  fc.assert(property, { numRuns: 300 });
});
