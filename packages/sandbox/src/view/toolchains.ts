import { readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { isProgram, pathFolders } from "../launch/find-program.ts";
import { contains, entryAt, leadsThrough, namesIn, orNothing, realPath, targetAt } from "../paths.ts";
import type { Mount } from "./mounts.ts";
import { SYSTEM_FOLDERS } from "./system.ts";

// Only these neighbours of a `bin` or `shims` folder are shown. Credentials lie in others (`etc`, `credentials.toml`).
const PREFIX_PARTS = [
  "bin",
  "lib",
  "lib64",
  "libexec",
  "include",
  "share",
  "pyvenv.cfg",
  "conda-meta",
  "ssl",
];
const MANAGER_PARTS = [
  "bin",
  "libexec",
  "lib",
  "plugins",
  "versions",
  "version",
  "installs",
  "pyenv.d",
  "rbenv.d",
];
/** More parts for a prefix that holds the named entry: Go, a JDK, conda's compilers, Homebrew, Volta. */
const PARTS_BY_SIGN = {
  "pkg/tool": ["pkg", "src", "go.env", "VERSION"],
  jmods: ["jmods", "conf", "release"],
  "conda-meta": ["x86_64-conda-linux-gnu", "aarch64-conda-linux-gnu"],
  Cellar: ["Cellar", "opt"],
  "tools/image": ["tools"],
};
/** Version managers that look in the user's home unless a variable says otherwise. */
const MANAGER_HOMES = [
  {
    program: "rustup",
    variable: "RUSTUP_HOME",
    folder: ".rustup",
    parts: ["toolchains", "settings.toml", "update-hashes", "downloads", "tmp"],
  },
  { program: "pyenv", variable: "PYENV_ROOT", folder: ".pyenv", parts: MANAGER_PARTS },
  { program: "asdf", variable: "ASDF_DATA_DIR", folder: ".asdf", parts: MANAGER_PARTS },
  { program: "volta", variable: "VOLTA_HOME", folder: ".volta", parts: ["tools"] },
  { program: "uv", variable: "UV_PYTHON_INSTALL_DIR", folder: ".local/share/uv/python" },
];
const VERSION_VARIABLES = ["PYENV_VERSION", "RBENV_VERSION", "RUSTUP_TOOLCHAIN"];
const LOCATION_VARIABLES = ["JAVA_HOME", "GOROOT", "VIRTUAL_ENV", "CONDA_PREFIX"];

/** The host paths that the programs on the user's `PATH` need, and the variables that find them. */
export function findToolchains(
  userEnv: NodeJS.ProcessEnv,
  [userHome, stateRoot]: readonly [string, string],
  project: string,
): { paths: string[]; env: Record<string, string> } {
  const mayShow = (path: string) =>
    dirname(path) !== "/" &&
    !contains(path, userHome) &&
    !contains(path, stateRoot) &&
    !contains(stateRoot, path);
  // The home and ~/.local have a `bin` without being one tool's prefix: their `share` holds keyrings and tokens.
  const isPrefix = (folder: string) => mayShow(folder) && basename(folder) !== ".local";
  const isVisible = (path: string) => isSystem(path) || contains(project, path);

  // Links in the project are not followed: an agent could have aimed them at anything.
  const locate = (path: string) =>
    leadsThrough(project, path) && !contains(project, realPath(path)) ? [] : [realPath(path)];
  const folders = [...new Set(pathFolders(userEnv).flatMap(locate))].filter(
    (folder) => isVisible(folder) || (mayShow(folder) && targetAt(folder)?.isDirectory()),
  );
  const own = folders.filter((folder) => !isVisible(folder));
  const linked = [...own, "/usr/local/bin"].flatMap(linkedPrograms).filter((program) => !isVisible(program));
  const programFolders = new Set([...own, ...linked.map((program) => dirname(program))]);
  const paths = new Set([
    ...own,
    ...linked.map(packageOf),
    ...[...programFolders].flatMap((folder) => neighbours(folder, isPrefix)),
  ]);

  const env: Record<string, string> = { PATH: folders.join(":") };
  for (const { program, variable, folder, parts } of MANAGER_HOMES) {
    if (!folders.some((folder) => isProgram(`${folder}/${program}`))) continue;
    const [home] = locate(userEnv[variable] ?? join(userHome, folder));
    if (!home || !targetAt(home)) continue;
    env[variable] = home;
    for (const part of parts ? partsOf(home, parts) : [home]) paths.add(part);
  }
  for (const name of VERSION_VARIABLES) if (userEnv[name]) env[name] = userEnv[name];
  for (const name of LOCATION_VARIABLES) {
    const location = userEnv[name] && realPath(userEnv[name]);
    if (location && (isVisible(location) || folders.includes(join(location, "bin")))) env[name] = location;
  }
  return { paths: [...paths].filter((path) => mayShow(path) && mayShow(realPath(path))), env };
}

/** Mounts for the sandbox's own helper programs, where they are not the system's. */
export function programMounts(programs: readonly string[]): Mount[] {
  return programs
    .map((program) => realPath(program))
    .filter((program) => !isSystem(program))
    .flatMap((program) => [program, ...partsOf(dirname(dirname(program)), ["lib", "libexec"])])
    .map((path) => ({ kind: "read", path }));
}

function neighbours(folder: string, isPrefix: (folder: string) => boolean): string[] {
  const prefix = dirname(folder);
  if (basename(prefix) === "node_modules") return [prefix];
  if (!isPrefix(prefix)) return [];
  if (basename(folder) === "shims") return partsOf(prefix, MANAGER_PARTS);
  if (!["bin", "sbin", "condabin"].includes(basename(folder))) return [];
  const more = Object.entries(PARTS_BY_SIGN).flatMap(([sign, parts]) =>
    entryAt(join(prefix, sign)) ? parts : [],
  );
  // A virtual environment's `python` is a link to another toolchain.
  const python = entryAt(join(prefix, "pyvenv.cfg")) ? realPath(join(folder, "python")) : folder;
  const base =
    contains(prefix, python) || isSystem(python) ? [] : partsOf(dirname(dirname(python)), ["bin", "lib"]);
  return [...partsOf(prefix, [...PREFIX_PARTS, ...more]), ...base];
}

function linkedPrograms(folder: string): string[] {
  const targets = (orNothing(() => readdirSync(folder, { withFileTypes: true })) ?? [])
    .filter((entry) => entry.isSymbolicLink())
    .map(({ name }) => realPath(`${folder}/${name}`));
  return [...new Set(targets)].filter(isProgram);
}

/** A script of an npm package needs the packages around it. */
function packageOf(program: string): string {
  return /^.*?\/node_modules(?=\/)/.exec(program)?.[0] ?? program;
}

function partsOf(prefix: string, parts: readonly string[]): string[] {
  return namesIn(prefix)
    .filter((name) => parts.includes(name))
    .map((name) => `${prefix}/${name}`);
}

function isSystem(path: string): boolean {
  return SYSTEM_FOLDERS.some((folder) => contains(folder, path));
}
