import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { cloneRepository, type Remote } from "@oz0/workdir/remote";
import { expect, onTestFinished, test, vi } from "vitest";
import { openRemote } from "../src/job/repo/remote.ts";
import { openTenant } from "../src/tenant.ts";
import { GIT_TOKEN, startGitServer } from "./support/git-server.ts";

const login = `x-access-token:${GIT_TOKEN}`;

/** An operator who has the server's token in every way that git or oz0 could find it. */
async function setUp() {
  const home = mkdtempSync(join(tmpdir(), "oz0-access-"));
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(home, { recursive: true, force: true });
  });
  const server = await startGitServer(home);
  server.logIn(home);
  writeFileSync(join(home, ".netrc"), `default login x-access-token password ${GIT_TOKEN}\n`);
  vi.stubEnv("HOME", home);
  vi.stubEnv("TOKEN", GIT_TOKEN);
  const clone = (remote: Remote) => cloneRepository(remote, mkdtempSync(join(home, "clone-")), { depth: 1 });
  return { home, server, app: server.add("app"), clone };
}

test("a guest's clone has its own secret or none, and follows no redirect", async () => {
  const { server, app, clone } = await setUp();
  const onlyAt = ["127.0.0.1"];
  await expect(clone({ url: app.url, onlyAt })).rejects.toThrow("could not read Username");
  await expect(clone({ url: app.fileUrl, onlyAt })).rejects.toThrow("transport 'file' not allowed");
  await expect(clone({ url: `${server.origin}/moved/app.git`, onlyAt })).rejects.toThrow("302");
  expect(server.requests.filter(({ authorization }) => authorization)).toEqual([]);

  expect(await clone({ url: app.url, onlyAt, login })).toBe(app.base);
  expect(await clone({ url: app.url })).toBe(app.base);
});

test("a secret is not taken along a redirect", async () => {
  const { server, clone } = await setUp();
  await expect(clone({ url: `${server.origin}/moved/app.git`, login })).rejects.toThrow("302");
  expect(server.requests).toHaveLength(1);
});

test("a guest gets no variable of the process, and no name that leads to a local address", async () => {
  const { home, app } = await setUp();
  const tenant = await openTenant("guests", join(home, "state"));
  onTestFinished(() => tenant.store.close());
  const url = app.url.replace("127.0.0.1", "localhost");
  const open = (more: object) => openRemote(tenant, { url, ...more }, new AbortController().signal);
  expect(await open({ secret: "TOKEN" })).toMatchObject({ login });
  await expect(open({ secret: "TOKEN", guest: true })).rejects.toThrow("needs the secret TOKEN");
  await expect(open({ guest: true })).rejects.toThrow("localhost has no public address");
});
