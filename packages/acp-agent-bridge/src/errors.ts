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

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
