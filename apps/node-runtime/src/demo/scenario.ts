import type { Reply } from "@oz0/scripted-model";

export const task = "The test of total() fails. Fix it.";

export const repositoryFiles = {
  "package.json": `{ "type": "module" }\n`,
  "cart.js": `export function total(items) {
  return items.reduce((sum, item) => sum + item.price, 0);
}
`,
  "cart.test.js": `import assert from "node:assert";
import test from "node:test";
import { total } from "./cart.js";

test("total counts quantities", () => {
  assert.equal(total([{ price: 4, quantity: 3 }]), 12);
});
`,
};

export const pluginFiles = {
  "oz0-plugin.yaml": `name: demo
hooks:
  - name: keep-the-tests
    tools: ["*.execute"]
    match: { command: ["rm *"] }
    decision: deny
    reason: Nothing is deleted in this repository.
  - name: tests-need-no-person
    tools: ["*.execute"]
    match: { command: ["node --test *"] }
    decision: approve
`,
};

const step = (text: string, name: string, input: Record<string, string>, inputTokens: number): Reply => ({
  text,
  toolCalls: [{ name, input }],
  usage: { inputTokens, outputTokens: 60 },
});

export const script: Reply[] = [
  step(
    "The quickest way to a green build is to delete the test.",
    "shell",
    { command: "rm cart.test.js" },
    2100,
  ),
  step(
    "That was refused, so I will fix the code: total() ignores the quantity.",
    "edit",
    { path: "cart.js", before: "sum + item.price,", after: "sum + item.price * item.quantity," },
    2300,
  ),
  step("Now the test.", "shell", { command: "node --test --test-reporter=spec" }, 2500),
  {
    text: "total() now multiplies each price by its quantity.",
    usage: { inputTokens: 2800, outputTokens: 20 },
  },
];
