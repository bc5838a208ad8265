import { setImmediate } from "node:timers/promises";
import type { ContentBlock, NewSessionResponse, StopReason } from "@agentclientprotocol/sdk";
import type { Session } from "./backend.ts";
import { createEditor, type Link } from "./editor.ts";
import { InvalidInputError, messageOf, UnknownSessionError } from "./errors.ts";
import { modeOption } from "./modes.ts";
import { runTurn } from "./run-turn.ts";

const maxSessions = 1000;
const maxPrompts = 100;

/** The sessions that this editor has opened. Whatever is done to one of them is done in turn. */
export class Sessions {
  readonly #link: Link;
  readonly #open = new Map<string, Session>();
  readonly #queues = new Map<string, Promise<unknown>>();
  readonly #turns = new Map<AbortController, string>();
  #opening = 0;

  constructor(link: Link) {
    this.#link = link;
  }

  get(id: string): Session {
    const session = this.#open.get(id);
    if (!session) throw new UnknownSessionError(id);
    return session;
  }

  /** Counts the sessions that are still being opened too, since the backend may store something for each. */
  async create(open: () => Promise<Session>): Promise<Session> {
    if (this.#open.size + this.#opening >= maxSessions)
      throw new InvalidInputError(`${maxSessions} sessions are open. Close one first.`);
    this.#opening++;
    try {
      return await open();
    } finally {
      this.#opening--;
    }
  }

  async add(session: Session): Promise<NewSessionResponse> {
    if (this.#link.closed.aborted) {
      await session.close?.();
    } else {
      this.#open.set(session.id, session);
      void this.#enqueue(session.id, () => this.#greet(session));
    }
    const { id, modes } = session;
    return { sessionId: id, modes, configOptions: modes && [modeOption(modes)] };
  }

  reopen(id: string, load: () => Promise<Session>, replay: boolean) {
    this.cancel(id);
    return this.#enqueue(id, async () => {
      await this.#release(id);
      const session = await this.create(load);
      try {
        if (replay) await this.#replay(session);
      } catch (error) {
        await session.close?.();
        throw error;
      }
      const { modes, configOptions } = await this.add(session);
      return { modes, configOptions };
    });
  }

  async prompt(id: string, prompt: ContentBlock[], requestCancelled: AbortSignal): Promise<StopReason> {
    if (this.#turns.size >= maxPrompts)
      throw new InvalidInputError(`${maxPrompts} prompts are unanswered. Wait for one, or cancel it.`);
    const turn = new AbortController();
    requestCancelled.addEventListener("abort", () => turn.abort());
    this.#turns.set(turn, id);
    try {
      return await this.#enqueue(id, () => runTurn(this.#link, this.get(id), prompt, turn));
    } finally {
      this.#turns.delete(turn);
    }
  }

  /** Cancels the running turn and those waiting behind it. */
  cancel(id: string): void {
    for (const [turn, sessionId] of this.#turns) if (sessionId === id) turn.abort();
  }

  async close(id: string): Promise<void> {
    this.cancel(id);
    if (!(await this.#enqueue(id, () => this.#release(id)))) throw new UnknownSessionError(id);
  }

  async closeAll(): Promise<void> {
    await Promise.allSettled([...this.#open.keys()].map((id) => this.close(id)));
  }

  async #greet(session: Session): Promise<void> {
    if (!session.greet) return;
    // The response that names the session goes first.
    await setImmediate();
    const editor = createEditor(this.#link, session.id, this.#link.closed);
    await session.greet(editor).catch((error: unknown) => editor.warn(messageOf(error)));
  }

  async #replay(session: Session): Promise<void> {
    const editor = createEditor(this.#link, session.id, this.#link.closed);
    for await (const update of session.history?.() ?? []) {
      editor.send(update);
      await editor.ready();
    }
  }

  async #release(id: string): Promise<boolean> {
    const session = this.#open.get(id);
    this.#open.delete(id);
    await session?.close?.();
    return session !== undefined;
  }

  #enqueue<Result>(id: string, work: () => Promise<Result>): Promise<Result> {
    const result = (this.#queues.get(id) ?? Promise.resolve()).then(work);
    const forget = () => this.#queues.get(id) === settled && this.#queues.delete(id);
    const settled: Promise<unknown> = result.then(forget, forget);
    this.#queues.set(id, settled);
    return result;
  }
}
