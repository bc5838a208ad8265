import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { serverUrls } from "../src/api/server-urls.ts";
import { scratchFolder } from "./support/start.ts";

const local = (port: number) => `http://127.0.0.1:${port}`;

test.each([
  [{ SUZENT_SERVER_URL: "http://example.com:1/api/", SUZENT_PORT: "2" }, "3", ["http://example.com:1/api"]],
  [{ SUZENT_PORT: "2", SUZENT_HOST: "::1" }, "3", ["http://[::1]:2"]],
  [{ SUZENT_PORT: "0", SUZENT_HOST: "0.0.0.0" }, "\ufeff3\r\n", [local(3), local(25314)]],
  [{}, "25314", [local(25314)]],
  [{}, "rubbish", [local(25314)]],
  [{}, undefined, [local(25314)]],
])("%j with the port file %j", (env, portFile, expected) => {
  const folder = scratchFolder();
  mkdirSync(join(folder, "runtime"));
  if (portFile) writeFileSync(join(folder, "runtime/server.port"), portFile);
  expect(serverUrls({ ...env, SUZENT_DATA_DIR: folder })).toEqual(expected);
});

test.each(["SUZENT_PORT", "SUZENT_SERVER_URL"])("a bad %s is named", (name) => {
  expect(() => serverUrls({ [name]: "eighty" })).toThrow(name);
});
