/** The editor asked for something that cannot be done as asked. Sent as JSON-RPC error -32602. */
export class InvalidInputError extends Error {
  override name = "InvalidInputError";
}

/** The session does not exist, or is not the editor's to open. Sent as JSON-RPC error -32002. */
export class UnknownSessionError extends Error {
  override name = "UnknownSessionError";

  constructor(id: string) {
    super(
      `Session ${JSON.stringify(id)} was not found. Load one that this agent created, or start a new one.`,
    );
  }
}

/** Something that the agent needs, such as a key or a server, is missing. Sent as JSON-RPC error -32050. */
export class SetupError extends Error {
  override name = "SetupError";
}

/** Some editors keep the message of an internal error, -32603, from the person. */
export function codeOf(error: unknown): number {
  if (error instanceof InvalidInputError) return -32602;
  if (error instanceof UnknownSessionError) return -32002;
  return error instanceof SetupError ? -32050 : -32603;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
