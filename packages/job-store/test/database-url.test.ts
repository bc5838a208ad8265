import fc from "fast-check";
import { Client } from "pg";
import { expect, test } from "vitest";
import { Server } from "../src/postgres/server.ts";

const password = fc.string({ unit: fc.constantFrom(..."/?#@%:&= +\\[]é12aF".split("")), minLength: 1 });
const query = fc.constantFrom("", "?sslmode=require", "?options=-c%20a%3Db&sslmode=prefer");

/** Where the driver would connect, and with what. It is never connected. */
function read(typed: string, rest: string) {
  const { label, config } = new Server(`postgres://oz0:${typed}@db.test:6543/jobs${rest}`, 1000);
  const client = new Client(config);
  return { label, host: client.host, database: client.database, password: client.password };
}

const meant = (secret: string) => ({
  label: "db.test:6543/jobs",
  host: "db.test",
  database: "jobs",
  password: secret,
});

test("a percent-encoded password reaches the driver as it was meant", () => {
  fc.assert(
    fc.property(password, query, (secret, rest) => {
      expect(read(encodeURIComponent(secret), rest)).toEqual(meant(secret));
    }),
  );
});

test("a password that is not encoded is refused, or changes neither the server nor its name in messages", () => {
  const attempt = (secret: string, rest: string) => {
    try {
      return read(secret, rest);
    } catch (error) {
      return (error as Error).message.slice(0, 31);
    }
  };
  fc.assert(
    fc.property(password, query, (secret, rest) => {
      expect(["The database URL must look like", meant(expect.any(String))]).toContainEqual(
        attempt(secret, rest),
      );
    }),
    {
      numRuns: 1000,
      examples: [
        ["@a?/", ""],
        ["%aF", ""],
      ],
    },
  );
});
