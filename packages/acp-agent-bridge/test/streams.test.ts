import { PassThrough, Readable } from "node:stream";
import fc from "fast-check";
import { expect, test } from "vitest";
import { type AgUiEvent, readRun } from "../src/ag-ui/index.ts";
import { codeBlock, promptText, textChunk } from "../src/index.ts";
import { Outbox } from "../src/outbox.ts";

const editor = { ready: async () => {} };
const read = (...chunks: string[]) =>
  readRun(Readable.from(chunks.map((chunk) => Buffer.from(chunk))), editor, () => {});

test("a run reads the same wherever its bytes are cut", async () => {
  const deltas = fc.array(fc.string({ unit: "grapheme" }));
  const cuts = fc.infiniteStream(fc.integer({ min: 1, max: 40 }));
  const property = fc.asyncProperty(
    deltas,
    cuts,
    fc.constantFrom("\n", "\r\n"),
    async (texts, sizes, eol) => {
      const events = [{ type: "RUN_FINISHED" }, ...texts.map((delta) => ({ type: "CUSTOM", delta }))];
      const frames = [...events.map((event) => JSON.stringify(event)), "[DONE]"];
      const bytes = Buffer.from(frames.map((frame) => `: ping${eol}data: ${frame}${eol}${eol}`).join(""));
      const chunks: Buffer[] = [];
      for (let at = 0; at < bytes.length;) chunks.push(bytes.subarray(at, (at += sizes.next().value)));
      const seen: AgUiEvent[] = [];
      await readRun(Readable.from(chunks), editor, (event) => void seen.push(event));
      expect(seen).toEqual(events);
    },
  );
  await fc.assert(property);
});

test("a run that is cut, garbled or endless is an error", async () => {
  await expect(read('data: {"type":"RUN_FINI')).rejects.toThrow(/was cut/);
  await expect(read("data: null\n\n")).rejects.toThrow(/not an AG-UI event: null/);
  await expect(read("data: ", "x".repeat(17 * 2 ** 20))).rejects.toThrow(/16 MiB/);
});

test("merging text changes neither its order nor whose it is", () => {
  const chunk = fc.record({
    session: fc.constantFrom("a", "b"),
    kind: fc.constantFrom("agent_message_chunk", "agent_thought_chunk", "user_message_chunk"),
    id: fc.constantFrom("1", "2", undefined),
    text: fc.string({ minLength: 1 }),
  });
  const property = fc.property(fc.array(chunk, { minLength: 1, size: "large" }), (chunks) => {
    const output = new PassThrough({ encoding: "utf8", highWaterMark: 2 ** 24 });
    const outbox = new Outbox(output);
    for (const { session, kind, text, id } of chunks) outbox.update(session, textChunk(kind, text, id));
    outbox.flush();
    const sent = (output.read() as string)
      .trimEnd()
      .split("\n")
      .map((line) => {
        const { sessionId, update } = JSON.parse(line).params;
        return {
          session: sessionId,
          kind: update.sessionUpdate,
          id: update.messageId,
          text: update.content.text,
        };
      });
    const letters = (list: typeof sent) =>
      list.flatMap(({ session, kind, id, text }) =>
        text.split("").map((letter: string) => `${session}${kind}${id}${letter}`),
      );
    expect(letters(sent)).toEqual(letters(chunks));
  });
  fc.assert(property, { numRuns: 40 });
});

test("half a character never reaches the editor, and nothing else is changed", () => {
  const unit = fc.constantFrom("\ud83d", "\ude00", "\\", "ud83d", "u", '"', "\u0001");
  const property = fc.property(fc.string({ unit }), (text) => {
    const output = new PassThrough({ encoding: "utf8" });
    const outbox = new Outbox(output);
    outbox.update("s", textChunk("agent_message_chunk", text));
    outbox.flush();
    expect(JSON.parse(output.read()).params.update.content.text).toBe(Buffer.from(text).toString());
  });
  fc.assert(property);
});

test("text cannot close its own code block", () => {
  expect(codeBlock("a\n````\n# b")).toBe("`````\na\n````\n# b\n`````");
});

test("paragraphs of a prompt stay apart, and binary attachments are refused", () => {
  expect(promptText(["One.", "", "Two."].map((text) => ({ type: "text", text })))).toBe("One.\nTwo.");
  expect(() => promptText([{ type: "resource", resource: { uri: "file:///a.pdf", blob: "AA==" } }])).toThrow(
    /a\.pdf/,
  );
});
