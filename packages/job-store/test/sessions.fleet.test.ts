import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { runSql, startPostgres } from "@oz0/local-postgres";
import { expect, onTestFinished, test } from "vitest";
import { openStore } from "../src/index.ts";
import { newDatabase } from "./support/fleet.ts";
import { startRelay } from "./support/relay.ts";
import { inProcess, openScratchStore, scratchFolder, someJob } from "./support/stores.ts";

test("a connection starts with no parameter that PgBouncer refuses", async () => {
  const { folder, databaseUrl } = newDatabase();
  const relay = await startRelay(databaseUrl);
  await openScratchStore(folder, { databaseUrl: relay.url });
  const pairs = relay.packets[0]!.slice(8).split("\0");
  expect(pairs.filter((name, index) => name && index % 2 === 0)).toEqual([
    "user",
    "database",
    "client_encoding",
  ]);
});

test("neither the URL nor the database's defaults change what the store relies on", async () => {
  const { folder, databaseUrl } = newDatabase();
  const name = new URL(databaseUrl).pathname.slice(1);
  runSql(databaseUrl, `alter database ${name} set statement_timeout = '30s'`);
  const store = await openScratchStore(folder, { databaseUrl: `${databaseUrl}?application_name=mine` });
  const shown = "current_setting('statement_timeout') || ' ' || current_setting('application_name')";
  runSql(databaseUrl, `alter table jobs add column seen text default ${shown}`);
  await store.jobs("acme").create(someJob);
  expect(runSql(databaseUrl, "select seen from jobs")).toMatch(new RegExp(`^0 oz0 ${process.pid}-`));
});

test("a session that has lost its prepared statements, as behind a transaction pooler, is explained", async () => {
  const { folder, databaseUrl } = newDatabase();
  const jobs = (await openScratchStore(folder)).jobs("acme");
  runSql(
    databaseUrl,
    `create function forget() returns int language plpgsql as 'begin deallocate all; return 1; end';
     alter table jobs add column forgotten int default forget()`,
  );
  await expect(jobs.create(someJob).then(() => jobs.create(someJob))).rejects.toThrow(
    "a pooler in session mode",
  );
});

test("sslmode=require verifies the server, and prints no warning", async () => {
  const folder = scratchFolder();
  const certificate =
    "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key -out crt -subj /CN=localhost";
  execFileSync("openssl", certificate.split(" "), { cwd: folder, stdio: "pipe" });
  const server = await startPostgres();
  onTestFinished(() => server.close());
  // The server takes only a key that is its own user's.
  for (const file of ["key", "crt"]) {
    const lines = `select unnest(string_to_array('${readFileSync(join(folder, file), "utf8")}', chr(10)))`;
    runSql(server.url, `copy (${lines}) to program 'cat > server.${file}'`);
  }
  runSql(server.url, "alter system set ssl = on");
  await server.restart();

  const databaseUrl = `${server.url.replace("127.0.0.1", "localhost")}?sslmode=require`;
  await expect(openStore(folder, { databaseUrl })).rejects.toThrow(/self.signed certificate.*sslrootcert/);
  const trusting = inProcess(folder, `console.log("open"); setInterval(() => store, 1000);`, {
    databaseUrl: `${databaseUrl}&sslrootcert=${join(folder, "crt")}`,
  });
  const warnings = text(trusting.stderr.unpipe());
  await once(trusting.stdout, "data");
  const encrypted =
    "select bool_and(ssl) from pg_stat_ssl join pg_stat_activity using (pid) where application_name like 'oz0 %'";
  expect(runSql(server.url, encrypted)).toBe("t");
  trusting.kill();
  expect(await warnings).toBe("");
});
