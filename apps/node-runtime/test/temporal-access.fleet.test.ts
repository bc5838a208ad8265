import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { connect, createSecureServer } from "node:http2";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { createFleet, fleetTest } from "./support/fleet.ts";
import { createWorld, Oz0, program } from "./support/world.ts";

const API_KEY = "temporal-key-0123456789";
const refused = (words: string) => ({ code: 2, stderr: expect.stringContaining(words) });

fleetTest(
  "a node reaches Temporal with mutual TLS and an API key, and says so when it is refused",
  async () => {
    const fleet = await createFleet();
    const files = createCertificates(fleet.root);
    const env = {
      OZ0_TEMPORAL_ADDRESS: await startGate(files, fleet.temporal.address),
      OZ0_TEMPORAL_API_KEY: API_KEY,
      OZ0_TEMPORAL_TLS_CA: files.ca,
      OZ0_TEMPORAL_TLS_CERT: files.cert,
      OZ0_TEMPORAL_TLS_KEY: files.key,
    };
    const node = fleet.nodeOf("a");
    const tryWith = (more: object) => node.launch(["serve", "--port=0"], { ...env, ...more }).finish();
    const [wrongKey, untrusted, noNamespace] = await Promise.all([
      tryWith({ OZ0_TEMPORAL_API_KEY: "wrong-key" }),
      tryWith({ OZ0_TEMPORAL_TLS_CA: "" }),
      tryWith({ OZ0_TEMPORAL_NAMESPACE: "nowhere" }),
    ]);
    for (const attempt of [wrongKey, untrusted, noNamespace])
      expect(attempt).toMatchObject(refused("cannot be used"));
    expect(wrongKey.stderr).not.toContain("wrong-key");
    expect(await fleet.json("node", "list")).toEqual([]);

    await node.start([], env);
    expect((await (await fleet.submit("Hi.")).ends()).status).toBe("succeeded");
    expect((await node.process.kill("SIGTERM")).code).toBe(0);
    expect(node.process.stderr).not.toContain(API_KEY);
  },
);

test("a node that lacks the fleet's package, a shared store or sound settings says what to do", async () => {
  const world = await createWorld();
  const serve = (more: object, path = program) => {
    const env = { ...world.env, OZ0_TEMPORAL_ADDRESS: "127.0.0.1:1", ...more };
    return new Oz0(spawn(process.execPath, [path, "serve", "--port=0"], { env })).finish();
  };
  expect(await serve({ OZ0_DATABASE_URL: "" })).toMatchObject(refused("Set OZ0_DATABASE_URL"));
  expect(await serve({ OZ0_TEMPORAL_ADDRESS: "http://temporal:7233" })).toMatchObject(refused("HOST:PORT"));
  expect(await serve({ OZ0_TEMPORAL_TLS_KEY: "not a path" })).toMatchObject(refused("readable PEM file"));

  const [built, laptop] = [join(program, "../.."), join(world.root, "laptop")];
  for (const part of ["bin", "dist", "package.json"])
    cpSync(join(built, part), join(laptop, part), { recursive: true });
  mkdirSync(join(laptop, "node_modules"));
  symlinkSync(join(built, "node_modules/@photostructure"), join(laptop, "node_modules/@photostructure"));
  expect(await serve({}, join(laptop, "bin/oz0.js"))).toMatchObject(refused("@oz0/fleet is not installed"));
});

/** An authority, and one certificate of its making that serves both ends. */
function createCertificates(folder: string) {
  const create = (name: string, ...more: string[]) => {
    const key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-keyout", `${name}.key`];
    execFileSync(
      "openssl",
      ["req", "-x509", ...key, "-out", `${name}.pem`, "-subj", `/CN=${name}`, ...more],
      { cwd: folder, stdio: "pipe" },
    );
  };
  create("ca");
  create(
    "end",
    "-CA",
    "ca.pem",
    "-CAkey",
    "ca.key",
    "-addext",
    "subjectAltName=IP:127.0.0.1",
    "-addext",
    "basicConstraints=CA:FALSE",
  );
  return { ca: join(folder, "ca.pem"), cert: join(folder, "end.pem"), key: join(folder, "end.key") };
}

/** The development server has neither TLS nor keys, so this demands both in front of it. Returns its address. */
async function startGate(files: ReturnType<typeof createCertificates>, target: string): Promise<string> {
  const [ca, cert, key] = [files.ca, files.cert, files.key].map((path) => readFileSync(path));
  const upstream = connect(`http://${target}`).on("error", () => {});
  const gate = createSecureServer({ ca, cert, key, requestCert: true }).on("stream", (stream, headers) => {
    stream.on("error", () => {});
    if (headers.authorization !== `Bearer ${API_KEY}`)
      return stream.respond({ "content-type": "application/grpc", "grpc-status": "16" }, { endStream: true });
    const call = upstream.request({ ...headers, ":scheme": "http" }).on("error", () => stream.close());
    let trailers = {};
    stream.on("close", () => call.close()).pipe(call);
    call.on("trailers", (received) => (trailers = received));
    call.on("response", (received) => {
      if (stream.closed) return;
      const endStream = "grpc-status" in received;
      stream.respond(received, { endStream, waitForTrailers: !endStream });
      if (!endStream) call.pipe(stream.on("wantTrailers", () => stream.sendTrailers(trailers)));
    });
  });
  await once(gate.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    gate.close();
    upstream.destroy();
  });
  return `127.0.0.1:${(gate.address() as AddressInfo).port}`;
}
