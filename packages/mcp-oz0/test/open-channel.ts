import { onTestFinished, vi } from "vitest";
import { serve, type ServeOptions, type ToolResult } from "../src/index.ts";

export const inputSchema = { type: "object", properties: { text: { type: "string" } } };

export function text(value: string): ToolResult {
  return { content: [{ type: "text", text: value }] };
}

export function eventually(check: () => unknown): Promise<unknown> {
  return vi.waitFor(check, { timeout: 30_000, interval: 10 });
}

/** A job whose `wait` tool ends only when the test releases it. */
export async function openChannel(options: Partial<ServeOptions> = {}) {
  const waiting: { signal: AbortSignal; release: (result: ToolResult) => void }[] = [];
  const called: string[] = [];
  const channel = await serve({
    tools: ["acme_jira.search", "fail", "large", "throw", "wait"].map((name) => ({
      name,
      description: `Does ${name}.`,
      inputSchema,
    })),
    async call(name, input, signal) {
      called.push(name);
      if (name === "fail") return { ...text("no such ticket"), isError: true };
      if (name === "large") return text("é\n".repeat(Number(input.bytes) / 4));
      if (name === "throw") throw new Error("refused by policy");
      if (name === "wait") return new Promise((release) => waiting.push({ signal, release }));
      return text(`${name} ${String(input.text)}`);
    },
    ...options,
  });
  onTestFinished(() => channel.close());
  return { channel, waiting, called };
}
