import { type JobEvent, openStore } from "@oz0/job-store";
import { createParser } from "eventsource-parser";
import { onTestFinished } from "vitest";
import { readUpload } from "../../src/cli/client/upload.ts";
import { eventually, type World } from "./world.ts";

export type TestNode = Awaited<ReturnType<typeof serve>>;

/** Starts `oz0 serve` in a world, on a free port. */
export async function serve(world: World, ...flags: string[]) {
  const process = world.start("serve", "--port", "0", "--json", ...flags);
  const link: { url: string; console: string } = await eventually(() => {
    if (!process.stdout.endsWith("\n")) throw new Error(`The node has not started:\n${process.stderr}`);
    return JSON.parse(process.stdout);
  });
  const { url } = link;
  const store = await openStore(world.state, { databaseUrl: world.env.OZ0_DATABASE_URL });
  onTestFinished(() => store.close());

  const as = (token: string) => {
    const request = (route: string, body?: unknown, headers?: Record<string, string>) => {
      const [method, path] = route.split(" ") as [string, string];
      return fetch(`${url}/api/v1${path}`, {
        method,
        headers: { authorization: `Bearer ${token}`, "content-type": "application/json", ...headers },
        body: typeof body === "string" ? body : JSON.stringify(body),
      });
    };
    const call = async (...args: Parameters<typeof request>) => {
      const response = await request(...args);
      return { status: response.status, body: JSON.parse(await response.text()) };
    };
    return {
      token,
      call,
      /** The body of a request that must succeed. */
      async ok(this: void, ...args: Parameters<typeof request>) {
        const { status, body } = await call(...args);
        if (status !== 200) throw new Error(`${args[0]}: ${JSON.stringify(body)}`);
        return body;
      },
      stream: async <Data = JobEvent>(path: string, headers?: Record<string, string>) =>
        readStream<Data>(await request(`GET ${path}`, undefined, headers)),
    };
  };

  return {
    url,
    process,
    store,
    admin: as(link.console.split("#token=")[1]!),
    as,
    holder: async (role: string, tenant = "default", name = role) =>
      as((await store.tokens.create({ tenant, role, name }))!),
    /** A request for a job of the world's puppet. */
    job: (prompt: string, more?: object) => ({
      agent: "coder",
      prompt,
      cwd: world.workdir,
      plugin: readUpload(world.plugin),
      ...more,
    }),
  };
}

function readStream<Data>({ body }: Response) {
  const received: Data[] = [];
  const ids: (string | undefined)[] = [];
  const parser = createParser({
    onEvent({ id, data }) {
      ids.push(id);
      received.push(JSON.parse(data));
    },
  });
  const ended = body!
    .pipeThrough(new TextDecoderStream())
    .pipeTo(new WritableStream({ write: (text) => parser.feed(text) }))
    .then(
      () => "complete",
      () => "cut",
    );
  return { received, ids, ended };
}
