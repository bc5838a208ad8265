import type { JobRef } from "@oz0/job-store";
import type { JobSource } from "../job-source.ts";

interface Assignment {
  job: JobRef;
  taken: boolean;
  done: Promise<void>;
  finish: () => void;
}

/** The jobs that the fleet has handed to this node, oldest first, as the source of its dispatcher. */
export class Assignments implements JobSource {
  readonly #all = new Map<string, Assignment>();
  readonly #belongsElsewhere: (waiting: JobRef[]) => Promise<JobRef[]>;
  #look?: () => void;
  #closed = false;

  constructor(belongsElsewhere: (waiting: JobRef[]) => Promise<JobRef[]>) {
    this.#belongsElsewhere = belongsElsewhere;
  }

  /** Resolves when the job has had its turn here, or has been let go. A job that is handed over twice runs once. */
  async run(job: JobRef): Promise<void> {
    const known = this.#all.get(job.id);
    if (known) return known.done;
    if (this.#closed) throw new Error("This node is stopping.");
    let resolve!: () => void;
    const done = new Promise<void>((resolved) => (resolve = resolved));
    const finish = () => (this.#all.delete(job.id), resolve());
    this.#all.set(job.id, { job, taken: false, done, finish });
    this.#look?.();
    return done;
  }

  watch(listener: () => void): () => void {
    this.#look = listener;
    return () => {
      this.#closed = true;
      for (const job of this.#waiting()) this.#letGo(job);
    };
  }

  async sweep(): Promise<void> {
    const waiting = this.#waiting();
    if (waiting.length > 0) for (const job of await this.#belongsElsewhere(waiting)) this.#letGo(job);
  }

  async due(): Promise<JobRef[]> {
    return this.#waiting();
  }

  taken(job: JobRef, done: Promise<void>): void {
    const assignment = this.#all.get(job.id);
    if (!assignment) return;
    assignment.taken = true;
    void done.then(assignment.finish);
  }

  #waiting(): JobRef[] {
    return [...this.#all.values()].filter(({ taken }) => !taken).map(({ job }) => job);
  }

  #letGo({ id }: JobRef): void {
    const assignment = this.#all.get(id);
    if (assignment && !assignment.taken) assignment.finish();
  }
}
