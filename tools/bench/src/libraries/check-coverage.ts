import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { repository } from "../places.ts";

/** Fails when a package exports a function that nothing times, or a case names one that is gone. */
export async function checkCoverage(timed: [library: string, cases: object][]): Promise<void> {
  const named = timed.flatMap(([library, cases]) =>
    Object.keys(cases).flatMap((title) =>
      title
        .split(":")[0]!
        .split(", ")
        .map((name) => `${library} ${name}`),
    ),
  );
  const exported = (await Promise.all(readdirSync(join(repository, "packages")).map(listFunctions))).flat();
  const untimed = exported.filter((name) => !named.includes(name));
  const gone = named.filter((name) => !exported.includes(name));
  assert.deepEqual({ untimed, gone }, { untimed: [], gone: [] });
}

async function listFunctions(library: string): Promise<string[]> {
  const folder = join(repository, "packages", library);
  const { exports = {} } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const entries = Object.values<{ default?: string }>(exports).flatMap((entry) => entry.default ?? []);
  const modules: object[] = await Promise.all(entries.map((entry) => import(join(folder, entry))));
  return modules
    .flatMap((module) => Object.entries(module))
    .filter(([, value]) => typeof value === "function" && !(value.prototype instanceof Error))
    .map(([name]) => `${library} ${name}`);
}
