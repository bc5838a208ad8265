import { textOf, type Git } from "./run-git.ts";

export interface Refs {
  /** Object ids by full name. */
  ids: Record<string, string>;
  /** The current branch's full name or, when detached, a commit's id. */
  head: string;
}

export const isBranch = (name: string) => name.startsWith("refs/heads/");
export const isObjectId = (text: string) => /^([0-9a-f]{40}|[0-9a-f]{64})$/.test(text);

/** Nothing while the current branch has no commit. */
export const headCommit = ({ ids, head }: Refs): string | undefined => (isBranch(head) ? ids[head] : head);

/** Keeps only well-formed lines, since the answer may come from a git that the agent has configured. */
export async function readRefs(git: Git): Promise<Refs> {
  const format = "--format=%(objectname) %(refname) %(HEAD)";
  const listing = await textOf(git(["for-each-ref", format, "refs/heads", "refs/tags", "refs/remotes"]));
  const lines = [...listing.matchAll(/^([0-9a-f]{40,64}) (refs\/[^\0- ]+) ([* ])$/gm)];
  const head = lines.find((line) => line[3] === "*")?.[2] ?? (await readHeadWithoutBranch(git));
  if (!isObjectId(head) && !/^refs\/heads\/[^\0- ]+$/.test(head))
    throw new Error("HEAD names no branch or commit");
  return { ids: Object.fromEntries(lines.map(([, id, name]) => [name!, id!])), head };
}

async function readHeadWithoutBranch(git: Git): Promise<string> {
  const unborn = await git(["symbolic-ref", "-q", "HEAD"]);
  return (unborn.ok ? unborn.stdout.toString() : await textOf(git(["rev-parse", "--verify", "HEAD"]))).trim();
}
