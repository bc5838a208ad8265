import { once } from "node:events";
import type { Readable, Writable } from "node:stream";
import type { Fields } from "../script.ts";

export interface Message {
  id?: number | string;
  method?: string;
  params?: Fields;
  result?: Fields;
  error?: Fields;
}

/** One end of a newline-delimited JSON-RPC connection. */
export function connect(input: Readable, output: Writable, onCall: (message: Message) => void) {
  const waiting = new Map<unknown, (reply: Message) => void>();
  let lastId = 0;
  let partial = "";
  input.setEncoding("utf8").on("data", (text: string) => {
    const lines = text.split("\n");
    lines[0] = partial + lines[0];
    partial = lines.pop()!;
    for (const line of lines) {
      const { id, method, params, result, error } = JSON.parse(line) as Message;
      if (method) onCall({ id, method, params });
      else {
        waiting.get(id)?.({ result, error });
        waiting.delete(id);
      }
    }
  });

  const send = (message: Message) => output.write(encode(message));
  const request = (method: string, params: Fields) =>
    new Promise<Message>((resolve) => {
      waiting.set(++lastId, resolve);
      send({ id: lastId, method, params });
    });
  return { send, request };
}

export function encode(message: Message): string {
  return `${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`;
}

export async function drained(output: Writable): Promise<void> {
  if (output.writableNeedDrain) await once(output, "drain");
}
