import { join } from "node:path";
import { hasPostgres, startPostgres } from "@oz0/local-postgres";
import { expect, onTestFinished } from "vitest";
import { ENDLESS, MiB } from "./support/cap.ts";
import { fillFolder, nested, times, writeSparse } from "./support/inputs.ts";
import { createCappedWorld, refusalOf, type Setup, writeFiles } from "./support/oz0.ts";
import { testLimits } from "./support/page.ts";

const agent = (name: string, more = "") => `name: ${name}\nruntime: harness:puppet\n${more}`;

testLimits("Plugins and policies", {
  async "A YAML or instructions file"() {
    const world = await createCappedWorld();
    writeSparse(join(world.workdir, "policy.yaml"), ENDLESS);
    return refusalOf(await world.oz0("policy", "set", "policy.yaml"));
  },
  "Nesting of a YAML file": () => refuseYaml(`deny: ${nested(40_000)}`),
  "Values in a YAML file, with aliases expanded": () => refuseYaml(aliasBomb("x")),
  "Text in a YAML file, with aliases expanded": () => refuseYaml(aliasBomb("x".repeat(400_000))),
  "Files in `agents/` or `routines/`": (limit) =>
    refuse((plugin) => fillFolder(join(plugin, "agents"), limit + 1)),
  "Text that one plugin loads": () =>
    refuse((plugin) => {
      const agents = times(5000, (index) => [
        `agents/a${index}.yaml`,
        agent(`a${index}`, "instructions: long.md"),
      ]);
      writeFiles(plugin, { "long.md": "x".repeat(500_000), ...Object.fromEntries(agents) });
    }),
  "Files in a plugin, apart from `.git`": (limit) =>
    refuse((plugin) => fillFolder(join(plugin, "data"), limit + 1)),
  "A plugin's files together": () => refuse((plugin) => writeSparse(join(plugin, "data"), ENDLESS)),
  async "A plugin on a shared store"(_, { skip }) {
    skip(!hasPostgres && !process.env.CI, "PostgreSQL is not installed");
    const server = await startPostgres();
    onTestFinished(() => server.close());
    return refuse((plugin) => writeSparse(join(plugin, "data"), 400 * MiB), { databaseUrl: server.url });
  },
  "A routine's repositories": (limit) =>
    refuse((plugin) => {
      const repos = times(limit + 1, (index) => `file:///repositories/r${index}.git`);
      const routine = { name: "many", agent: "coder", schedule: "0 3 * * *", input: "Go.", repos };
      writeFiles(plugin, { "routines/many.yaml": JSON.stringify(routine) });
    }),
});

async function refuse(change: (plugin: string) => void, setup?: Setup): Promise<string> {
  const world = await createCappedWorld(setup);
  change(world.plugin);
  const refusal = refusalOf(await world.oz0("plugin", "add", world.plugin));
  expect(await world.json("plugin", "list")).not.toContainEqual(expect.objectContaining({ name: "team" }));
  return withoutPlaces(refusal);
}

async function refuseYaml(text: string): Promise<string> {
  const world = await createCappedWorld();
  world.write({ "policy.yaml": text });
  return withoutPlaces(refusalOf(await world.oz0("policy", "set", "policy.yaml")));
}

/** It expands to a billion copies of the text. */
function aliasBomb(text: string): string {
  const levels = times(9, (level) => `l${level + 1}: &l${level + 1} [${`*l${level}, `.repeat(10)}]`);
  return [`l0: &l0 ${text}`, ...levels].join("\n");
}

// A line or a column could pass for the limit.
function withoutPlaces(findings: string): string {
  return findings.replaceAll(/:\d+:\d+/g, "");
}
