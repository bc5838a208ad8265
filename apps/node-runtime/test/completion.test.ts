import { Command } from "commander";
import fc from "fast-check";
import { expect, test } from "vitest";
import { findSlot } from "../src/cli/completion/find-slot.ts";

const NEXT = "next";

function define() {
  const program = new Command("tool").exitOverride().configureOutput({ writeErr() {} });
  const leaf = program.command("group").command("leaf [first] [second]").allowExcessArguments();
  return { program, leaf: leaf.option("--switch").option("--one <value>").option("--many <values...>") };
}

test("the next word is completed as what commander will take it for", () => {
  const word = fc.constantFrom("a", "leaf", "-", "--", "--switch", "--one", "--one=a", "--many", "--many=a");
  fc.assert(
    fc.property(fc.array(word, { maxLength: 6 }), (typed) => {
      const words = ["group", "leaf", ...typed];
      const { program, leaf } = define();
      program.parse([...words, NEXT], { from: "user" });
      const option = Object.entries(leaf.opts()).find(([, value]) => [value].flat().includes(NEXT));
      const taker = option?.[0] ?? leaf.registeredArguments[leaf.args.indexOf(NEXT)]?.name();
      expect(findSlot(program, words).taker?.name()).toBe(taker);
    }),
    { numRuns: 1000, examples: [[["--many", "a", "-", "--switch"]]] },
  );
});
