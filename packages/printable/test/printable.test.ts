import fc from "fast-check";
import { expect, test } from "vitest";
import { formatCost, oneLine, printable, printableJson, verbatimLines } from "../src/index.ts";

test("prose keeps its joiners, and what is decided on shows them", () => {
  const text = "a\u200db\u00a0c\u202e\r\n";
  expect(printable(text)).toBe("a\u200db\u00a0c\\u{202e}\n");
  expect(verbatimLines(text)).toEqual(["a\\u{200d}b\\u{a0}c\\u{202e}\\u{d}", ""]);
});

test("padding is counted, and ordinary indentation is kept", () => {
  expect(verbatimLines(`    a${" ".repeat(200)}b${"\n".repeat(9)}c`)).toEqual([
    "    a⟨200 blanks⟩b",
    "⟨8 empty lines⟩",
    "c",
  ]);
});

test("one line is cut to its length", () => {
  expect(oneLine("first\nsecond", 10)).toBe("first sec…");
});

test("neither an unknown cost nor a tiny one shows as nothing", () => {
  expect([null, 0, 0.00001, 0.25, 12].map(formatCost)).toEqual([
    "cost unknown",
    "$0.00",
    "<$0.0001",
    "$0.2500",
    "$12.00",
  ]);
});

test("no text keeps a character that steers a terminal, and JSON keeps its meaning", () => {
  const nasty = fc.constantFrom("\x1b", "\r", "\b", "\x9b", "\x7f", "\u202e", "\u2066", "\n", "a");
  const text = fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: nasty }));
  fc.assert(
    fc.property(text, (value) => {
      for (const shown of [
        printable(value),
        oneLine(value),
        verbatimLines(value).join("\n"),
        printableJson(value),
      ]) {
        expect(shown.replace(/[\n\t]/g, "")).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
      }
      expect(JSON.parse(printableJson(value))).toBe(value);
    }),
    { numRuns: 500 },
  );
});
