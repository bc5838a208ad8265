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

test("padding cannot hide behind a space among its tabs, or behind blank braille", () => {
  expect(verbatimLines(`a${`${"\t".repeat(11)} `.repeat(5)}b\u2800`)).toEqual(["a⟨60 blanks⟩b\\u{2800}"]);
});

test("padding of any length is counted", () => {
  expect(verbatimLines(`${" ".repeat(8e6)}a${"\n".repeat(8e6)}b`)).toEqual([
    "⟨8000000 blanks⟩a",
    "⟨7999999 empty lines⟩",
    "b",
  ]);
});

test("no text gets a steering character through, and JSON keeps its value", () => {
  const odd = fc.constantFrom(..."\u001b\u009b\u007f\r\n\t \u202e\u2066\u061c\u2028".split(""), "😀");
  const text = fc.string({ unit: fc.oneof(odd, fc.string({ unit: "binary", maxLength: 1 })) });
  const property = fc.property(text, fc.integer({ min: 1, max: 12 }), (given, length) => {
    const shown = [printable(given), oneLine(given, length), printableJson(given), ...verbatimLines(given)];
    expect(shown.join("").replace(/[\n\t]/g, "")).not.toMatch(/[\p{Cc}\p{Cs}\p{Bidi_Control}\p{Zl}\p{Zp}]/u);
    expect(JSON.parse(printableJson(given))).toBe(given);
  });
  fc.assert(property, { numRuns: 500 });
});

test("one line is cut to its length", () => {
  expect(oneLine("first\nsecond", 10)).toBe("first sec…");
  expect(oneLine("a😀b", 3)).toBe("a…");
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
