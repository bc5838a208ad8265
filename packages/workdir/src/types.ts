export interface Workdir {
  /** The real path, with links resolved. */
  readonly path: string;
  /** Excludes other holders of this folder, of any folder above it and of any inside it. */
  lock(options: LockOptions): Promise<Lock>;
  /**
   * Records the folder's files and returns the record's id. Needs the lock. To end a turn, pass its first
   * checkpoint as `since`: whatever that one covered stays covered, and whatever it left out stays out.
   */
  checkpoint(options?: { since?: string; signal?: AbortSignal }): Promise<string>;
  /** What the turns, oldest first, changed. Edits made between them are not included. */
  changes(turns: Turn[]): Promise<Changes>;
  /** The same as a git patch, with the files' own bytes: escape it before showing it. Only with `binary` does it hold what changed in binary files. */
  diff(turns: Turn[], options?: { binary?: boolean }): Promise<Buffer>;
  /** Takes the turns' changes back, or throws `UndoConflict` and changes nothing. Needs the lock. */
  undo(turns: Turn[]): Promise<Undone>;
  /** Forgets every checkpoint but these, and frees their space. Needs the lock, but not the folder. */
  prune(keep: string[]): Promise<void>;
}

/** The ids of the checkpoints around a stretch of an agent's work. */
export interface Turn {
  before: string;
  after: string;
}

export interface LockOptions {
  /** Shown to whoever finds the folder locked, as in "job 42". */
  holder: string;
  /** Waits for the lock instead of throwing `WorkdirLocked`. */
  wait?: boolean;
  /** Called once for each holder that is waited for. */
  onWait?(holder: LockHolder): void;
  signal?: AbortSignal;
}

export interface LockHolder {
  holder: string;
  path: string;
  pid: number;
}

export interface Lock {
  release(): void;
}

export interface Changes {
  files: FileChange[];
  /** Ignored files and folders that came or went. Neither `diff` nor `undo` covers them. */
  uncovered: { path: string; status: "added" | "deleted" }[];
}

export interface FileChange {
  /** Relative to the workdir. */
  path: string;
  status: "added" | "modified" | "deleted";
  /** Lines. Both are 0 for a binary file. */
  insertions: number;
  deletions: number;
}

export interface Undone {
  restored: string[];
  removed: string[];
}
