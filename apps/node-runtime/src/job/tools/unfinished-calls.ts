import type { Run } from "../run.ts";

// An agent saves a result some time after it gets it, so a crash can make it repeat its latest calls.
const RECENT_CALLS = 16;

const byRoot = new WeakMap<Run, UnfinishedCalls>();

/** Colleagues use the list of the job that began it all, since only that job is resumed. */
export function unfinishedCalls(run: Run): UnfinishedCalls {
  if (run.options.parent) return unfinishedCalls(run.options.parent);
  if (!byRoot.has(run)) byRoot.set(run, new UnfinishedCalls(run));
  return byRoot.get(run)!;
}

/** Keeps in the job's progress, by decision key, the calls that may have changed something unknown to the agent. */
class UnfinishedCalls {
  readonly #run: Run;
  readonly #cutOff: Set<string>;
  readonly #running: string[] = [];
  #recent: string[] = [];

  constructor(run: Run) {
    this.#run = run;
    this.#cutOff = new Set(run.lease.job.progress.unfinishedCalls);
  }

  wasCutOff(key: string): boolean {
    return this.#cutOff.has(key);
  }

  /** Commits that the call is about to run, and runs it. */
  async run<T>(key: string, work: () => Promise<T>, signal: AbortSignal): Promise<T> {
    this.#cutOff.delete(key);
    this.#running.push(key);
    try {
      await this.#run.log.commit([], { progress: { unfinishedCalls: this.#list() } });
      return await work();
    } finally {
      this.#running.splice(this.#running.indexOf(key), 1);
      if (signal.aborted) this.#cutOff.add(key);
      else this.#recent = [...this.#recent, key].slice(-RECENT_CALLS);
    }
  }

  /** The agent has ended its turn, so it knows the results. This is stored with the commit that ends the turn. */
  forgetRecent(): void {
    this.#recent = [];
    this.#run.lease.job.progress.unfinishedCalls = this.#list();
  }

  #list(): string[] {
    return [...new Set([...this.#cutOff, ...this.#recent, ...this.#running])];
  }
}
