// Installs and builds the workspace with nothing but Node and npm, and stays quiet unless a step fails.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../..", import.meta.url));
const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const lockfile = readFileSync(join(root, "pnpm-lock.yaml"), "utf8");
const installedFrom = join(root, "node_modules", ".installed-lockfile");

if (!existsSync(installedFrom) || readFileSync(installedFrom, "utf8") !== lockfile) {
  const pnpm = ["exec", "--yes", "--ignore-scripts", `--package=${packageManager}`, "--", "pnpm"];
  step("Installing dependencies", "npm", [...pnpm, "install", "--frozen-lockfile"]);
  writeFileSync(installedFrom, lockfile);
}
step("Building", "turbo", ["run", "build", "--output-logs=errors-only"]);

function step(title, program, args) {
  console.error(`${title}…`);
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    cwd: root,
    encoding: "utf8",
    maxBuffer: Infinity,
    env: {
      ...process.env,
      PATH: join(root, "node_modules", ".bin") + delimiter + process.env.PATH,
      TURBO_TELEMETRY_DISABLED: "1",
      TURBO_NO_UPDATE_NOTIFIER: "1",
    },
  });
  if (status === 0) return;
  console.error(error?.message ?? stdout + stderr);
  process.exit(1);
}
