export type WorkdirErrorCode =
  | "WorkdirLocked"
  | "WorkdirUnusable"
  | "UnknownCheckpoint"
  | "UndoConflict"
  | "CloneTooLarge"
  | "GitFailed";

export class WorkdirError extends Error {
  override readonly name = "WorkdirError";
  readonly code: WorkdirErrorCode;
  /** For `UndoConflict`, every file in the way. */
  readonly paths: string[];

  constructor(code: WorkdirErrorCode, message: string, paths: string[] = []) {
    super(message);
    this.code = code;
    this.paths = paths;
  }
}
