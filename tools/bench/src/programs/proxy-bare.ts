// The floor for a gateway in Node: no keys, prices or storage. With "metering" it parses the request and looks for usage.
import Fastify from "fastify";
import { Pool } from "undici";

const [port, provider, mode] = process.argv.slice(2) as [string, string, string];
const pool = new Pool(provider);
const app = Fastify({ bodyLimit: 64 * 2 ** 20 });
const seen = { requests: 0, usages: 0 };

app.addContentTypeParser("application/json", { parseAs: "buffer" }, (_request, body, done) =>
  done(null, body),
);
app.get("/seen", () => seen);
app.post<{ Body: Buffer }>("/*", async ({ url, body }, reply) => {
  if (mode === "metering" && JSON.parse(body.toString())) seen.requests++;
  const headers = { "content-type": "application/json" };
  const answer = await pool.request({ method: "POST", path: url, headers, body });
  reply.hijack();
  reply.raw.writeHead(answer.statusCode, { "content-type": answer.headers["content-type"] });
  if (mode === "metering")
    answer.body.on("data", (chunk: Buffer) => (seen.usages += +chunk.includes('"usage":{')));
  answer.body.pipe(reply.raw);
});
await app.listen({ port: Number(port), host: "127.0.0.1" });
