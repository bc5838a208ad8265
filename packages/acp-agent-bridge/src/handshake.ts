import type { Readable } from "node:stream";
import type { InitializeResponse } from "@agentclientprotocol/sdk";
import type { Backend } from "./backend.ts";
import type { Outbox } from "./outbox.ts";

export interface Handshake {
  /** What was read from the input, for the SDK to read again. */
  firstBytes: Buffer;
  /** The `initialize` request among those bytes that has its answer already. */
  answeredId?: string | number;
}

/**
 * Loading the SDK takes longer than starting Node, and the answer to `initialize` does not depend on it.
 * So a plainly valid one is answered first; anything else is left to the SDK. `undefined`: the input ended.
 */
export async function answerHandshake(
  backend: Backend,
  input: Readable,
  outbox: Outbox,
): Promise<Handshake | undefined> {
  const firstBytes = await readOnce(input);
  if (!firstBytes) return undefined;
  const answeredId = initializeId(firstBytes);
  if (answeredId !== undefined) {
    outbox.write({ jsonrpc: "2.0", id: answeredId, result: describeAgent(backend) });
    outbox.flush();
  }
  return { firstBytes, answeredId };
}

export function describeAgent(backend: Backend): InitializeResponse {
  return {
    protocolVersion: 1,
    agentInfo: backend.info,
    authMethods: [],
    agentCapabilities: {
      loadSession: backend.loadSession !== undefined,
      promptCapabilities: { embeddedContext: true, image: false, audio: false },
      mcpCapabilities: backend.mcpCapabilities,
      sessionCapabilities: { close: {}, list: backend.listSessions && {}, resume: backend.loadSession && {} },
    },
  };
}

function readOnce(input: Readable): Promise<Buffer | undefined> {
  return new Promise((resolve) => {
    input.once("data", (bytes: Buffer) => {
      input.pause();
      resolve(bytes);
    });
    for (const event of ["end", "close", "error"]) input.once(event, () => resolve(undefined));
  });
}

function initializeId(bytes: Buffer): string | number | undefined {
  try {
    const { jsonrpc, id, method, params } = JSON.parse(bytes.toString("utf8", 0, bytes.indexOf("\n")));
    const valid = jsonrpc === "2.0" && method === "initialize" && params.protocolVersion === 1;
    return valid && (typeof id === "string" || Number.isInteger(id)) ? id : undefined;
  } catch {
    return undefined;
  }
}
