import type { McpServer } from "@agentclientprotocol/sdk";
import { expect, test } from "vitest";
import { finished, started } from "./support/events.ts";
import { openSession } from "./support/start.ts";

const mcpServers: McpServer[] = [
  { name: "files", command: "/bin/files", args: ["--all"], env: [{ name: "KEY", value: "secret" }] },
  { name: "tracker", type: "http", url: "https://example.com/mcp", headers: [{ name: "A", value: "b" }] },
  { name: "notes", command: "/bin/other-notes", args: [], env: [] },
];

test("the editor's servers are added to the user's own, which win a clash of names", async () => {
  const { suzent, editor, prompt } = await openSession({ mcpServers });
  const own = { urls: {}, stdio: { notes: { command: "notes" } }, headers: {}, enabled: { notes: false } };
  suzent.routes["GET /mcp_servers"] = () => [200, own];
  for (let count = 0; count < 2; count++) {
    suzent.play((run) => run.end(started, finished));
    await prompt();
  }
  expect(suzent.runs[1]!.body.config).toMatchObject({
    mcp_stdio_params: {
      ...own.stdio,
      files: { command: "/bin/files", args: ["--all"], env: { KEY: "secret" } },
    },
    mcp_urls: { tracker: "https://example.com/mcp" },
    mcp_headers: { tracker: { A: "b" } },
    mcp_enabled: { notes: false, files: true, tracker: true },
  });
  expect(editor.text().trim()).toBe("Not using the editor's MCP server notes: Suzent has one of that name.");
  expect(JSON.stringify(suzent.sent("POST /chats"))).not.toContain("secret");
});

test("they are declined in view when the user's own cannot be read", async () => {
  const { suzent, editor, prompt } = await openSession({ mcpServers });
  suzent.routes["GET /mcp_servers"] = () => [404, {}];
  suzent.play((run) => run.end(started, finished));
  expect(await prompt()).toBe("end_turn");
  expect(JSON.stringify(suzent.runs[0]!.body)).not.toContain("mcp_");
  expect(editor.text()).toContain("Not using the editor's MCP server files, tracker, notes");
});
