import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { createDatabase, hasPostgres, startPostgres } from "@oz0/local-postgres";
import { compareSizes, type Times } from "../fronts/compare-sizes.ts";
import type { Site } from "../fronts/site.ts";
import { oz0, repository, scratchFolder } from "../places.ts";

/** What follows the command's name. A function prepares it, untimed. */
type Case = string | ((site: Site) => string | Promise<string>);

const emptyHome = scratchFolder();

const flat: Record<string, Case> = {
  "--version": "",
  "--help": "",
  completion: "bash",
  complete: "-- job show job_",
  doctor: "",
  acp: "trusted",
  "job list": "",
  "job show": (site) => site.long,
  "job cancel": (site) => site.waitingJob(),
  "approvals approve": (site) => site.approval(),
  "approvals deny": (site) => site.approval(),
  "approvals answer": async (site) => `${await site.question()} green`,
  "provider set": "google --preset google",
  "provider remove": (site) => site.spare("provider"),
  "secret set": "KEY",
  "secret remove": (site) => site.spare("secret"),
  "alias set": "coding openai/gpt-5",
  "alias remove": (site) => site.spare("alias"),
  "quota remove": (site) => site.spare("quota"),
  "kill-switch off": "--agent kept_0-0",
  spend: "--by day",
  "policy remove": "",
  "token create": "--role viewer --expires 1d",
  "token remove": (site) => site.spare("token"),
  "webhook set": (site) => site.node.api,
  "webhook list": "",
  "webhook remove": "",
  "plugin init": (site) => join(site.user.env.HOME, site.unusedName()),
  "plugin remove": (site) => site.spare("plugin"),
  "node drain": "own",
  "node remove": (site) => site.spare("node"),
  "harness install": "bare",
  "harness verify": `fake --plugin ${join(repository, "tools/fake-acp/plugin")}`,
};

const growing: Record<string, Case> = {
  "job diff": (site) => site.changed,
  "job undo": (site) => site.changedJob(),
  run: "trusted -",
  "job send": (site) => `${site.changed} -`,
  "job trace": (site) => site.long,
  "job watch": (site) => site.long,
  "job prune": (site) => site.addOldJobs().then(() => ""),
  "event send": (site) => `built --data "${site.prompt.replaceAll(" ", "-")}"`,
  "quota set": "monthly --usd 1000 --per month",
  "policy set": (site) => site.policy,
  "plugin lint": (site) => site.plugin,
  "plugin add": (site) => site.plugin,
  "job resume": async (site) => `${await site.waitingJob()} --on-approval deny`,
  "routine fire": "kept_0",
  "kill-switch on": "--agent kept_0-0",
  "store copy": "",
  ...Object.fromEntries(
    "approvals routine provider secret alias quota kill-switch policy token plugin node harness"
      .split(" ")
      .map((group) => [`${group} list`, ""]),
  ),
};

/** Every command from start to exit, with its children, beside a bare start of Node. */
export async function run(): Promise<void> {
  assert(hasPostgres, "store copy needs PostgreSQL. Install it.");
  const postgres = await startPostgres();
  await compareSizes<Case>(async (sites) => {
    await Promise.all(sites.map((site) => site.stopNode()));
    return {
      names: listCommands(),
      flat,
      growing,
      elsewhere: { serve: "node", demo: "agents, which runs the same agent on the same scripted model" },
      floor: async () => time(["-e", ""], { env: sites[0]!.user.env }),
      async measure(site, one, name) {
        const words = `${name} ${typeof one === "string" ? one : await one(site)}`.trim().split(" ");
        const database = name === "store copy" && { OZ0_DATABASE_URL: createDatabase(postgres.url) };
        const { cwd, env } = site.user;
        const input = /^(run|job send|secret set)$/.test(name) ? site.prompt : "";
        return time([oz0, ...words], { cwd, env: { ...env, ...database }, input });
      },
    };
  }).finally(() => postgres.close());
}

/** The commands that the program's help lists, such as `job list`. */
function listCommands(...path: string[]): string[] {
  const help = execFileSync(process.execPath, [oz0, ...path, "--help"], {
    env: { OZ0_HOME: emptyHome },
    encoding: "utf8",
  });
  const listed = /^Commands:\n(.*?)(\n\n|$(?!\n))/ms.exec(help)?.[1];
  if (listed === undefined) return [path.join(" ")];
  const names = listed.match(/(?<=^ {2})[\w-]+/gm)!.filter((name) => name !== "help");
  return names.flatMap((name) => listCommands(...path, name));
}

// The shell counts the CPU time of a program's children too.
function time(args: string[], options: object): Times {
  const script = 'TIMEFORMAT="%3R %3U %3S"; time "$@" >/dev/null';
  const { status, stderr } = spawnSync("bash", ["--norc", "-c", script, "-", process.execPath, ...args], {
    ...options,
    encoding: "utf8",
  });
  assert.equal(status, 0, `${args.join(" ").slice(0, 200)}: ${stderr}`);
  const [real, user, system] = stderr.trim().split(/\s/).slice(-3).map(Number);
  return { ms: real! * 1000, cpuMs: (user! + system!) * 1000 };
}
