import { spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { readdirSync, rmSync, statSync } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { findInstallation, install, listInstallations, type Progress } from "../src/index.ts";
import { agent, sourceOf, tarGz } from "./support/archives.ts";
import { buildInstaller } from "./support/installer-process.ts";
import { listen, scratch, useSettings } from "./support/scratch.ts";

const archive = await tarGz([agent, { name: "data", text: randomBytes(200_000) }]);
const half = 100_000;
const patiently = { timeout: 30_000 };

beforeEach(() => useSettings());

/** Answers each request with the next of `answers`, and records the range it asked for. */
async function serve(...answers: ((response: ServerResponse, request: IncomingMessage) => unknown)[]) {
  const ranges: (string | undefined)[] = [];
  const { url } = await listen(
    (request, response) => void answers[ranges.push(request.headers.range) - 1]!(response, request),
  );
  return { url, ranges, source: sourceOf(`${url}/agent.tar.gz?token=hidden`, archive), root: scratch() };
}
const whole = (response: ServerResponse) => response.end(archive);
const firstHalf = (response: ServerResponse) => response.write(archive.subarray(0, half));
const secondHalf = (response: ServerResponse) => response.writeHead(206).end(archive.subarray(half));

async function waitForHalf(root: string): Promise<void> {
  const partial = join(root, ".partial");
  await vi.waitFor(
    () => expect(statSync(join(partial, readdirSync(partial)[0]!, "download")).size).toBe(half),
    patiently,
  );
}

function watchForWait() {
  const steps: Progress["step"][] = [];
  return {
    onProgress: ({ step }: Progress) => void steps.push(step),
    waited: () => vi.waitFor(() => expect(steps).toEqual(["waiting"]), patiently),
  };
}

test("many jobs at once share one download, and later ones need no network", async () => {
  const { source, root, ranges } = await serve(whole);
  const all = await Promise.all(Array.from({ length: 8 }, () => install(source, { root })));
  expect(await install(source, { root })).toEqual(all[0]);
  expect(new Set(all.map(({ installedAt }) => installedAt)).size).toBe(1);
  expect(ranges).toHaveLength(1);
  expect(listInstallations(root)).toEqual([findInstallation(source, root)]);
});

test("when the installer is killed, a waiting job takes over from where it stopped", async () => {
  const { source, root, ranges } = await serve(firstHalf, secondHalf);
  const first = spawn(process.execPath, [await buildInstaller(), JSON.stringify(source), root], {
    stdio: "inherit",
  });
  onTestFinished(() => void first.kill());
  await waitForHalf(root);
  const { onProgress, waited } = watchForWait();
  const waiting = [install(source, { root, onProgress }), install(source, { root })];
  await waited();
  expect(listInstallations(root)).toEqual([]);

  first.kill("SIGKILL");
  const [second, third] = await Promise.all(waiting);
  expect(second).toEqual(third);
  expect(ranges).toEqual([undefined, `bytes=${half}-`]);
  expect(readdirSync(join(root, ".partial"))).toEqual([]);
});

test("the lock of an installer that was killed earlier is free", async () => {
  const { source, root } = await serve(firstHalf, whole);
  const first = spawn(process.execPath, [await buildInstaller(), JSON.stringify(source), root]);
  await waitForHalf(root).finally(() => first.kill("SIGKILL"));
  await once(first, "exit");
  expect(readdirSync((await install(source, { root })).folder)).toEqual(["bin", "data"]);
});

test("an abort ends a wait and a download, and a damaged remainder is fetched again", async () => {
  const { source, root, ranges } = await serve(
    (response) => response.write(Buffer.alloc(half)),
    secondHalf,
    whole,
  );
  const [holder, waiter] = [new AbortController(), new AbortController()];
  const holding = install(source, { root, signal: holder.signal });
  await waitForHalf(root);
  const { onProgress, waited } = watchForWait();
  const waiting = install(source, { root, onProgress, signal: waiter.signal });
  await waited();
  waiter.abort(new Error("waiter"));
  await expect(waiting).rejects.toThrow(/^waiter$/);
  holder.abort(new Error("holder"));
  await expect(holding).rejects.toThrow(/^holder$/);

  await install(source, { root });
  expect(ranges).toEqual([undefined, `bytes=${half}-`, undefined]);
});

test("follows a redirect and shows progress", async () => {
  const { source, root } = await serve(
    (response) => response.writeHead(302, { location: "/real" }).end(),
    whole,
  );
  const messages: string[] = [];
  await install(source, { root, onProgress: ({ message }) => messages.push(message) });
  expect(messages.slice(-2)).toEqual(["Downloading agent.tar.gz: 0.2 of 0.2 MB", "Unpacking agent.tar.gz"]);
});

test("a wrong checksum or a failed download unpacks nothing, and shows no token", async () => {
  const { source, root, url } = await serve(
    async (response) => response.end(await tarGz([agent])),
    (response) => response.writeHead(404).end(),
    (response) => response.writeHead(200, { "content-length": 2 ** 33 }).flushHeaders(),
  );
  const steps: string[] = [];
  const attempt = () => install(source, { root, onProgress: ({ step }) => steps.push(step) });
  await expect(attempt()).rejects.toMatchObject({ code: "ChecksumMismatch" });
  await expect(attempt()).rejects.toThrow(`Could not download ${url}/agent.tar.gz: the server answered 404`);
  await expect(attempt()).rejects.toThrow("larger than 4 GiB");
  expect(steps).not.toContain("unpacking");
  expect(findInstallation(source, root)).toBeUndefined();
});

test("downloads through the user's proxy", async () => {
  const { source, root, url } = await serve(whole);
  const proxy = await listen(() => {});
  const tunnels: string[] = [];
  proxy.server.on("connect", (request, client) => {
    tunnels.push(`http://${request.url}`);
    client.write("HTTP/1.1 200 OK\r\n\r\n");
    const origin = connect(Number(new URL(url).port), "127.0.0.1").on("error", () => {});
    client
      .on("error", () => {})
      .pipe(origin)
      .pipe(client);
  });
  vi.stubEnv("HTTP_PROXY", proxy.url);
  await install(source, { root });
  expect(tunnels).toEqual([url]);
});

test("an install whose files were deleted is made again", async () => {
  const { source, root } = await serve(whole, whole);
  rmSync((await install(source, { root })).folder, { recursive: true });
  expect(readdirSync((await install(source, { root })).folder)).toEqual(["bin", "data"]);
});
