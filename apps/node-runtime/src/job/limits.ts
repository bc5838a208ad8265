import type { Agent } from "@oz0/plugin-manifest/light";
import { JobFailure } from "./failure.ts";

const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** `max_steps` and `timeout`. They hold for one prompt from a person, with all the turns that it takes. */
export class Limits {
  readonly #agent: Agent;
  readonly #stop: (failure: JobFailure) => void;
  #steps = 0;
  #remainingMs = Infinity;
  #pauses = 0;
  #running?: { since: number; timer: NodeJS.Timeout };

  constructor(agent: Agent, stop: (failure: JobFailure) => void) {
    this.#agent = agent;
    this.#stop = stop;
  }

  async enforce<T>(work: () => Promise<T>): Promise<T> {
    this.#steps = 0;
    this.#remainingMs = this.#agent.limits.timeout ?? Infinity;
    this.#startClock();
    try {
      return await work();
    } finally {
      this.#stopClock();
      this.#remainingMs = Infinity;
    }
  }

  /** Time spent waiting for a person or a quota does not count. */
  async offTheClock<T>(wait: () => Promise<T>): Promise<T> {
    this.#pauses++;
    this.#stopClock();
    try {
      return await wait();
    } finally {
      this.#pauses--;
      this.#startClock();
    }
  }

  countStep(): void {
    const { name, limits } = this.#agent;
    if (++this.#steps <= (limits.max_steps ?? Infinity)) return;
    const message = `${name} began more than ${limits.max_steps} tool calls. Raise its limits.max_steps, or go on with oz0 job send.`;
    this.#stop(new JobFailure("StepLimit", message));
  }

  #startClock(): void {
    if (this.#pauses > 0 || this.#running || this.#remainingMs > LONGEST_TIMER_MS) return;
    const { name, limits } = this.#agent;
    const message = `${name} worked for more than ${limits.timeout! / 1000} s. Raise its limits.timeout, or go on with oz0 job send.`;
    const timer = setTimeout(
      () => this.#stop(new JobFailure("Timeout", message)),
      Math.max(this.#remainingMs, 0),
    );
    this.#running = { since: performance.now(), timer };
  }

  #stopClock(): void {
    if (!this.#running) return;
    clearTimeout(this.#running.timer);
    this.#remainingMs -= performance.now() - this.#running.since;
    this.#running = undefined;
  }
}
