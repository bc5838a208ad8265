import { once } from "node:events";
import { expect, test } from "vitest";
import { finished, started, text } from "./support/events.ts";
import { recordedRuns } from "./support/recordings.ts";
import { openSession, startBridge } from "./support/start.ts";

const counting = () => openSession({ replay: recordedRuns("stop-mid-stream"), holdOpen: true });

test("cancel stops the run and drains it", async () => {
  const { suzent, editor, sessionId, prompt, cancel } = await counting();
  suzent.routes["POST /chat/stop"] = () => {
    setImmediate(() =>
      suzent.runs[0]!.end(text("4"), { type: "RUN_ERROR", message: "Stream stopped by user" }),
    );
    return [200, { status: "stopping" }];
  };
  const turn = prompt("Count slowly");
  await editor.until(() => editor.text() === "1 2 3 ");
  cancel();
  expect(await turn).toBe("cancelled");
  expect(editor.text()).toBe("1 2 3 4");
  expect(suzent.sent("POST /chat/stop")).toEqual([{ chat_id: sessionId }]);
});

test("a stop that comes before the run has started is repeated", async () => {
  const { suzent, prompt, cancel } = await openSession();
  const stop = suzent.routes["POST /chat/stop"]!;
  suzent.routes["POST /chat/stop"] = (...request) =>
    suzent.sent("POST /chat/stop").length < 2 ? [404, { status: "no_active_stream" }] : stop(...request);
  suzent.play(cancel);
  expect(await prompt()).toBe("cancelled");
  expect(suzent.sent("POST /chat/stop")).toHaveLength(2);
});

test("a backend that does not stop is hung up on", async () => {
  const { suzent, prompt, cancel } = await openSession();
  suzent.routes["POST /chat/stop"] = () => [200, { status: "stopping" }];
  const hungUp = new Promise((resolve) =>
    suzent.play((run) => {
      run.send(started).response.on("close", resolve);
      cancel();
    }),
  );
  expect(await prompt()).toBe("cancelled");
  await hungUp;
});

test.each(["its input closes", "it is terminated"])(
  "the bridge stops the run and exits when %s",
  async (how) => {
    const { suzent, editor, child, exited, prompt } = await counting();
    prompt("Count slowly").catch(() => {});
    await editor.until(() => editor.text() !== "");
    if (how === "its input closes") child.stdin.end();
    else child.kill("SIGTERM");
    expect(await exited).toEqual([0, null]);
    expect(suzent.sent("POST /chat/stop")).toHaveLength(1);
  },
);

test("an idle bridge exits when its input closes", async () => {
  const { child, exited } = await openSession();
  child.stdin.end();
  expect(await exited).toEqual([0, null]);
});

test("an editor that has stopped reading holds the backend back, and can still end the bridge", async () => {
  const { suzent, child, exited, prompt } = await openSession();
  suzent.play((run) => run.send(started));
  prompt().catch(() => {});
  const run = await suzent.until(() => suzent.runs[0]);
  child.stdout.pause();

  const drains = () =>
    once(run.response, "drain", { signal: AbortSignal.timeout(300) }).catch(() => undefined);
  let megabytes = 0;
  do run.send(...Array.from({ length: 1024 }, () => text("x".repeat(1024))));
  while (++megabytes < 200 && (await drains()));
  expect(megabytes).toBeLessThan(100);

  child.stdin.end();
  expect(await exited).toEqual([0, null]);
});

test("prompts on one chat never overlap, even from two editors", async () => {
  const { suzent, home, sessionId, prompt } = await openSession();
  const { editor: other } = startBridge(["--server-url", suzent.url], { HOME: home });
  await other.initialize();
  await other.request("session/load", { sessionId, cwd: "/workdir", mcpServers: [] });
  suzent.play((run) => run.send(started));
  for (let count = 0; count < 2; count++) suzent.play((run) => run.end(started, finished));

  const turns = [prompt("first"), prompt("second")];
  const first = await suzent.until(() => suzent.runs[0]);
  turns.push(other.prompt(sessionId, "third"));
  await other.until(() => other.text().includes("another editor"));
  expect(suzent.runs).toHaveLength(1);
  first.end(finished);
  expect(await Promise.all(turns)).toEqual(["end_turn", "end_turn", "end_turn"]);
});
