const MiB = 1024 * 1024;

/** Past any of these the session fails, so that no agent can exhaust the client's memory. */
export const limits = {
  lineBytes: 32 * MiB,
  junkLinesInARow: 10_000,
  nesting: 100,
  values: 1_000_000,
  openRequests: 2000,
  openRequestBytes: 128 * MiB,
  unreadMessages: 10_000,
  unreadBytes: 128 * MiB,
  openCalls: 10_000,
  callBytes: 128 * MiB,
  metaKeys: 1000,
};

export function inMiB(bytes: number): string {
  return `${bytes / MiB} MiB`;
}
