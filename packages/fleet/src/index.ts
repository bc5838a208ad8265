export type { TemporalAccess } from "./connect.ts";
export type { FleetHost, JobRef, Patience, RoutineRef, Step } from "./host.ts";
export { type Fleet, type FleetOptions, joinFleet } from "./join-fleet.ts";
export type { RoutineSchedule } from "./schedules.ts";
