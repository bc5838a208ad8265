import type { Agent } from "@oz0/plugin-manifest/light";
import { JobFailure } from "./failure.ts";
import type { Used } from "./spec.ts";

const LONGEST_TIMER_MS = 2 ** 31 - 1;
const MAX_TURN_TEXT = 256 << 20;

/** `max_steps` and `timeout`. They hold for one prompt from a person, with all the turns that it takes. */
export class Limits {
  readonly #agent: Agent;
  readonly #stop: (failure: JobFailure) => void;
  readonly #parent: Limits | undefined;
  #used: Used = { steps: 0, ms: 0 };
  #text = 0;
  #inTurn = false;
  #pauses = 0;
  #running?: { since: number; timer: NodeJS.Timeout };

  constructor(agent: Agent, stop: (failure: JobFailure) => void, parent?: Limits) {
    this.#parent = parent;
    this.#agent = agent;
    this.#stop = stop;
  }

  /** Runs a turn on top of what earlier ones have used. */
  async enforce<T>(earlier: Used, turn: () => Promise<T>): Promise<{ result: T; used: Used }> {
    this.#used = { ...earlier };
    this.#text = 0;
    this.#inTurn = true;
    this.#startClock();
    try {
      return { result: await turn(), used: this.#used };
    } finally {
      this.#stopClock();
      this.#inTurn = false;
    }
  }

  /** Time spent waiting for a person or a quota does not count, nor for the jobs that wait for this colleague. */
  async offTheClock<T>(wait: () => Promise<T>): Promise<T> {
    this.#pauses++;
    this.#stopClock();
    try {
      return await (this.#parent ? this.#parent.offTheClock(wait) : wait());
    } finally {
      this.#pauses--;
      this.#startClock();
    }
  }

  countStep(): void {
    const { name, limits } = this.#agent;
    if (++this.#used.steps <= (limits.max_steps ?? Infinity)) return;
    const message = `${name} began more than ${limits.max_steps} tool calls. Raise its limits.max_steps, or go on with oz0 job send.`;
    this.#stop(new JobFailure("StepLimit", message));
  }

  /** Text costs no step and need cost no money, so an agent could fill the disk with it. Throwing ends its process. */
  countText(text: string): void {
    if ((this.#text += text.length) <= MAX_TURN_TEXT) return;
    const message = `${this.#agent.name} said more than ${MAX_TURN_TEXT >> 20} MiB in one turn. See oz0 job trace for what it repeats.`;
    throw new JobFailure("HarnessProtocol", message);
  }

  #startClock(): void {
    const { name, limits } = this.#agent;
    const remainingMs = (limits.timeout ?? Infinity) - this.#used.ms;
    if (!this.#inTurn || this.#pauses > 0 || this.#running || remainingMs > LONGEST_TIMER_MS) return;
    const message = `${name} worked for more than ${limits.timeout! / 1000} s. Raise its limits.timeout, or go on with oz0 job send.`;
    const timer = setTimeout(() => this.#stop(new JobFailure("Timeout", message)), Math.max(remainingMs, 0));
    this.#running = { since: performance.now(), timer };
  }

  #stopClock(): void {
    if (!this.#running) return;
    clearTimeout(this.#running.timer);
    this.#used.ms += performance.now() - this.#running.since;
    this.#running = undefined;
  }
}
