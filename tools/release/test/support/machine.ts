import {
  chownSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  symlinkSync,
} from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { execa, execaSync } from "execa";
import type { TestContext } from "vitest";
import { repository } from "./packages.ts";

export interface Setting {
  node: 20 | 24;
  user: "root" | "an ordinary user";
}

export type Machine = Awaited<ReturnType<typeof createMachine>>;

const ORDINARY_ID = 54_321;
const developerTools =
  /^(node|nodejs|npm|npx|pnpm|pnpx|pn|pnx|corepack|yarn|make|gmake|cc|c\+\+|python.*|(.*-)?(gcc|g\+\+|clang).*)$/;
const networkVariables = /^(NODE_EXTRA_CA_CERTS|SSL_CERT_(FILE|DIR)|(https?|no)_proxy)$/i;
const isRoot = process.getuid?.() === 0;

const ask = (program: string, ...args: string[]) => execaSync(program, args, { preferLocal: true }).stdout;
const registry = ask("npm", "config", "get", "registry");
const caches = {
  npm_config_cache: ask("npm", "config", "get", "cache"),
  pnpm_config_store_dir: dirname(ask("pnpm", "store", "path")),
};

/** A new user's machine: an empty home, Node, npm and the system's programs, but no pnpm and no compiler. */
export async function createMachine(context: TestContext, { node, user }: Setting) {
  const nodePath = node === 24 ? process.env.OZ0_TEST_NODE24 : process.execPath;
  if (!nodePath) return lack(context, "OZ0_TEST_NODE24 does not name a Node 24 program");
  if (user === "root" && !isRoot) return lack(context, "the tests are not run as root");
  const other = isRoot && user !== "root" ? { uid: ORDINARY_ID, gid: ORDINARY_ID } : undefined;

  const root = realpathSync(mkdtempSync(join(tmpdir(), "oz0-machine-")));
  context.onTestFinished(() => rm(root, { recursive: true, force: true }));
  if (other) chownSync(root, other.uid, other.gid);
  linkPrograms(join(root, "bin"), nodePath);

  const home = join(root, "home");
  const prefix = join(root, "global");
  const env = {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => networkVariables.test(name))),
    ...(other ? {} : caches),
    HOME: home,
    TMPDIR: join(root, "tmp"),
    PATH: `${prefix}/bin:${root}/bin`,
    npm_config_prefix: prefix,
    npm_config_registry: registry,
    npm_config_prefer_offline: "true",
    npm_config_audit: "false",
    npm_config_update_notifier: "false",
  };
  const run = execa({ ...other, env, extendEnv: false, cwd: home, cancelSignal: context.signal });
  await run({ cwd: root })`mkdir -p ${home} ${prefix}/lib ${env.TMPDIR}`;
  return { root, home, prefix, run };
}

/** A repository of the work tree as it stands, uncommitted changes included. */
export async function copyRepository({ root, run }: Machine): Promise<string> {
  const folder = join(root, "oz0");
  const { stdout } = await execa({ cwd: repository })`git ls-files -z --cached --others --exclude-standard`;
  const files = stdout.split("\0").filter((file) => file && existsSync(join(repository, file)));
  await run`mkdir ${folder}`;
  const archive = await execa({
    cwd: repository,
    input: files.join("\0"),
    encoding: "buffer",
    stripFinalNewline: false,
  })`tar -c --null -T -`;
  await run({ cwd: folder, input: archive.stdout })`tar -x --no-same-owner`;
  await run({ cwd: folder })`git init`;
  await run({ cwd: folder })`git add --all --force`;
  await run({ cwd: folder })`git -c user.name=test -c user.email=test@example.invalid commit -m Copy`;
  return folder;
}

function linkPrograms(folder: string, node: string): void {
  mkdirSync(folder);
  for (const name of ["node", "npm", "npx"]) symlinkSync(join(dirname(node), name), join(folder, name));
  for (const name of readdirSync("/usr/bin").filter((name) => !developerTools.test(name))) {
    symlinkSync(join("/usr/bin", name), join(folder, name));
  }
}

export function lack(context: TestContext, reason: string): never {
  if (process.env.CI === "true") throw new Error(`This test cannot run: ${reason}.`);
  return context.skip(reason);
}
