import type { JobEvent } from "@oz0/job-store";
import type { z } from "zod";
import type { Tenant } from "../tenant.ts";
import type { Guest } from "./guests.ts";

/** Each role may do all that those before it may. */
export const roles = ["viewer", "approver", "admin"] as const;
export type Role = (typeof roles)[number];

export const API_ROOT = "/api/v1";

/** Schemas are functions of zod, so that a local command, which checks its own flags, never loads it. */
export type Zod = typeof z;

export interface Caller {
  tenant: Tenant;
  /** A user's or a token's name, which decisions record. */
  who: string;
  role: Role;
  /** Present when the operator does not trust the caller with the machine. */
  guest?: Guest;
  onProgress?(message: string): void;
  /** Hears of the events that an operation itself adds to a job. */
  onEvents?: (job: string, events: JobEvent[]) => void | Promise<void>;
}

export interface Operation<Input = unknown, Output = unknown> {
  summary: string;
  /** Below `API_ROOT`. Input that is not in the path goes in the query of a GET or DELETE, and else in the body. */
  route: `${"GET" | "POST" | "PUT" | "DELETE"} /${string}`;
  /** The least role that may call it. */
  role: Role;
  /** Takes a prompt or files, and so a large body. */
  large?: true;
  /** Without defaults or transforms, since local calls skip it. */
  input: (z: Zod) => z.ZodObject & z.ZodType<Input>;
  output: (z: Zod) => z.ZodType<Output>;
  run(caller: Caller, input: Input): Promise<Output>;
}

export type InputOf<Of> = Of extends Operation<infer Input> ? Input : never;
export type OutputOf<Of> = Of extends Operation<infer _, infer Output> ? Output : never;

/**
 * Defines something that the command line and the HTTP API both do. Export it from a module that
 * `operations/index.ts` lists: its route, role check, OpenAPI entry and remote call follow, under the exported name.
 */
export function operation<Input extends z.ZodObject, Output extends z.ZodType>(
  definition: Omit<Operation, "input" | "output" | "run"> & {
    input: (z: Zod) => Input;
    output: (z: Zod) => Output;
    run: (caller: Caller, input: z.output<Input>) => Promise<NoInfer<z.output<Output>>>;
  },
) {
  return definition as unknown as Operation<z.output<Input>, z.output<Output>>;
}

export function routeOf({ route }: Pick<Operation, "route">) {
  const [method, path] = route.split(" ") as [string, string];
  return { method, path: API_ROOT + path, hasBody: method === "POST" || method === "PUT" };
}
