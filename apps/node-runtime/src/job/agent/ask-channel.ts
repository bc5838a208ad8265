import { once } from "node:events";
import { copyFileSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { createServer, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Gate } from "@oz0/permission-engine";
import { checkJson } from "../../check-json.ts";
import { programFolder } from "../../program-folder.ts";

const MAX_CALL_LENGTH = 8 << 20;
const MAX_CONNECTIONS = 64;
// The system cuts a socket's path at about 100 bytes.
const MAX_FOLDER_BYTES = 70;

export interface AskChannel {
  /** The value of `${ask}`: a line for a shell. */
  command: string;
  /** Holds the program and its socket. Only this session's sandbox shows it. */
  folder: string;
  close(): void;
}

/** Lets the agent's own pre-tool hook put calls to the session's gate. */
export async function openAskChannel(gate: Pick<Gate, "preToolHook">): Promise<AskChannel> {
  const parent = realpathSync(tmpdir());
  const folder = mkdtempSync(
    join(Buffer.byteLength(parent) > MAX_FOLDER_BYTES ? "/tmp" : parent, "oz0-ask-"),
  );
  const [program, address] = [join(folder, "ask.mjs"), join(folder, "socket")];
  const sockets = new Set<Socket>();
  const server = createServer((socket) => {
    sockets.add(socket.once("close", () => sockets.delete(socket)));
    answer(gate, socket);
  });
  server.maxConnections = MAX_CONNECTIONS;
  const close = () => {
    server.close();
    for (const socket of sockets) socket.destroy();
    rmSync(folder, { recursive: true, force: true });
  };
  try {
    copyFileSync(join(programFolder, "ask.mjs"), program);
    await once(server.listen(address), "listening");
  } catch (error) {
    close();
    throw error;
  }
  const words = [process.execPath, program, address].map((word) => `'${word.replaceAll("'", "'\\''")}'`);
  return { command: words.join(" "), folder, close };
}

function answer(gate: Pick<Gate, "preToolHook">, socket: Socket): void {
  const gone = new AbortController();
  let line = "";
  socket.on("error", () => {}).once("close", () => gone.abort());
  socket.setEncoding("utf8").on("data", function collect(chunk: string) {
    line += chunk;
    if (line.length <= MAX_CALL_LENGTH && !chunk.includes("\n")) return;
    socket.off("data", collect);
    void decide()
      .catch((error: Error) => ({
        allowed: false,
        reason: `oz0 could not decide the call: ${error.message}`,
      }))
      .then(({ allowed, reason }) => socket.end(JSON.stringify({ allowed, reason })));
  });

  async function decide() {
    if (line.length > MAX_CALL_LENGTH)
      throw new Error(`it is longer than ${MAX_CALL_LENGTH >> 20} MiB. Make smaller calls.`);
    return gate.preToolHook(JSON.parse(checkJson(line)), gone.signal);
  }
}
