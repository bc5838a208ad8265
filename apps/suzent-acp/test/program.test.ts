import { spawn, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { TestClient } from "@oz0/acp-agent-bridge/testing";
import { expect, onTestFinished, test } from "vitest";
import manifest from "../package.json" with { type: "json" };
import { finished, started } from "./support/events.ts";
import {
  connectEditor,
  openSession,
  program,
  scratchFolder,
  startBridge,
  startSuzent,
} from "./support/start.ts";

test("the handshake needs no backend, and the first session says to start one", async () => {
  const { suzent, editor } = await connectEditor();
  expect(editor.messages[0]!.result).toMatchObject({
    agentCapabilities: {
      loadSession: true,
      promptCapabilities: { embeddedContext: true, image: false, audio: false },
    },
  });
  expect(await editor.request("authenticate", { methodId: "none" })).toEqual({});
  expect(suzent.requests).toEqual([]);

  suzent.routes["GET /health"] = () => [200, { app: "another program" }];
  await expect(editor.newSession("/workdir")).rejects.toThrow(/suzent serve.*not what Suzent sends/);
  expect(suzent.requests).toHaveLength(1);
  suzent.stop();
  await expect(editor.newSession("/workdir")).rejects.toMatchObject({
    code: -32050,
    message: expect.stringMatching(/suzent serve.*ECONNREFUSED/),
  });
});

test("the backend is found through its port file, and again after it has moved", async () => {
  const [before, after] = await Promise.all([startSuzent(), startSuzent()]);
  const { editor, home } = startBridge([]);
  mkdirSync(join(home, ".suzent/runtime"), { recursive: true });
  const announce = (url: string) =>
    writeFileSync(join(home, ".suzent/runtime/server.port"), new URL(url).port);
  announce(before.url);
  await editor.initialize();
  const sessionId = await editor.newSession("/workdir");

  after.addChat(before.chats.get(sessionId)!);
  after.play((run) => run.end(started, finished));
  announce(after.url);
  expect(await editor.prompt(sessionId, "Go")).toBe("end_turn");
});

test.each([
  [["-v", "acp"], /DEBUG POST .*\/chats -> 201/],
  [["acp", "--log-level", "info"], /^(.* INFO .*\n)+$/],
  [[], /^$/],
])("with %j, diagnostics go to standard error only", async (args, expected) => {
  const { editor, child, stderr } = await openSession({ args });
  await editor.until(() => editor.updates("available_commands_update")[0]);
  child.stdin.end();
  expect(await stderr).toMatch(expected);
});

test.each([
  [["--permission-mode", "yolo"], /--permission-mode takes default, auto, full_access, not "yolo"/],
  [["--server-url", "localhost:8000"], /--server-url must give a URL/],
  [["--log-level", "loud"], /--log-level takes DEBUG/],
  [["--print-config", "vim"], /--print-config takes zed/],
  [["serve"], /Unexpected argument "serve"/],
  [["--nope"], /Unknown option '--nope'/],
])("%j is wrong usage", (args, message) => {
  const run = spawnSync(process.execPath, [program, ...args], { encoding: "utf8", env: {} });
  expect(run).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
});

test("installed alone, it prints an entry for Zed that works with no PATH", async () => {
  const suzent = await startSuzent();
  const home = scratchFolder();
  for (const name of [...manifest.files, "package.json"]) {
    cpSync(join(program, "../..", name), join(home, "a package", name), { recursive: true });
  }
  symlinkSync(join(home, "a package", manifest.bin["suzent-acp"]), join(home, "link"));
  const { stdout } = spawnSync(
    process.execPath,
    ["link", "--print-config", "zed", "--permission-mode", "auto"],
    {
      cwd: home,
      env: { SUZENT_SERVER_URL: suzent.url },
      encoding: "utf8",
    },
  );
  const entry = JSON.parse(stdout).agent_servers.Suzent;
  expect(entry).toEqual({
    type: "custom",
    command: process.execPath,
    args: [join(home, "a package/bin/suzent-acp.js"), "--permission-mode", "auto"],
    env: { SUZENT_SERVER_URL: suzent.url },
  });

  const child = spawn(entry.command, entry.args, { env: { ...entry.env, HOME: home } });
  onTestFinished(() => void child.kill());
  const editor = new TestClient(child);
  await editor.initialize();
  const { modes } = await editor.request("session/new", { cwd: home, mcpServers: [] });
  expect(modes?.currentModeId).toBe("auto");
});
