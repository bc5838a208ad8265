// npm runs this for `npm install`, `npm link` and `npm pack` in a clone, and when it installs from a git URL.
import { cpSync, existsSync, mkdirSync, readFileSync, realpathSync, rmSync, unlinkSync } from "node:fs";
import { join } from "node:path";

const { env } = process;

// pnpm runs it too, at the end of its own install, where there is nothing left to do.
if (env.npm_config_user_agent?.startsWith("npm/")) {
  if (env["_PACOTE_NO_PREPARE_"]) unlinkTemporaryClone();
  await import("./set-up.mjs");
  carrySqlite();
  if (env.npm_command === "install") console.error("Built. `npm link` puts oz0 and suzent-acp on your PATH.");
}

// `npm install --global GIT-URL` prepares a temporary clone with a second npm, which inherits --global and links the
// clone where the package belongs. The first would unpack through that link, delete the clone, and report success.
function unlinkTemporaryClone() {
  const installed = join(env.npm_config_global_prefix, "lib", "node_modules", env.npm_package_name);
  if (!existsSync(installed) || realpathSync(installed) !== process.cwd()) return;
  unlinkSync(installed);
  mkdirSync(installed);
}

// That second npm also deletes the package's dependencies, so the one that is not bundled travels inside it.
function carrySqlite() {
  rmSync("apps/node_modules", { recursive: true, force: true });
  carry("@photostructure/sqlite", "apps/node-runtime/node_modules");
}

// pnpm links a package's dependencies beside it. Node 24's cpSync keeps such links even when told to follow them.
function carry(name, modules) {
  const folder = realpathSync(join(modules, name));
  cpSync(folder, join("apps/node_modules", name), { recursive: true });
  const { dependencies = {} } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  for (const dependency of Object.keys(dependencies)) carry(dependency, folder.slice(0, -name.length));
}
