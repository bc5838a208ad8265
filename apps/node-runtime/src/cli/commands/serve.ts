import { once } from "node:events";
import { printableJson } from "@oz0/printable";
import { type Command, InvalidArgumentError } from "commander";
import { collect, command, parseCount, parseTenant, withLocalClient } from "../action.ts";
import { onOutputLost, say, warn } from "../view/output.ts";

interface ServeFlags {
  host: string;
  port: number;
  concurrency: number;
  trust?: string[] | false;
  folder?: string[];
  name?: string;
  label?: string[] | false;
}

export function addServe(program: Command): void {
  command(program, "serve", "run detached jobs and routines, with the HTTP API and the console")
    .option("--port <n>", "0 takes any free one", inRange(0, 65_535), 7400)
    .option("--host <address>", "where to listen; put TLS in front of anything but loopback", "127.0.0.1")
    .option("--concurrency <n>", "how many jobs run at once", inRange(1, 10_000), 8)
    .option(
      "--trust <tenant>",
      "a tenant whose admins may do all that you can on this machine; repeat for more (default: that of --tenant)",
      (name, earlier?: string[] | false) => collect(parseTenant(name), earlier || []),
    )
    .option("--no-trust", "trust no tenant")
    .option(
      "--folder <tenant=dir>",
      "a folder for the jobs of a tenant that is not trusted; repeat for more",
      collect,
    )
    .option("--name <name>", "the node's name, which is kept for later starts (default: the host's)")
    .option(
      "--label <label>",
      "a label that jobs can ask for; repeat for more; kept for later starts",
      (label, earlier?: string[] | false) => collect(label, earlier || []),
    )
    .option("--no-label", "drop the labels of earlier starts")
    .action(
      withLocalClient<ServeFlags>(async ({ tenant }, flags) => {
        const { trust = [tenant.name], folder: folders = [] } = flags;
        const stopping = new AbortController();
        // A second signal finds no listener and ends the process, from which the next node recovers.
        const stopped = Promise.race(
          ["SIGTERM", "SIGINT"].map((name) => once(process, name, { signal: stopping.signal })),
        ).finally(() => stopping.abort());
        // The node must outlive whoever read its link.
        onOutputLost(() => {});

        const { serve } = await import("../../http/serve.ts");
        const identity = { name: flags.name, labels: flags.label === false ? [] : flags.label };
        const node = await serve(tenant, { ...flags, identity, trusted: trust || [], folders });
        const { url, console } = node;
        if (flags.json) say(printableJson({ url, console }));
        else
          say(`oz0 is serving at ${url}\nConsole, with an admin token that ends with this node: ${console}`);
        if (!/^(localhost$|127\.|::1$)/.test(flags.host))
          warn(`${flags.host} is reached without TLS, so tokens cross the network in the clear.`);
        await Promise.race([stopped, node.working]).finally(() => node.drain());
      }),
    );
}

function inRange(least: number, most: number): (text: string) => number {
  return (text) => {
    const number = parseCount(text);
    if (number >= least && number <= most) return number;
    throw new InvalidArgumentError(`Give a number from ${least} to ${most}.`);
  };
}
