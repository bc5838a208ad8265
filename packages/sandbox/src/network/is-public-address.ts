/** Whether an IP address is on the internet, and is none of this machine's. */
export async function isPublicAddress(address: string): Promise<boolean> {
  return (await import("./gate.ts")).isPublic(address);
}
