import { realpathSync } from "node:fs";
import type { ListSessionsResponse } from "@agentclientprotocol/sdk";
import {
  InvalidInputError,
  messageOf,
  type Session,
  type SessionQuery,
  type SessionSetup,
  SetupError,
  UnknownSessionError,
} from "@oz0/acp-agent-bridge";
import { newId } from "@oz0/job-store";
import { warnOf } from "../cli/view/output.ts";
import { checkJob } from "../control/starting/create-job.ts";
import type { EditorSettings } from "./settings.ts";
import { Thread } from "./thread.ts";

const PAGE_SIZE = 50;

/** Editors open sessions that nobody uses, so the job is only checked here, and stored with its first prompt. */
export async function createThread(settings: EditorSettings, setup: SessionSetup): Promise<Session> {
  const { caller, request } = settings;
  const { spec, warnings } = await checkJob(caller, { ...request, cwd: setup.cwd }).catch((error) => {
    throw new SetupError(messageOf(error));
  });
  warnOf(warnings);
  const id = newId("job");
  const record = { agent: request.agent, workdir: spec.workdir, openedAt: Date.now() };
  await caller.tenant.threads.set(id, record);
  return new Thread(settings, id, record, setup);
}

export async function loadThread(
  settings: EditorSettings,
  id: string,
  setup: SessionSetup,
): Promise<Session> {
  const { caller, request } = settings;
  const record = await caller.tenant.threads.get(id);
  if (record?.agent !== request.agent) throw new UnknownSessionError(id);
  if (record.workdir !== realFolder(setup.cwd)) {
    throw new InvalidInputError(`${id} works in ${record.workdir}. Open that folder, or start a new thread.`);
  }
  const job = await caller.tenant.jobs.get(id);
  if (job?.spec.sandbox === false && request.sandbox) {
    throw new InvalidInputError(
      `${id} runs without a sandbox. Start a new thread, or give oz0 acp --no-sandbox to go on with it.`,
    );
  }
  if (job && request.shadow && !job.spec.shadow)
    throw new InvalidInputError(`${id} is not a shadow run. Start a new thread, or leave out --shadow.`);
  return new Thread(settings, id, record, setup, job);
}

/** The agent's threads that have had a prompt, the last used first. */
export async function listThreads(
  { caller, request }: EditorSettings,
  { cwd, cursor = "0" }: SessionQuery,
): Promise<ListSessionsResponse> {
  if (!/^\d{1,9}$/.test(cursor)) throw new InvalidInputError("That cursor did not come from session/list.");
  const folder = cwd === undefined ? undefined : realFolder(cwd);
  const sessions = [...(await caller.tenant.threads.list())]
    .flatMap(([sessionId, { agent, workdir, used }]) =>
      used && agent === request.agent && workdir === (folder ?? workdir)
        ? { sessionId, cwd: cwd ?? workdir, ...used }
        : [],
    )
    .sort((a, b) => Date.parse(b.updatedAt) - Date.parse(a.updatedAt));
  const end = Number(cursor) + PAGE_SIZE;
  return {
    sessions: sessions.slice(Number(cursor), end),
    nextCursor: end < sessions.length ? String(end) : undefined,
  };
}

function realFolder(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return path;
  }
}
