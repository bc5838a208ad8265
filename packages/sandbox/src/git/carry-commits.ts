import type { JobRecord } from "../job-record.ts";
import type { Opening } from "../settle.ts";
import type { Finding } from "../types.ts";
import { exportJobGit } from "./export-job-git.ts";
import type { Repository } from "./find-repository.ts";
import { followHead } from "./follow-head.ts";
import { headCommit, isBranch, readRefs, type Refs } from "./read-refs.ts";
import { findGit, guardedGit, textOf, type Git } from "./run-git.ts";

export interface Carrying extends Opening {
  repository: Repository;
  state: NonNullable<NonNullable<JobRecord["started"]>["git"]>;
  /** Nothing runs inside any more. */
  last: boolean;
}

interface Carrier extends Carrying {
  git: Git;
  /** The user's refs before this turn's changes, and the job's after them. */
  user: Refs;
  job: Refs;
}

/**
 * Repeats the agent's changes to branches, tags and HEAD in the user's repository. A ref moves only from the value that
 * the agent last saw; otherwise its commits go on a branch of their own. Doing it twice changes nothing.
 */
export async function carryCommits(carrying: Carrying): Promise<Finding[]> {
  const { repository, state, record, userEnv, scratch } = carrying;
  const host = findGit(userEnv, record.workdir);
  if (!host) throw new Error("git is not on PATH");
  const git = guardedGit(host, repository);
  const { refs: job, changed, stashes } = await exportJobGit(carrying, host, git);
  if (changed.length + stashes.length === 0 && job.head === state.carried.head) return [];

  const carrier = { ...carrying, git, job, user: await readRefs(git) };
  const findings: Finding[] = [];
  // Deletions go first, since a branch `a` is in the way of `a/b`.
  for (const name of changed.filter((name) => !job.ids[name]))
    findings.push(...(await deleteRef(carrier, name)));
  for (const name of changed.filter((name) => job.ids[name]))
    findings.push(...(await moveRef(carrier, name)));
  if (job.head !== state.carried.head) findings.push(...(await moveHead(carrier)));
  for (const id of stashes) {
    await textOf(git(["stash", "store", "-m", reflogMessage(carrier), id]));
    findings.push(
      tell("refs/stash", `The agent left changes in a stash (${id.slice(0, 12)}). See \`git stash list\`.`),
    );
  }
  state.carried = job;

  const [from, to] = [headCommit(carrier.user), headCommit(await readRefs(git))];
  if (from !== to) findings.push(...(await followHead({ host, repository, scratch }, from, to)));
  return findings;
}

async function moveRef(carrier: Carrier, name: string): Promise<Finding[]> {
  const { git, user, job, state } = carrier;
  const [current, wanted] = [user.ids[name], job.ids[name]!];
  if (current === wanted) return [];
  const obstacle =
    (await maskedChange(carrier, wanted)) ??
    (current !== state.carried.ids[name]
      ? "it has changed in your repository too"
      : await otherWorkTree(carrier, name));
  if (obstacle) return [await park(carrier, name, wanted, obstacle)];

  const rewrites =
    current && !(isBranch(name) && (await git(["merge-base", "--is-ancestor", current, wanted])).ok);
  const findings = rewrites ? [await backUp(carrier, name, "rewrote")] : [];
  const moved = await git([
    "update-ref",
    "--no-deref",
    "-m",
    reflogMessage(carrier),
    name,
    wanted,
    current ?? "",
  ]);
  return moved.ok ? findings : [await park(carrier, name, wanted, moved.stderr)];
}

async function deleteRef(carrier: Carrier, name: string): Promise<Finding[]> {
  const { git, user, state } = carrier;
  const current = user.ids[name];
  if (!current) return [];
  const staysCurrent = user.head === name && (carrier.job.head === name || (await headObstacle(carrier)));
  if (current !== state.carried.ids[name] || staysCurrent || (await otherWorkTree(carrier, name))) {
    return [
      tell(
        name,
        `The agent deleted ${shortName(name)}. It stays, since you have changed it or have it checked out.`,
      ),
    ];
  }
  const finding = await backUp(carrier, name, "deleted");
  await textOf(git(["update-ref", "--no-deref", "-d", name, current]));
  return [finding];
}

async function moveHead(carrier: Carrier): Promise<Finding[]> {
  const { git, user, job } = carrier;
  if (user.head === job.head) return [];
  const arrived = !isBranch(job.head) || (await readRefs(git)).ids[job.head] === job.ids[job.head];
  const obstacle = arrived ? await headObstacle(carrier) : "that branch differs in your repository";
  if (!obstacle) {
    const command = isBranch(job.head) ? ["symbolic-ref"] : ["update-ref", "--no-deref"];
    await textOf(git([...command, "-m", reflogMessage(carrier), "HEAD", job.head]));
    return [];
  }
  if (!isBranch(job.head)) return [await park(carrier, "HEAD", job.head, obstacle)];
  return [
    tell("HEAD", `The agent switched to ${shortName(job.head)}. Your HEAD has not followed: ${obstacle}.`),
  ];
}

async function headObstacle(carrier: Carrier): Promise<string | undefined> {
  const { user, job, state } = carrier;
  const expected = [headCommit(state.carried), job.ids[user.head]];
  if (user.head !== state.carried.head || !expected.includes(headCommit(user)))
    return "you have committed or switched meanwhile";
  const commit = headCommit(job);
  return (commit && (await maskedChange(carrier, commit))) ?? (await otherWorkTree(carrier, job.head));
}

/** Plumbing can commit a masked path without touching it, and the user's next checkout would then create it. */
async function maskedChange({ git, record, state }: Carrier, tip: string): Promise<string | undefined> {
  if (record.masked.length === 0) return undefined;
  const known = [...Object.values(state.first.ids), headCommit(state.first)].flatMap((id) =>
    id ? `^${id}` : [],
  );
  const log = [
    "log",
    "--ignore-missing",
    "--stdin",
    "--full-history",
    "--root",
    "-c",
    "--no-renames",
    "--name-only",
    "--format=",
  ];
  const listing = await textOf(
    git(
      ["--literal-pathspecs", "-c", "log.follow=false", ...log, "--", ...record.masked],
      `${[tip, ...known].join("\n")}\n`,
    ),
  );
  const [path] = listing.split("\n").filter(Boolean);
  return (
    path && `its commits change ${path}, which is hidden from the agent; read them before you check them out`
  );
}

async function otherWorkTree({ git, user }: Carrier, name: string): Promise<string | undefined> {
  if (!isBranch(name) || name === user.head || !user.ids[name]) return undefined;
  const path = (await textOf(git(["for-each-ref", "--format=%(worktreepath)", name]))).trim();
  return path ? `it is checked out in ${path}` : undefined;
}

async function park(carrier: Carrier, name: string, id: string, obstacle: string): Promise<Finding> {
  const { git, user, state } = carrier;
  const usual = ownRef(carrier, isBranch(name) || name === "HEAD" ? "heads/oz0" : "tags/oz0", name);
  // An earlier session of the job may have left other commits there.
  const isFree = [undefined, id, state.carried.ids[name]].includes(user.ids[usual]);
  const ref = isFree ? usual : `${usual}-${id.slice(0, 12)}`;
  await textOf(git(["update-ref", "-m", reflogMessage(carrier), ref, id]));
  return tell(
    name,
    `${shortName(name)} was not moved: ${obstacle}. The agent's commits are on ${shortName(ref)}.`,
  );
}

async function backUp(carrier: Carrier, name: string, verb: string): Promise<Finding> {
  const id = carrier.user.ids[name]!;
  const ref = `${ownRef(carrier, "oz0/before", name)}-${id.slice(0, 12)}`;
  await textOf(carrier.git(["update-ref", ref, id]));
  return tell(name, `The agent ${verb} ${shortName(name)}. What it held before is kept as ${ref}.`);
}

function ownRef({ record }: Carrier, prefix: string, name: string): string {
  return `refs/${prefix}/${record.id.replace(/[^\w-]/g, "-")}/${name === "HEAD" ? "detached" : shortName(name)}`;
}

const shortName = (name: string) => name.replace(/^refs\/(heads|tags)\//, "");
const reflogMessage = ({ record }: Carrier) => `oz0: job ${record.id}`;
const tell = (subject: string, message: string): Finding => ({
  kind: "commits",
  subject,
  disarmed: false,
  message,
});
