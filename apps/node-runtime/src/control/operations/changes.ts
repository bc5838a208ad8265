import { isUtf8 } from "node:buffer";
import { operation } from "../operation.ts";
import { byId } from "./shapes.ts";

export const diffJob = operation({
  summary: "What a job changed, as a git patch",
  route: "GET /jobs/:id/diff",
  role: "viewer",
  input: byId,
  output: (z) =>
    z.object({
      files: z.array(
        z.object({
          path: z.string(),
          status: z.enum(["added", "modified", "deleted"]),
          insertions: z.int(),
          deletions: z.int(),
        }),
      ),
      uncovered: z.array(z.object({ path: z.string(), status: z.enum(["added", "deleted"]) })),
      partial: z.boolean().describe("The job is at work, and its latest changes are missing."),
      patch: z.string(),
      patch_base64: z.string().optional().describe("The exact bytes, when they are not UTF-8."),
    }),
  async run({ tenant }, { id }) {
    const { patch, ...changes } = await (await import("../jobs/changes.ts")).diffJob(tenant, id);
    return {
      ...changes,
      patch: patch.toString(),
      patch_base64: isUtf8(patch) ? undefined : patch.toString("base64"),
    };
  },
});

export const undoJob = operation({
  summary: "Take back a job's changes, unless those files have changed since",
  route: "POST /jobs/:id/undo",
  role: "admin",
  input: byId,
  output: (z) => z.object({ restored: z.array(z.string()), removed: z.array(z.string()) }),
  run: async (caller, { id }) => (await import("../jobs/changes.ts")).undoJob(caller, id),
});
