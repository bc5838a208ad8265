import { once } from "node:events";
import { type ClientRequest, type IncomingMessage, request } from "node:http";
import { text } from "node:stream/consumers";
import { expect, onTestFinished } from "vitest";
import { MiB } from "./support/cap.ts";
import { nested, pour, times } from "./support/inputs.ts";
import { createCappedWorld, eventually, serve } from "./support/oz0.ts";
import { testLimits } from "./support/page.ts";

testLimits("The HTTP API", {
  async Headers() {
    const { open } = await startNode();
    for (let kibibytes = 1; ; kibibytes++) {
      const { statusCode } = await responseTo(
        open("GET /jobs", { padding: "x".repeat(kibibytes * 1024) }).end(),
      );
      if (statusCode === 200) continue;
      expect(statusCode).toBe(431);
      return kibibytes * 1024;
    }
  },
  "A body": () => refuseEndless("POST /events"),
  "A body with a prompt or a plugin": () => refuseEndless("POST /jobs"),
  async "A tenant's unanswered bodies together"() {
    const { open, refusalOf, admin, holder } = await startNode();
    const body = Buffer.alloc(60 * MiB, " ");
    const requests = times(100, () => open("POST /jobs"));
    for (const each of requests) each.write(body);
    const refusal = await refusalOf(429, Promise.race(requests.map(responseTo)));
    await (await holder("admin", "other")).ok("POST /events", { name: "built" });
    for (const each of requests) each.destroy();
    // All the room comes back.
    const large = `${body.toString()}{}`;
    await eventually(async () => {
      const answers = await Promise.all(times(2, () => admin.call("POST /jobs", large)));
      expect(answers.map(({ status }) => status)).toEqual([400, 400]);
    });
    return refusal;
  },
  "Nesting of a body": () => refuse("POST /jobs", nested(30 * MiB)),
  "Values in a body": () => refuse("POST /jobs", `[${"{},".repeat(20 * MiB)}{}]`),
  async "A prompt"() {
    const { open, refusalOf, job } = await startNode();
    return refusalOf(400, responseTo(open("POST /jobs").end(JSON.stringify(job("x".repeat(60 * MiB))))));
  },
  // Stored, each of these numbers has all its digits.
  "An event's data": () => refuse("POST /events", `{"name":"built","data":[${"1e20,".repeat(100_000)}0]}`),
  "Rows in a page": () => refuse("GET /jobs?limit=999999999"),
  async "A token's open streams"(limit) {
    const { open, refusalOf } = await startNode();
    const openStream = () => responseTo(open("GET /changes").end());
    for (let count = 0; count < limit; count++) expect((await openStream()).statusCode).toBe(200);
    return refusalOf(429, openStream());
  },
});

async function startNode() {
  const node = await serve(await createCappedWorld());
  return {
    ...node,
    open(this: void, route: string, more?: object): ClientRequest {
      const [method, path] = route.split(" ");
      const headers = {
        authorization: `Bearer ${node.admin.token}`,
        "content-type": "application/json",
        ...more,
      };
      const opened = request(`${node.url}/api/v1${path}`, { method, headers }).on("error", () => {});
      onTestFinished(() => void opened.destroy());
      return opened;
    },
    /** The refusal's message, from a node that still answers. */
    async refusalOf(this: void, status: number, pending: Promise<IncomingMessage>): Promise<string> {
      const response = await pending;
      const body = await text(response);
      expect(response.statusCode, body).toBe(status);
      await node.admin.ok("GET /jobs");
      return JSON.parse(body).error.message;
    },
  };
}

async function refuse(route: string, body?: string): Promise<string> {
  const { open, refusalOf } = await startNode();
  return refusalOf(400, responseTo(open(route).end(body)));
}

async function refuseEndless(route: string): Promise<string> {
  const { open, refusalOf } = await startNode();
  const sending = open(route);
  pour(sending);
  return refusalOf(413, responseTo(sending));
}

async function responseTo(sent: ClientRequest): Promise<IncomingMessage> {
  return (await once(sent, "response"))[0];
}
