import { existsSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createScrubber, type ProgramTool } from "../src/index.ts";
import { env, expectEnded, failure, openRunner, readPids, scratchFile, textOf } from "./support.ts";

function tool(name: string, script: string, more: Partial<ProgramTool> = {}): ProgramTool {
  return { name, inputSchema: { type: "object" }, command: ["sh", "-c", script], env, ...more };
}

test("input that does not fit the schema never reaches the program", async () => {
  const file = scratchFile();
  const properties = { query: { type: "string", pattern: "^[a-z\\_]+$" }, constructor: { enum: ["a"] } };
  const inputSchema = { type: "object", properties, required: ["query"], additionalProperties: false };
  const runner = openRunner({ tools: [tool("a.search", `touch ${file}; cat`, { inputSchema })] });

  expect(await runner.check("a.search", { query: 1 })).toContain("input/query must be string");
  expect(await runner.call("a.search", {})).toEqual(failure("required property 'query'"));
  expect(await runner.call("a.search", { query: "x", extra: 1 })).toEqual(failure('("extra")'));
  expect(await runner.call("a.serch", {})).toEqual(failure("Known tools: a.search."));
  expect(existsSync(file)).toBe(false);
  expect(await runner.check("a.search", { query: "x" })).toBeUndefined();
  expect(await runner.call("a.search", { query: "x" })).toEqual({
    content: [{ type: "text", text: '{"query":"x"}\n' }],
  });
});

test.each([
  [{ properties: { pair: { prefixItems: [{ type: "string" }] } } }, "input/pair/0 must be string"],
  [
    {
      $schema: "http://json-schema.org/draft-07/schema#",
      properties: { pair: { items: [{ type: "string" }] } },
    },
    "input/pair/0 must be string",
  ],
  [{ $async: true, required: ["other"] }, "required property"],
  [{ $ref: "#/$defs/none" }, "until its input schema is corrected"],
])("refuses a call under the schema %j", async (inputSchema, message) => {
  expect(
    await openRunner({ tools: [tool("a.b", "", { inputSchema })] }).check("a.b", { pair: [1] }),
  ).toContain(message);
});

test("a tool gets only its own secrets, and none comes back in a result or an error", async () => {
  const runner = openRunner({
    tools: [
      tool("a.show", 'echo "$MINE,$THEIRS"', { secrets: { MINE: "my-token" } }),
      tool("a.crash", 'echo "bad $THEIRS" >&2; exit 1', { secrets: { THEIRS: "their-token" } }),
    ],
  });
  expect(textOf(await runner.call("a.show", {}))).toBe("[secret],\n");
  expect(await runner.call("a.crash", {})).toEqual(failure("exited with code 1.\nbad [secret]"));
});

test("the tail of stderr does not begin in the middle of a secret", async () => {
  const script = `{ printf %s "$KEY"; head -c 4086 /dev/zero | tr '\\0' '\\n'; } >&2; exit 1`;
  const runner = openRunner({ tools: [tool("a.b", script, { secrets: { KEY: "first-half-other-half" } })] });
  expect(textOf(await runner.call("a.b", {}))).toBe("sh exited with code 1.\n…");
});

test("closing cancels an open call and refuses later ones", async () => {
  const file = scratchFile();
  const runner = openRunner({ tools: [tool("a.wait", `echo $$ > ${file}; sleep 600`)] });
  const outcome = runner.call("a.wait", {}).catch((error: unknown) => error);
  const pids = await readPids(file);
  await runner.close();
  expect(await outcome).toMatchObject({ code: "Cancelled" });
  await expectEnded(pids);
  await expect(runner.call("a.wait", {})).rejects.toMatchObject({ code: "Cancelled" });
});

test("scrubs a secret however it is spelled", () => {
  const secrets = fc.string({ minLength: 6, unit: "grapheme" }).map((middle) => `sk${middle}99`);
  const property = fc.property(secrets, fc.nat(5), (secret, padding) => {
    const scrub = createScrubber([secret.slice(0, 4), `${secret}\n`]);
    expect(scrub({ [secret]: [`<${secret}>`, 7, null] })).toEqual({ "[secret]": ["<[secret]>", 7, null] });
    expect(scrub(JSON.stringify(secret))).toBe('"[secret]"');
    expect(scrub(encodeURIComponent(secret))).toBe("[secret]");
    expect(scrub(Buffer.from(`${"u".repeat(padding)}:${secret}!`).toString("base64"))).toContain("[secret]");
  });
  fc.assert(property);
  expect(createScrubber(["", "123456"])({ pin: 123456, text: "plain" })).toEqual({
    pin: "[secret]",
    text: "plain",
  });
});
