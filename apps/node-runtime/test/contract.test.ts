import type { Command } from "commander";
import { expect, test } from "vitest";
import { buildProgram } from "../src/cli/program.ts";

const program = await buildProgram();
const find = (words: string[]) =>
  words.reduce<Command | undefined>(
    (parent, word) => parent?.commands.find((child) => child.name() === word),
    program,
  );

// Scripts rely on these, so a name may be added but not changed. Arguments are <required> or [optional].
const usages = `
demo
run <> [] --cwd --model --plugin --max-cost --on-approval=ask|wait|allow|deny --allow-host --shadow --detach --repo --no-sandbox --trust-repo
job list
job show <>
job watch <>
job trace <>
job cancel <>
job send <> []
job resume <>
job diff <>
job undo <>
job prune
approvals list
approvals approve <> --usd
approvals deny <> --reason
approvals answer <> <>
provider set <> --preset --base-url --format --secret --price
secret set <>
alias set <> <>
quota set <> --usd --tokens --per=hour|day|month --agent --provider
kill-switch on --agent --provider
kill-switch off --agent --provider
spend --by=agent|model|day
policy set <>
plugin init <>
plugin lint []
plugin add <>
harness list
harness install [] --plugin
harness verify <> --plugin
routine list
routine fire <>
event send <> --data
acp <>
serve --port
token create --role=viewer|approver|admin
doctor`;

test.each(usages.trim().split("\n"))("the command line takes: %s", (usage) => {
  const starting = (pattern: RegExp) => usage.split(" ").filter((word) => pattern.test(word));
  const { registeredArguments, options } = find(starting(/^\w/))!;
  expect(registeredArguments.map(({ required }) => (required ? "<>" : "[]"))).toEqual(starting(/^[<[]/));
  expect(
    options.map(({ long, argChoices }) => (argChoices ? `${long}=${argChoices.join("|")}` : long)),
  ).toEqual(expect.arrayContaining([...starting(/^--/), "--tenant", "--json"]));
});

test("whatever has set or add also has list and remove", () => {
  const stores = program.commands.filter(
    (group) => find([group.name(), "set"]) ?? find([group.name(), "add"]),
  );
  expect(stores.length).toBeGreaterThan(5);
  for (const store of stores)
    expect(
      store.commands.map((child) => child.name()),
      store.name(),
    ).toEqual(expect.arrayContaining(["list", "remove"]));
});
