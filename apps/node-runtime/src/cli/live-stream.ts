import { once } from "node:events";
import type { JobEvent } from "@oz0/job-store";
import type { Client } from "./client/client.ts";
import type { TerminalAsker } from "./terminal-asker.ts";
import { warn } from "./view/output.ts";
import { createStreamView, jsonView, type View } from "./view/stream-view.ts";
import { painterFor } from "./view/style.ts";
import { describeWait } from "./view/wait-notice.ts";

interface LiveStreamOptions {
  json?: boolean;
  asker?: TerminalAsker;
  /** Says on standard error what the job waits for, so that a redirected one never hangs in silence. */
  tellsOfWaits?: boolean;
}

const FRAME_MS = 8;
const MAX_QUEUED = 256;
const MAX_HELD = 1 << 20;

/**
 * Prints a job's events, a frame at a time, so that an agent does not wait for the terminal. While a question is on
 * the screen the rest is held back, so that an agent cannot scroll away what the person is deciding on.
 */
export class LiveStream {
  readonly #view: View;
  readonly #asker: TerminalAsker | undefined;
  readonly #describeWait: (event: JobEvent) => string | undefined;
  #queued: JobEvent[] = [];
  #frame?: NodeJS.Timeout;
  #held = "";
  #skipped = false;

  constructor({ tenantFlag }: Client, { json, asker, tellsOfWaits }: LiveStreamOptions) {
    const paint = painterFor(process.stdout);
    this.#view = json ? jsonView : createStreamView({ paint, tenantFlag, askedHere: !!asker });
    this.#asker = asker;
    this.#describeWait = (event) => (tellsOfWaits ? describeWait(event, tenantFlag) : undefined);
  }

  /** Returns a promise while the reader lags behind. */
  readonly print = (events: JobEvent[]): Promise<void> | undefined => {
    this.#queued.push(...events);
    if (this.#queued.length >= MAX_QUEUED) this.flush();
    else this.#frame ??= setTimeout(() => this.flush(), FRAME_MS);
    return process.stdout.writableNeedDrain ? once(process.stdout, "drain").then(ignore, ignore) : undefined;
  };

  flush(): void {
    clearTimeout(this.#frame);
    this.#frame = undefined;
    const events = this.#queued.splice(0);
    for (const event of events) {
      this.#asker?.observe(event);
      const text = this.#view(event);
      if (this.#holding && this.#held.length > MAX_HELD) this.#skipped = true;
      else this.#held += text;
    }
    if (this.#holding) return;

    const note = this.#skipped ? "\n! Some output was left out here. oz0 job trace shows it.\n" : "";
    process.stdout.write(this.#held + note);
    this.#held = "";
    this.#skipped = false;
    for (const notice of events.map(this.#describeWait)) if (notice) warn(notice);
    this.#asker?.askNext();
  }

  get #holding(): boolean {
    return process.stdout.isTTY && this.#asker?.asking === true;
  }
}

function ignore(): void {}
