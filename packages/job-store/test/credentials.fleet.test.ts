import { randomBytes } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { inspect } from "node:util";
import { runSql } from "@oz0/local-postgres";
import { expect, test } from "vitest";
import { openStore } from "../src/index.ts";
import { newDatabase } from "./support/fleet.ts";
import { openScratchStore, scratchFolder } from "./support/stores.ts";

test("nodes share secrets by a key that the database never sees, and one without it is told", async () => {
  const { folder, databaseUrl } = newDatabase();
  await (await openScratchStore(folder)).secrets("acme").set("KEY", "sk-plain");
  const key = readFileSync(join(folder, "secret.key"));
  for (const secretKey of [`${key.toString("base64")}\n`, key.toString("hex")]) {
    const node = await openScratchStore(scratchFolder(), { databaseUrl, secretKey });
    expect(await node.secrets("acme").get("KEY")).toBe("sk-plain");
    await node.secrets("other").set("MORE", "sk-plain");
    const stored = runSql(databaseUrl, "select * from settings");
    for (const text of ["sk-plain", secretKey.trim()]) expect(stored).not.toContain(text);
  }

  for (const secretKey of [undefined, randomBytes(32).toString("base64")]) {
    const home = scratchFolder();
    const node = await openScratchStore(home, { databaseUrl, secretKey });
    const advice = "Give this node the key that the others have";
    await expect(node.secrets("acme").get("KEY")).rejects.toThrow(advice);
    await expect(node.secrets("third").set("NEW", "value")).rejects.toThrow(advice);
    expect(existsSync(join(home, "secret.key"))).toBe(false);
  }
  await expect(openStore(folder, { databaseUrl, secretKey: "hunter2" })).rejects.toThrow("must be 32 bytes");
});

test("of two nodes that store the first secrets with different keys, one is refused", async () => {
  const { databaseUrl } = newDatabase();
  const nodes = await Promise.all([0, 1].map(() => openScratchStore(scratchFolder(), { databaseUrl })));
  const outcomes = await Promise.allSettled(
    nodes.map((node, index) => node.secrets(`t${index}`).set("KEY", "v")),
  );
  expect(outcomes.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
});

test("a URL that does not work is explained without its password", async () => {
  const { folder, databaseUrl } = newDatabase();
  const { host, password } = new URL(databaseUrl);
  const cases = {
    [`postgres://oz0:hunter2@${host}/postgres`]: "password authentication failed",
    [`postgres://oz0@${host}/postgres?password=hunter2`]: "password authentication failed",
    [`postgres://oz0:${password}@${host}/missing`]: 'database "missing" does not exist',
    [`postgres://oz0:hunter2@/postgres?host=${folder}`]: "must look like",
    [`postgres:///postgres?host=${folder}&user=oz0&password=hunter2`]: "cannot be reached",
    [`postgres://oz0:12/hunter2@${host}/postgres`]: "must look like",
    [`postgres://oz0:12?hunter2@${host}/postgres`]: "must look like",
    [`postgres://oz0:a#hunter2@${host}/postgres`]: "must look like",
    [`postgres://oz0:a@b/hunter2@${host}/postgres`]: "must look like",
    [`mysql://oz0:hunter2@${host}/postgres`]: "must look like",
    [`host=127.0.0.1 password=hunter2`]: "must look like",
  };
  for (const [url, explanation] of Object.entries(cases)) {
    const shown = inspect(await openStore(folder, { databaseUrl: url }).catch((error: unknown) => error));
    expect(shown).toContain(explanation);
    expect(shown).not.toMatch(new RegExp(`hunter2|${password}`));
  }
});

test("a database that cannot hold all text is refused", async () => {
  const { folder, databaseUrl } = newDatabase();
  runSql(databaseUrl, "create database latin encoding 'LATIN1' template template0");
  const latin = Object.assign(new URL(databaseUrl), { pathname: "latin" }).href;
  await expect(openStore(folder, { databaseUrl: latin })).rejects.toThrow("has the encoding LATIN1");
});
