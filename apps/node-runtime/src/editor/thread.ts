import type { SessionUpdate, StopReason } from "@agentclientprotocol/sdk";
import { type Editor, promptText, type Session, type SessionSetup, type Turn } from "@oz0/acp-agent-bridge";
import type { JobEvent } from "@oz0/job-store";
import { oneLine } from "@oz0/printable";
import { createJob } from "../control/starting/create-job.ts";
import { driveJob, sendPrompt } from "../control/jobs/drive-job.ts";
import { findJob, type StoredJob } from "../control/jobs/read-job.ts";
import type { ThreadRecord } from "../tenant.ts";
import { EditorAsker } from "./editor-asker.ts";
import { agentPath, type Folder } from "./folder.ts";
import type { EditorSettings } from "./settings.ts";
import { StartupProgress } from "./startup-progress.ts";
import { ThreadView } from "./thread-view.ts";

/** An editor's session: a job that runs once for each prompt, and holds nothing in between. */
export class Thread implements Session {
  readonly id: string;
  readonly #settings: EditorSettings;
  readonly #record: ThreadRecord;
  readonly #setup: SessionSetup;
  readonly #loaded: StoredJob | undefined;
  readonly #folder: Folder;
  readonly #view: ThreadView;
  /** The last event that the view has had. */
  #seen = 0;

  constructor(
    settings: EditorSettings,
    id: string,
    record: ThreadRecord,
    setup: SessionSetup,
    loaded?: StoredJob,
  ) {
    this.id = id;
    this.#settings = settings;
    this.#record = record;
    this.#setup = setup;
    this.#loaded = loaded;
    this.#folder = { workdir: record.workdir, cwd: setup.cwd };
    this.#view = new ThreadView(this.#folder, settings.caller.tenantFlag);
  }

  async *history(): AsyncGenerator<SessionUpdate> {
    for await (const events of this.#settings.caller.tenant.jobs.events(this.id)) {
      for (const event of events) yield* this.#view.replay(event);
      this.#seen = events.at(-1)!.seq;
    }
    if (!this.#loaded?.held) yield* this.#view.calls.abandon();
  }

  async greet(editor: Editor): Promise<void> {
    const declined = this.#setup.mcpServers.map(({ name }) => oneLine(name));
    if (declined.length > 0) {
      editor.warn(
        `The editor's MCP servers (${declined.join(", ")}) are not given to the agent, since they would act outside its sandbox and rules. List them under mcp_servers in a plugin.`,
      );
    }
    if (this.#loaded?.held) {
      editor.warn(
        `${this.id} is at work in another window or terminal. A prompt from here waits for its turn.`,
      );
    }
  }

  async prompt(turn: Turn): Promise<StopReason> {
    const { tenant } = this.#settings.caller;
    const text = promptText(turn.prompt, (uri) => agentPath(this.#folder, uri));
    const before = await this.#store(text);

    let cancelling: Promise<void> | undefined;
    const cancel = () => {
      cancelling = tenant.jobs.signal(this.id, { type: "cancel" });
      cancelling.catch(() => {});
    };
    if (turn.signal.aborted) cancel();
    turn.signal.addEventListener("abort", cancel);
    try {
      const { status, error } = await this.#run(turn, text, before);
      if (error) throw new Error(`${error.code}: ${error.message}`);
      return status === "cancelled" ? "cancelled" : "end_turn";
    } finally {
      turn.signal.removeEventListener("abort", cancel);
      // Stored any later, it would cancel the next prompt.
      await cancelling;
    }
  }

  /** Stores a prompt, and returns where the log ended before it. */
  async #store(prompt: string): Promise<number> {
    const { caller, request } = this.#settings;
    const { tenant } = caller;
    const job = await tenant.jobs.get(this.id);
    if (job) {
      await sendPrompt(tenant, this.id, prompt);
    } else {
      await createJob(caller, { ...request, prompt, cwd: this.#record.workdir }, { id: this.id });
    }
    return job?.last_seq ?? 0;
  }

  async #run(turn: Turn, text: string, before: number) {
    const { caller, onApproval } = this.#settings;
    const { title, held } = await findJob(caller.tenant, this.id);
    const used = { title, updatedAt: new Date().toISOString() };
    await caller.tenant.threads.set(this.id, { ...this.#record, used });
    turn.send({ sessionUpdate: "session_info_update", ...used });

    const asker = new EditorAsker(this.#settings, turn, this.#view.calls);
    const progress = new StartupProgress(turn);
    let echoed = false;
    const show = (event: JobEvent) => {
      const ownPrompt = !echoed && event.type === "prompt" && event.text === text && event.seq > before;
      echoed ||= ownPrompt;
      // A resumed session's editor has what was there at the load, but not what others have done since.
      if (event.seq <= (this.#loaded?.last_seq ?? 0)) this.#view.replay(event);
      else if (event.seq <= before) for (const update of this.#view.replay(event)) turn.send(update);
      else this.#view.show(event, turn, ownPrompt);
      if (event.seq > before) asker.observe(event);
      this.#seen = event.seq;
    };
    try {
      // This prompt waits behind another process's turn, and so behind whatever that one has asked.
      for (const { id, request } of held ? await caller.tenant.approvals.pending(this.id) : [])
        asker.ask({ approval: id, ...request });
      return await driveJob(caller.tenant, this.id, this.#seen, {
        onApproval,
        onProgress: (message) => progress.update(message),
        onEvents(events) {
          progress.end();
          events.forEach(show);
          return turn.ready();
        },
      });
    } finally {
      progress.end();
      await asker.close();
    }
  }
}
