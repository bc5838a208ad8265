import { lookup } from "node:dns/promises";
import { isIP } from "node:net";
import { networkInterfaces } from "node:os";
import ipaddr from "ipaddr.js";
import type { Destination, NetworkOptions } from "../types.ts";
import { matches, type HostRule } from "./host-rules.ts";

const MAX_OTHER_DESTINATIONS = 200;

/** The addresses that a connection may go to, or why there are none. */
export type Verdict = { addresses: string[] } | { reason: string };

export function createGate(
  rules: readonly HostRule[],
  { ask, onRefused, resolve = resolveName }: NetworkOptions,
): (destination: Destination) => Promise<Verdict> {
  const answers = new Map<string, Promise<boolean>>();
  const reported = new Set<string>();
  const isListed = (destination: Destination) => rules.some((rule) => matches(rule, destination));

  function isGranted(destination: Destination): Promise<boolean> | undefined {
    const key = keyOf(destination);
    if (ask && !answers.has(key) && answers.size < MAX_OTHER_DESTINATIONS) {
      answers.set(
        key,
        ask(destination).catch(() => false),
      );
    }
    return answers.get(key);
  }

  async function decide(destination: Destination): Promise<Verdict> {
    const { host, port } = destination;
    const mayReach = (address: string) =>
      isPublic(address) ||
      isListed({ host: address, port }) ||
      (["127.0.0.1", "::1"].includes(address) && isListed({ host: "localhost", port }));
    // No answer can open a private address, so nobody is asked about one.
    if (isIP(host) && !mayReach(host))
      return { reason: `${host} is a private address, and is not an allowed host` };
    // The name is resolved only once it is allowed: a lookup would itself carry data out.
    if (!isListed(destination) && !(await isGranted(destination)))
      return { reason: `${host} is not an allowed host` };
    const found = isIP(host) ? [host] : await resolve(host);
    const addresses = found.filter(mayReach);
    if (addresses.length > 0) return { addresses };
    return {
      reason: `${host} leads to the private address ${found[0]}, which is not an allowed host itself`,
    };
  }

  return async (destination) => {
    const verdict = await decide(destination);
    const key = keyOf(destination);
    if ("reason" in verdict && !reported.has(key) && reported.size < MAX_OTHER_DESTINATIONS) {
      reported.add(key);
      onRefused?.({ ...destination, reason: verdict.reason });
    }
    return verdict;
  };
}

const keyOf = ({ host, port }: Destination) => `${host} ${port}`;

/** This machine's own addresses count as private, whatever their range. */
export function isPublic(text: string): boolean {
  const address = ipaddr.process(text);
  if (address.range() !== "unicast") return false;
  // Only 2000::/3 is routed; the rest holds forms such as ::127.0.0.1.
  if (address instanceof ipaddr.IPv6 && !address.match(ipaddr.IPv6.parseCIDR("2000::/3"))) return false;
  const own = Object.values(networkInterfaces()).flatMap((entries) => entries ?? []);
  return !own.some((entry) => ipaddr.process(entry.address).toString() === address.toString());
}

async function resolveName(host: string): Promise<string[]> {
  return (await lookup(host, { all: true })).map(({ address }) => address);
}
