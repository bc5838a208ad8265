const SQLITE_BUSY = 5;

export function isBusy(error: unknown): boolean {
  return error instanceof Error && "sqliteCode" in error && error.sqliteCode === SQLITE_BUSY;
}
