// Does one job on a plugin folder in a fresh process, and prints what it cost, imports included.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const [job, folder] = process.argv.slice(2) as [string, string];
const start = process.cpuUsage();
let agents = 0;

if (job === "lint") {
  const { lintPlugin, formatProblem } = await import("@oz0/plugin-lint");
  const { plugin, findings } = await lintPlugin(folder);
  if (findings.length > 0) throw new Error(findings.map(formatProblem).join("\n"));
  agents = plugin!.agents.length;
} else {
  const { parse } = (await import("yaml")).default;
  const read = (path: string) => readFileSync(join(folder, path), "utf8");
  parse(read("oz0-plugin.yaml"));
  for (const name of readdirSync(join(folder, "agents"))) {
    read((parse(read(`agents/${name}`)) as { instructions: string }).instructions);
    agents++;
  }
}

const { user, system } = process.cpuUsage(start);
console.log(
  JSON.stringify({ agents, cpuMs: (user + system) / 1000, peakMb: process.resourceUsage().maxRSS / 1024 }),
);
