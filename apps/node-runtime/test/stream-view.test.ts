import type { EventBody, JobEvent } from "@oz0/job-store";
import { expect, test } from "vitest";
import { createStreamView } from "../src/cli/view/stream-view.ts";

test("a call's progress is shown when it tells something new, which its result does not repeat", () => {
  const view = createStreamView({ paint: (_, text) => text, tenantFlag: "" });
  const call = { call: "1", tool: "goose.execute", title: "make" };
  const events: EventBody[] = [
    { type: "tool.call", ...call, title: "shell", kind: "execute", paths: [], input: {} },
    { type: "tool.progress", ...call },
    { type: "tool.progress", ...call },
    { type: "tool.progress", ...call, output: "built" },
    { type: "tool.result", ...call, status: "completed", output: "built" },
    { type: "tool.result", ...call, call: "2", status: "completed", output: "built" },
  ];
  expect(events.map((event) => view(event as JobEvent))).toEqual([
    "→ goose.execute shell\n",
    "↻ make\n",
    "",
    "↻ make\n    built\n",
    "✓ make\n",
    "✓ make\n    built\n",
  ]);
});
