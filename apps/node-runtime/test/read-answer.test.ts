import type { Field } from "@oz0/job-store";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readAnswer } from "../src/control/approvals/read-answer.ts";

const field = (type: Field["type"], more: Partial<Field> = {}): Field => ({ type, required: true, ...more });
const choices = [{ value: "r", label: "Red" }, { value: "g" }, { value: "b, or c" }];
const numbers = [{ value: "2" }, { value: "4" }];

test.for([
  [field("string"), " 007 ", " 007 "],
  [field("integer"), " -12", -12],
  [field("number"), 1.5, 1.5],
  [field("boolean"), "No", false],
  [field("string", { choices }), "RED", "r"],
  [field("string", { choices }), "2", "g"],
  [field("string", { choices: numbers }), "2", "2"],
  [field("array", { choices }), "1, g, red", ["r", "g"]],
  [field("array", { choices }), "b, or c", ["b, or c"]],
  [field("array", { choices }), "", []],
  [field("string", { limits: { pattern: "^a+$" } }), "aa", "aa"],
  [field("string", { limits: { format: "email" } }), "a@example.com", "a@example.com"],
] as const)("%j takes %j", ([asked, given, value]) => {
  expect(readAnswer(asked, given)).toEqual(value);
});

test.for([
  [field("integer"), "1.5"],
  [field("number"), ""],
  [field("number"), "1e999"],
  [field("number", { limits: { maximum: 3 } }), "4"],
  [field("boolean"), "perhaps"],
  [field("boolean"), 1],
  [field("string", { choices }), "4"],
  [field("string", { choices: numbers }), "1"],
  [field("array", { choices, limits: { maxItems: 1 } }), "r,g"],
  [field("string", { limits: { format: "date" } }), "tomorrow"],
  [field("string", { limits: { pattern: "^a+$" } }), "b"],
  [field("string", { limits: { pattern: "(" } }), "b"],
  [field("string", { limits: { pattern: "^(a+)+$" } }), `${"a".repeat(60)}b`],
] as const)("%j refuses %j", ([asked, given]) => {
  expect(() => readAnswer(asked, given)).toThrow(expect.objectContaining({ name: "UsageError" }));
});

test("a choice's own value always picks that choice", () => {
  const values = fc.uniqueArray(fc.oneof(fc.string(), fc.nat(5).map(String)), { minLength: 1 });
  fc.assert(
    fc.property(values, fc.nat(), (all, index) => {
      const value = all[index % all.length]!;
      expect(readAnswer(field("string", { choices: all.map((one) => ({ value: one })) }), value)).toBe(value);
    }),
  );
});
