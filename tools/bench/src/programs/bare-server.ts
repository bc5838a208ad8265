// The floor for a route: Node's own server, with a fixed answer.
import { createServer } from "node:http";

const server = createServer((_, response) => response.end("{}"));
server.listen(0, "127.0.0.1", () => console.log(JSON.stringify(server.address())));
