import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { findProgram } from "./programs.ts";

/** Creates an empty database on the server of `serverUrl`, and returns its URL. */
export function createDatabase(serverUrl: string): string {
  const url = new URL(serverUrl);
  const name = `test_${randomUUID().slice(-12)}`;
  runSql(serverUrl, `create database ${name}`);
  url.pathname = name;
  return url.href;
}

/** Returns the rows, one a line. */
export function runSql(url: string, sql: string): string {
  const options = ["--no-psqlrc", "--quiet", "--no-align", "--tuples-only", "--command", sql, url];
  return execFileSync(findProgram("psql"), options, { encoding: "utf8", env: {} }).trim();
}
