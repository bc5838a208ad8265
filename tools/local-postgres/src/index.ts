export { createDatabase, runSql } from "./databases.ts";
export { hasPostgres } from "./programs.ts";
export { type LocalPostgres, startPostgres } from "./server.ts";
