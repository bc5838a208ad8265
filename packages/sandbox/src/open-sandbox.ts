import { mkdirSync, rmSync, statSync } from "node:fs";
import { checkWorkdir, hiddenPaths } from "./check-workdir.ts";
import { findRepository } from "./git/find-repository.ts";
import { jobGitDir, jobGitMounts } from "./git/job-git.ts";
import { prepareGit } from "./git/prepare-git.ts";
import { noteMaskedEntries } from "./inspect/check-masks.ts";
import { scratchOf, writeRecord, type JobRecord } from "./job-record.ts";
import { findLaunchers } from "./launch/find-launchers.ts";
import { isRoot } from "./launch/identity.ts";
import { openNamespaces } from "./launch/open-namespaces.ts";
import { parseHostRule } from "./network/host-rules.ts";
import { openNetwork } from "./network/open-network.ts";
import { PROXY_ENV } from "./network/ports.ts";
import { realPath } from "./paths.ts";
import { SandboxError } from "./sandbox-error.ts";
import { createFileService } from "./services/files.ts";
import { spawnAgent } from "./services/spawn-agent.ts";
import { createTerminalService } from "./services/terminals.ts";
import { endTurn, finish, recoverSandbox } from "./settle.ts";
import type { Finding, Sandbox, SandboxOptions } from "./types.ts";
import { createMountPoints, maskMounts, masksToMount, missingMountPoints, placeMasks } from "./view/masks.ts";
import { planView } from "./view/plan-view.ts";
import { writeEtc } from "./view/system.ts";
import { findToolchains } from "./view/toolchains.ts";

const INHERITED = /^(LANG|LANGUAGE|LC_[A-Z]+|TZ|GIT_(AUTHOR|COMMITTER)_(NAME|EMAIL))$/;

/**
 * Opens a sandbox for one session, after recovering whatever a killed process left in `privateFolder`.
 * A host that cannot run one throws `unavailable`, with the cause and the remedy.
 */
export async function openSandbox(options: SandboxOptions): Promise<Sandbox> {
  const { userEnv = process.env, readOnlyWorkdir } = options;
  const workdir = realPath(options.workdir);
  const launchers = findLaunchers(userEnv, workdir);
  checkWorkdir(options.workdir, options);
  if (!readOnlyWorkdir) checkOwner(workdir);
  const rules = (options.network?.allow ?? []).map(parseHostRule);
  const recovered = await recoverSandbox(options.privateFolder, userEnv);

  const since = Date.now() + 1;
  const hidden = hiddenPaths(options);
  const repository = findRepository(workdir, hidden);
  const root = repository?.root ?? workdir;
  const toolchains = findToolchains(userEnv, hidden, root);
  const view = planView(options, { root, hidden, toolchains: toolchains.paths });
  const placed = placeMasks(options.masks ?? [], root, workdir);
  const masks = masksToMount(placed, root, workdir);
  const missing = missingMountPoints(readOnlyWorkdir ? [] : masks, workdir);

  const scratch = scratchOf(realPath(options.privateFolder));
  rmSync(scratch, { recursive: true, force: true });
  mkdirSync(jobGitDir(scratch), { recursive: true, mode: 0o700 });
  const masked = [...new Set([...placed.map(({ path }) => path), ...masks.map(({ real }) => real)])];
  const record: JobRecord = { id: options.id, workdir, repository, masked, mountPoints: [...missing.keys()] };
  const gitOwner = options.shareGitWith ? scratchOf(realPath(options.shareGitWith)) : scratch;
  const opening = { scratch, record, userEnv };
  const stops: (() => unknown)[] = [];
  const stop = () => Promise.all(stops.map((stop) => stop()));

  try {
    // Recorded first, so that no kill can leave a mount point that nobody knows of.
    writeRecord(scratch, record);
    createMountPoints(missing);
    const mounts = [
      ...view,
      ...(repository ? jobGitMounts(repository, gitOwner) : []),
      ...maskMounts(masks, root, scratch),
    ];
    const starting = openNamespaces(launchers, mounts).then((namespaces) => {
      stops.push(() => namespaces.close());
      const network = openNetwork(namespaces, rules, options);
      stops.push(() => network.close());
      return { namespaces, ready: network.ready };
    });
    const preparing = prepareGit(record, { scratch, userEnv, userHome: hidden[0] }).catch((cause: Error) => {
      throw new SandboxError("bad-options", `Git cannot work in ${root} (${cause.message}).`, { cause });
    });
    await Promise.allSettled([starting, preparing]);
    const [{ namespaces, ready }, { systemConfig, tracked }] = await Promise.all([starting, preparing]);

    const home = realPath(options.home);
    writeEtc(namespaces.view, home, systemConfig);
    if (!readOnlyWorkdir) {
      const git = tracked && { first: tracked.refs, carried: tracked.refs, watched: tracked.watched };
      record.started = { since, maskedEntries: noteMaskedEntries(placed, workdir), shown: [], git };
      writeRecord(scratch, record);
    }

    const env = {
      ...inherited(userEnv),
      ...toolchains.env,
      ...PROXY_ENV,
      // A git from conda or Homebrew would look under its own prefix.
      GIT_CONFIG_SYSTEM: "/etc/gitconfig",
      HOME: home,
      USER: "agent",
      TMPDIR: "/tmp",
    };
    const place = { namespaces, ready, workdir, givenWorkdir: options.workdir, env };
    let turns: Promise<unknown> = Promise.resolve();
    let closed: Promise<Finding[]> | undefined;
    const inOrder = (work: () => Promise<Finding[]>) => {
      const findings = turns.then(work).then((found) => [...recovered.splice(0), ...found]);
      turns = findings.catch(() => {});
      return findings;
    };
    return {
      env,
      mountPoints: record.mountPoints,
      spawn: (argv, extra) => spawnAgent(place, argv, extra),
      files: createFileService(place, masked, () => closed !== undefined),
      terminals: createTerminalService(place, scratch),
      endTurn: () => (closed ? Promise.resolve([]) : inOrder(() => endTurn(opening))),
      close: () => (closed ??= stop().then(() => inOrder(() => finish(opening)))),
    };
  } catch (error) {
    await stop();
    await finish(opening);
    throw error;
  }
}

/** Inside, root has no power over other users' files, so the agent would fail at its first edit. */
function checkOwner(workdir: string): void {
  const { uid, mode } = statSync(workdir);
  if (isRoot() && uid !== 0 && (mode & 0o002) === 0) {
    throw new SandboxError(
      "bad-options",
      `${workdir} belongs to user ${uid}, so an agent started by root could not write there. Run as that user.`,
    );
  }
}

function inherited(userEnv: NodeJS.ProcessEnv): Record<string, string> {
  return Object.fromEntries(
    Object.entries(userEnv).flatMap(([name, value]) =>
      value && INHERITED.test(name) ? [[name, value]] : [],
    ),
  );
}
