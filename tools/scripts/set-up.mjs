// Installs and builds the workspace with nothing but Node and npm, and stays quiet unless a step fails.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../..", import.meta.url));
const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const lockfile = readFileSync(join(root, "pnpm-lock.yaml"), "utf8");
const installedFrom = join(root, "node_modules", ".installed-lockfile");

// Temporal's SDK is a large download that only fleets need. Once it is there, it is kept up to date.
const fleet =
  process.argv.includes("--fleet") || existsSync(join(root, "packages/fleet/node_modules/@temporalio"));
const filter = fleet ? [] : ["--filter=!@oz0/fleet"];
const wanted = `fleet: ${fleet}\n${lockfile}`;

// `npm install` lays out node_modules in its own way, and leaves out the workspace.
if (existsSync(join(root, "node_modules", ".package-lock.json"))) {
  rmSync(join(root, "node_modules"), { recursive: true });
}
if (!existsSync(installedFrom) || readFileSync(installedFrom, "utf8") !== wanted) {
  const pnpm = ["exec", "--yes", "--ignore-scripts", `--package=${packageManager}`, "--", "pnpm"];
  step("Installing dependencies", "npm", [
    ...pnpm,
    "install",
    "--frozen-lockfile",
    "--ignore-scripts",
    ...filter,
  ]);
  writeFileSync(installedFrom, wanted);
}
step("Building", "turbo", ["run", "build", "--output-logs=errors-only", ...filter]);

function step(title, program, args) {
  console.error(`${title}…`);
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    cwd: root,
    encoding: "utf8",
    maxBuffer: Infinity,
    env: {
      ...process.env,
      // The build needs its tools here, however the outer npm was asked to install.
      NODE_ENV: undefined,
      npm_config_global: undefined,
      npm_config_location: undefined,
      PATH: join(root, "node_modules", ".bin") + delimiter + process.env.PATH,
      TURBO_TELEMETRY_DISABLED: "1",
      TURBO_NO_UPDATE_NOTIFIER: "1",
    },
  });
  if (status === 0) return;
  console.error(error?.message ?? stdout + stderr);
  process.exit(1);
}
