import { connect } from "node:net";
import type { ChannelAddress, OfferedTool, ServeOptions, ToolResult } from "./types.ts";
import { encode, failure, type Greeting, maxMessageBytes, readLines, type Reply } from "./wire.ts";

export interface Job extends Pick<ServeOptions, "call"> {
  tools: OfferedTool[];
  closed: Promise<void>;
  close(): void;
}

/** The stdio server's end of the channel. */
export function connectToJob({ socket: path, token }: ChannelAddress): Promise<Job> {
  const socket = connect(path);
  const open = new Map<number, (result: ToolResult) => void>();
  let lastId = 0;

  const settle = (id: number, result: ToolResult) => {
    open.get(id)?.(result);
    open.delete(id);
  };
  const call: Job["call"] = async (name, input, signal) => {
    signal.throwIfAborted();
    const id = ++lastId;
    const line = Buffer.from(encode({ id, name, input }));
    if (line.length > maxMessageBytes)
      return failure(`The input is over ${maxMessageBytes} bytes. Send less.`);
    socket.write(line);
    signal.addEventListener("abort", () => {
      socket.write(encode({ id, cancel: true }));
      settle(id, failure("The call was cancelled."));
    });
    return new Promise((resolve) => open.set(id, resolve));
  };
  const closed = new Promise<void>((resolve) => {
    socket.on("close", () => {
      for (const id of open.keys()) settle(id, failure("The job has ended."));
      resolve();
    });
  });

  return new Promise((resolve, reject) => {
    let reason = "it refused the token";
    socket.on("error", (error) => (reason = error.message));
    socket.on("close", () =>
      reject(
        new Error(`Could not reach the job at ${path}: ${reason}. Only a running job can start this server.`),
      ),
    );
    readLines(
      socket,
      () => maxMessageBytes,
      (line) => {
        const message = JSON.parse(line) as Greeting | Reply;
        if ("tools" in message)
          resolve({ tools: message.tools, call, closed, close: () => socket.destroy() });
        else settle(message.id, message.result);
      },
    );
    socket.write(`${token}\n`);
  });
}
