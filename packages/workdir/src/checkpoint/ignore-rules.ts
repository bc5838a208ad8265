import { readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { ancestorsOf, attempt, look } from "../paths.ts";
import { git, startGit, toRecords, type Store } from "../store/git.ts";

export type IgnoreRules = ReturnType<typeof openIgnoreRules>;

/**
 * Asks git what the repository or plain folder at `top` ignores. From the repository it takes data only:
 * `info/exclude` and the index. One may be open at a time.
 */
export function openIgnoreRules(store: Store, top: string) {
  const gitFolder = findGitFolder(top);
  const common = gitFolder && resolve(gitFolder, readSmall(join(gitFolder, "commondir")).toString().trim());
  writeFileSync(join(store.folder, "info/exclude"), common ? readSmall(join(common, "info/exclude")) : "");
  // The user's own config, which may name a global ignore file.
  const { HOME, XDG_CONFIG_HOME, GIT_CONFIG_GLOBAL } = process.env;
  const env = { HOME, XDG_CONFIG_HOME, GIT_CONFIG_GLOBAL };

  const args = ["check-ignore", "--no-index", "--stdin", "-z", "--verbose", "--non-matching"];
  const { child, done } = startGit(store, args, { workTree: top, env: { ...env, GIT_FLUSH: "1" } });
  done.catch(() => {});
  const output: AsyncIterator<string> = child.stdout.setEncoding("latin1")[Symbol.asyncIterator]();
  let tracked: Promise<Set<string>> | undefined;

  async function match(paths: string[]): Promise<boolean[]> {
    // Without the prefix, a leading colon would be pathspec magic.
    child.stdin.write(toRecords(paths.map((path) => `./${path}`)));
    const fields = [""];
    while (fields.length <= 4 * paths.length) {
      const next = await output.next();
      if (next.done) throw await done.catch((error: unknown) => error);
      for (const field of (fields.pop() + next.value).split("\0")) fields.push(field);
    }
    return paths.map((_, index) => /^[^!]/.test(fields[4 * index + 2]!));
  }

  /** What the repository tracks although a rule matches it, with the folders on the way there. */
  async function listTracked(): Promise<Set<string>> {
    if (!gitFolder || !look(join(gitFolder, "index"))?.isFile()) return new Set();
    // With our common directory, git reads our config instead of the repository's.
    const options = { workTree: top, env: { ...env, GIT_DIR: gitFolder, GIT_COMMON_DIR: store.folder } };
    const listing = git(store, ["ls-files", "-z", "--cached", "--ignored", "--exclude-standard"], options);
    // An agent can damage the index, and that must not cost the checkpoint.
    const paths = await listing.catch(() => []);
    return new Set(paths.flatMap((path) => [...ancestorsOf(path), path]));
  }

  return {
    /** Says for each path, relative to `top`, whether it is ignored. */
    async ignores(paths: string[]): Promise<boolean[]> {
      const matched = await match(paths);
      if (!matched.includes(true)) return matched;
      const kept = await (tracked ??= listTracked());
      return paths.map((path, index) => matched[index]! && !kept.has(path));
    },
    close(): void {
      child.stdin.destroy();
      child.stdout.destroy();
    },
  };
}

/** The top of the repository that holds the folder. */
export function findRepository(folder: string): string | undefined {
  if (look(join(folder, ".git"))) return folder;
  return dirname(folder) === folder ? undefined : findRepository(dirname(folder));
}

/** In a worktree or a submodule, `.git` is a file that names the real place. */
function findGitFolder(top: string): string | undefined {
  const dotGit = join(top, ".git");
  const named = /^gitdir: (.+)/.exec(readSmall(dotGit).toString())?.[1];
  return named ? resolve(top, named) : look(dotGit) && dotGit;
}

function readSmall(file: string): Buffer {
  const read = () => {
    const stats = statSync(file);
    return stats.isFile() && stats.size < 1024 * 1024 ? readFileSync(file) : undefined;
  };
  return attempt(read) ?? Buffer.alloc(0);
}
