import type { IncomingMessage } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import type { SuzentApi } from "../api/suzent-api.ts";

const stopGraceMs = 2000;
const stopRetryMs = 50;

/**
 * Starts a run and reads it. On `cancelled` the backend is asked to stop while the reading goes on, because a
 * dropped connection loses the partial reply. Only a backend that does not stop in time is hung up on.
 */
export async function stoppableRun(
  api: SuzentApi,
  body: { chat_id: string },
  cancelled: AbortSignal,
  read: (stream: IncomingMessage) => Promise<unknown>,
): Promise<void> {
  cancelled.throwIfAborted();
  const hangUp = new AbortController();
  let over = false;
  let stopping: Promise<void> | undefined;
  let deadline: NodeJS.Timeout | undefined;

  async function stop(): Promise<void> {
    deadline = setTimeout(() => hangUp.abort(), stopGraceMs);
    // A stop that arrives before the run has started is lost.
    while (!over && !(await api.stop(body.chat_id, hangUp.signal))) await sleep(stopRetryMs);
  }
  const onCancel = () => void (stopping = stop().catch(() => hangUp.abort()));

  cancelled.addEventListener("abort", onCancel);
  try {
    await read(await api.startRun(body, hangUp.signal));
  } finally {
    over = true;
    cancelled.removeEventListener("abort", onCancel);
    // A stop still on its way would hit the next turn.
    await stopping;
    clearTimeout(deadline);
  }
}

/** A run that waits for an approval has no stream, but the backend may still count the turn as active. */
export async function stopPausedRun(api: SuzentApi, chatId: string): Promise<void> {
  await api.stop(chatId, AbortSignal.timeout(stopGraceMs));
}
