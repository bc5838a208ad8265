import { createInterface } from "node:readline";
import type { ReadStream } from "node:tty";
import type { Field } from "@oz0/job-store";
import { oneLine } from "@oz0/printable";
import { answer, deny } from "../control/operations/approvals.ts";
import { UsageError } from "../usage-error.ts";
import type { Client } from "./client/client.ts";

interface Typing {
  keys: ReadStream;
  prompt: string;
  onInterrupt(): void;
  /** An answer or a refusal is on its way, or has come back as unfit. */
  onSending(sending: boolean): void;
}

/** Reads lines at the terminal until one fits the question. Returns the function that stops it. */
export function typeAnswer(client: Client, id: string, field: Field, typing: Typing): () => void {
  const lines = createInterface({
    input: typing.keys,
    output: process.stderr,
    prompt: typing.prompt,
    terminal: true,
  });
  let state: "open" | "sending" | "over" = "open";
  let closed = false;

  const send = (request: () => Promise<unknown>) => {
    if (state !== "open") return;
    state = "sending";
    typing.onSending(true);
    request().catch((error: Error) => {
      if (state === "over" || wasAnsweredFirst(error)) return;
      process.stderr.write(`${oneLine(error.message)}\n`);
      // After Ctrl-D nothing more can be typed.
      if (closed) return typing.onInterrupt();
      state = "open";
      typing.onSending(false);
      lines.prompt();
    });
  };
  const refuse = () => send(() => client.call(deny, { id }));

  lines.on("SIGINT", () => typing.onInterrupt());
  lines.on("close", () => {
    closed = true;
    if (state === "open") process.stderr.write("(refused)\n");
    refuse();
  });
  lines.on("line", (line) => {
    const value = line === "" ? field.default : line;
    if (value !== undefined) send(() => client.call(answer, { id, value }));
    else if (field.required) lines.prompt();
    else refuse();
  });
  lines.prompt();
  return () => {
    state = "over";
    lines.close();
  };
}

export function wasAnsweredFirst(error: Error): boolean {
  return error instanceof UsageError && error.code === "Conflict";
}
