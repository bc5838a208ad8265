import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { commitAll, git } from "./git.ts";
import { writeFiles } from "./world.ts";

export const GIT_TOKEN = "git-token-0123456789";
export const GIT_LOGIN = Buffer.from(`x-access-token:${GIT_TOKEN}`).toString("base64");

/** `git http-backend` on loopback, behind basic authentication. `/moved/NAME` redirects to `/NAME`. */
export async function startGitServer(root: string) {
  const folder = join(root, "remotes");
  const requests: { path: string; authorization?: string }[] = [];
  const hooks = {
    /** Holds back the answer to a request that git has dealt with. */
    beforeAnswer: async (_path: string): Promise<unknown> => undefined,
  };
  const server = createServer((request, response) => {
    const { url: path = "", headers } = request;
    requests.push({ path, authorization: headers.authorization });
    if (path.startsWith("/moved/")) response.writeHead(302, { location: path.slice("/moved".length) }).end();
    else if (headers.authorization !== `Basic ${GIT_LOGIN}`)
      response.writeHead(401, { "www-authenticate": "Basic" }).end();
    else
      void runBackend(folder, request).then(async ({ status, fields, body }) => {
        await hooks.beforeAnswer(path);
        response.writeHead(status, fields).end(body);
      });
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  return {
    origin,
    requests,
    hooks,
    /** Makes a bare repository whose `main` has these files. */
    add(name: string, files: Record<string, string> = { "a.txt": "one\n" }) {
      const [source, bare] = [join(root, "sources", name), join(folder, `${name}.git`)];
      mkdirSync(source, { recursive: true });
      writeFiles(source, files);
      const base = commitAll(source);
      git(root, "clone", "-q", "--bare", source, bare);
      const inBare = (...args: string[]) => git(bare, ...args);
      return { url: `${origin}/${name}.git`, fileUrl: `file://${bare}`, source, base, git: inBare };
    },
    /** Gives a user's own git the token. */
    logIn(home: string) {
      const helper = `!f() { echo username=x-access-token; echo password=${GIT_TOKEN}; }; f`;
      writeFileSync(
        join(home, ".gitconfig"),
        `[credential]\nhelper = "${helper}"\n[user]\nname = Operator\n`,
      );
    },
  };
}

async function runBackend(folder: string, request: IncomingMessage) {
  const [PATH_INFO, QUERY_STRING] = request.url!.split("?");
  const backend = spawn("git", ["http-backend"], {
    env: {
      PATH: process.env.PATH,
      GIT_PROJECT_ROOT: folder,
      GIT_HTTP_EXPORT_ALL: "1",
      GIT_PROTOCOL: request.headers["git-protocol"]?.toString(),
      REMOTE_USER: "test",
      REQUEST_METHOD: request.method,
      CONTENT_TYPE: request.headers["content-type"],
      HTTP_CONTENT_ENCODING: request.headers["content-encoding"],
      PATH_INFO,
      QUERY_STRING,
    },
    stdio: ["pipe", "pipe", "ignore"],
  });
  request.pipe(backend.stdin.on("error", () => {}));
  const output = await buffer(backend.stdout);
  const end = output.indexOf("\r\n\r\n");
  const lines = output.subarray(0, end).toString().split("\r\n");
  const { Status = "200", ...fields } = Object.fromEntries(lines.map((line) => line.split(": ")));
  return { status: parseInt(Status), fields, body: output.subarray(end + 4) };
}
