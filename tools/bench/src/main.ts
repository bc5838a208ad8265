import { cpus } from "node:os";
import { missedGoals } from "./report.ts";

const suites: Record<string, () => Promise<{ run(): Promise<void> }>> = {
  agents: () => import("./suites/agents.ts"),
  api: () => import("./suites/api.ts"),
  checkpoint: () => import("./suites/checkpoint.ts"),
  commands: () => import("./suites/commands.ts"),
  routes: () => import("./suites/routes.ts"),
  editor: () => import("./suites/editor.ts"),
  fleet: () => import("./suites/fleet.ts"),
  install: () => import("./suites/install.ts"),
  bridge: () => import("./suites/bridge.ts"),
  run: () => import("./suites/run.ts"),
  node: () => import("./suites/node.ts"),
  libraries: () => import("./suites/libraries.ts"),
  lint: () => import("./suites/lint.ts"),
  "acp-client": () => import("./suites/acp-client.ts"),
  ledger: () => import("./suites/ledger.ts"),
  postgres: () => import("./suites/postgres.ts"),
  proxy: () => import("./suites/proxy.ts"),
  console: () => import("./suites/console.ts"),
  sandbox: () => import("./suites/sandbox.ts"),
  tools: () => import("./suites/tools.ts"),
};

const wanted = process.argv.slice(2);
const unknown = wanted.filter((name) => !(name in suites));
if (unknown.length > 0) {
  console.error(`No suite is named ${unknown.join(", ")}. Choose from: ${Object.keys(suites).join(", ")}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const [name, load] of Object.entries(suites)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  console.log(`\n## ${name}`);
  await (await load()).run();
}
process.exitCode = missedGoals.length > 0 ? 1 : 0;
