import { once } from "node:events";
import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { openStore } from "../src/index.ts";
import { inProcess, openScratchStore, optionsFor, scratchFolder, someJob, tamper } from "./support/stores.ts";

test("processes that create and write one store together lose nothing", async () => {
  const folder = join(scratchFolder(), "home");
  const writers = [0, 1, 2, 3, 4, 5].map((index) =>
    inProcess(
      folder,
      `await store.secrets("acme").set("KEY_${index}", "value ${index}");
       for (let n = 0; n < 20; n++) await store.jobs("acme").create(${JSON.stringify(someJob)});`,
    ),
  );
  const exits = await Promise.all(writers.map((writer) => once(writer, "exit")));
  expect(exits.map(([code]) => code)).toEqual([0, 0, 0, 0, 0, 0]);

  const store = await openScratchStore(folder);
  expect(await store.jobs("acme").list({ limit: 999 })).toHaveLength(120);
  for (const index of writers.keys())
    expect(await store.secrets("acme").get(`KEY_${index}`)).toBe(`value ${index}`);
  expect(statSync(folder).mode & 0o777).toBe(0o700);
});

test("a secret is in no file as text, and is of no use without the key or under another name", async () => {
  const folder = scratchFolder();
  const store = await openScratchStore(folder);
  await store.secrets("acme").set("KEY", "sk-plain-text");
  for (const file of readdirSync(folder))
    expect(readFileSync(join(folder, file), "latin1")).not.toContain("sk-plain");
  expect(await store.secrets("other").get("KEY")).toBeUndefined();

  await store.settings("other", "secret").set("KEY", await store.settings("acme", "secret").get("KEY"));
  await expect(store.secrets("other").get("KEY")).rejects.toMatchObject({ code: "SecretUnreadable" });
  rmSync(join(folder, "secret.key"));
  await expect(store.secrets("acme").get("KEY")).rejects.toThrow(
    /cannot be decrypted with .*secret\.key\. .* set (the secret|them) again/,
  );
});

test("a key file may hold the key as text, and one that holds no key is explained", async () => {
  const folder = scratchFolder();
  const secrets = (await openScratchStore(folder)).secrets("acme");
  const file = join(folder, "secret.key");
  writeFileSync(file, "hunter2\n");
  await expect(secrets.set("KEY", "value")).rejects.toThrow("must be 32 bytes");
  const key = Buffer.alloc(32, 7);
  writeFileSync(file, `${key.toString("base64")}\r\n`);
  await secrets.set("KEY", "value");
  writeFileSync(file, key);
  expect(await secrets.get("KEY")).toBe("value");
});

test("settings are replaced, listed and removed", async () => {
  const aliases = (await openScratchStore()).settings<string>("acme", "alias");
  await aliases.set("b", "1");
  await aliases.set("a", "2");
  await aliases.set("b", "3");
  expect([...(await aliases.list())].flat()).toEqual(["a", "2", "b", "3"]);
  expect([await aliases.remove("a"), await aliases.remove("a")]).toEqual([true, false]);
});

test("a store from a later version is refused", async () => {
  const folder = scratchFolder();
  await (await openScratchStore(folder)).close();
  tamper(folder, "update store_format set version = 999");
  await expect(openStore(folder, optionsFor(folder))).rejects.toMatchObject({
    code: "NewerFormat",
    message: expect.stringMatching(/A newer oz0 has written this store: it has format 999.* Upgrade oz0/),
  });
});

test("a damaged store is named and left as it is", async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "store.db"), "not a database, but somebody's file");
  await expect(openStore(folder)).rejects.toThrow(`The store in ${folder} cannot be opened`);
  expect(readFileSync(join(folder, "store.db"), "utf8")).toBe("not a database, but somebody's file");
});

test("text keeps NUL and its order, and a lone surrogate survives in JSON and is replaced elsewhere", async () => {
  const store = await openScratchStore();
  const names = ["B", "a", "a\0", "a\0b", "a\u0001", "a\u0001\u0002", "a\u0001\u0003", "a\u0002", "é"];
  const settings = store.settings<string>("acme", "alias");
  for (const name of names.toReversed()) await settings.set(name, `${name}\ud800`);
  expect([...(await settings.list())]).toEqual(names.map((name) => [name, `${name}\ud800`]));

  const id = await store.jobs("acme").create({ ...someJob, title: "a\0b\ud800" });
  expect((await store.jobs("acme").get(id))?.title).toBe("a\0b\ufffd");
  expect(await store.jobs("acme").get(`${id}\0`)).toBeUndefined();
});

test("any names come back as they went in, in the order of their bytes", async () => {
  const store = await openScratchStore();
  const unit = fc.constantFrom(
    "\0",
    "\u0001",
    "\u0002",
    "\u0003",
    "'",
    "\\",
    "a",
    "B",
    "\ufeff",
    "\uffff",
    "😀",
  );
  let runs = 0;
  await fc.assert(
    fc.asyncProperty(fc.uniqueArray(fc.string({ unit, maxLength: 5 })), async (names) => {
      const settings = store.settings<string>("acme", `kind ${runs++}`);
      for (const name of names) await settings.set(name, name);
      const sorted = names.toSorted((a, b) => Buffer.compare(Buffer.from(a), Buffer.from(b)));
      expect([...(await settings.list())]).toEqual(sorted.map((name) => [name, name]));
    }),
    { numRuns: 40 },
  );
});
