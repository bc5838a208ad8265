export { createDatabase, runSql } from "./databases.ts";
export { hasPostgres } from "./programs.ts";
export { findFreePort, isRunning, type LocalPostgres, startPostgres } from "./server.ts";
