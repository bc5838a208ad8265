import { spawn, spawnSync, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { connect, createServer, type AddressInfo } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { installPeer, program, scratchFolder } from "../places.ts";

export interface Server {
  origin: string;
  child: ChildProcess;
}

const node = process.execPath;
const children: ChildProcess[] = [];

export function stopAll(): void {
  for (const child of children) child.kill();
}

export function startProvider(): Promise<Server> {
  return start((port) => [node, program("proxy-provider"), port]);
}

export function startOz0(provider: string, databaseUrl = ""): Promise<Server> {
  return start((port, folder) => [
    node,
    "--expose-gc",
    program("proxy-oz0"),
    port,
    provider,
    folder,
    databaseUrl,
  ]);
}

export function startBare(provider: string, mode: "bytes" | "metering"): Promise<Server> {
  return start((port) => [node, program("proxy-bare"), port, provider, mode]);
}

export function startPortkey(): Promise<Server> {
  // With a later @hono/node-server, Portkey answers every streaming call with a 500.
  const modules = installPeer("portkey", {
    dependencies: { "@portkey-ai/gateway": "1.15.2" },
    overrides: { "@hono/node-server": "1.13.8" },
  });
  const main = join(modules, "@portkey-ai/gateway/build/start-server.js");
  return start((port) => [node, main, `--port=${port}`, "--headless"]);
}

export const hasNginx = spawnSync("nginx", ["-v"]).status === 0;

export function startNginx(provider: string): Promise<Server> {
  return start((port, folder) => {
    const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
      (kind) => `${kind}_temp_path ${folder};`,
    );
    const configuration = `daemon off; master_process off; user root; pid nginx.pid; events {}
      http {
        ${temporary.join(" ")}
        access_log off; client_max_body_size 64m; client_body_buffer_size 1m; keepalive_requests 1000000;
        upstream mock { server ${new URL(provider).host}; keepalive 64; keepalive_requests 1000000; }
        server {
          listen 127.0.0.1:${port};
          location / {
            proxy_pass http://mock; proxy_http_version 1.1; proxy_set_header Connection "";
            proxy_buffering off; proxy_request_buffering off;
          }
        }
      }`;
    writeFileSync(join(folder, "nginx.conf"), configuration);
    return ["nginx", "-p", folder, "-c", "nginx.conf", "-e", "error.log"];
  });
}

/** User plus system time of every thread, which the scheduler keeps in nanoseconds. */
export function cpuMs({ child }: Server): number {
  const tasks = `/proc/${child.pid}/task`;
  const times = readdirSync(tasks).map((task) =>
    parseInt(readFileSync(`${tasks}/${task}/schedstat`, "utf8")),
  );
  return times.reduce((sum, time) => sum + time) / 1e6;
}

async function start(command: (port: string, folder: string) => string[]): Promise<Server> {
  const port = await findFreePort();
  const folder = scratchFolder();
  const [file, ...args] = command(String(port), folder);
  const env = { PATH: process.env.PATH, HOME: folder, NODE_ENV: "production" };
  const child = spawn(file!, args, { env, stdio: ["ignore", "ignore", "inherit"] });
  children.push(child);
  while (!(await accepts(port))) {
    if (child.exitCode !== null) throw new Error(`${file} ${args.join(" ")} exited before it listened.`);
    await sleep(50);
  }
  return { origin: `http://127.0.0.1:${port}`, child };
}

async function findFreePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

function accepts(port: number): Promise<boolean> {
  const socket = connect(port, "127.0.0.1");
  return once(socket, "connect").then(
    () => !!socket.destroy(),
    () => false,
  );
}
