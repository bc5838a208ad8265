// `${ask}`: an agent's own pre-tool hook runs this to put the call on its stdin to the job.
// It exits 0 only on the job's word, and 2 with the reason otherwise.
import { connect } from "node:net";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";

// Agents run the call when their hook times out, so a harness gives its hook longer than this.
const GIVE_UP_MS = 7 * 86_400_000;

process.exitCode = 2;
process.on("uncaughtException", (error) => refuse(`oz0 could not decide the call: ${error.message}`));
setTimeout(() => refuse("Nobody decided the call for seven days."), GIVE_UP_MS);

const socket = connect({ path: process.argv[2]!, allowHalfOpen: true });
// The socket stays open, because the job withdraws the question when it closes.
Readable.from(asOneLine(process.stdin)).pipe(socket, { end: false });
const { allowed, reason } = JSON.parse(await text(socket));
if (allowed === true) process.exit(0);
refuse(reason);

// Passed on as it comes, so that the job's limits are the only ones.
async function* asOneLine(json: Readable): AsyncGenerator<string> {
  for await (const chunk of json.setEncoding("utf8")) yield String(chunk).replaceAll("\n", " ");
  yield "\n";
}

function refuse(reason: string): void {
  console.error(reason);
  process.exit(2);
}
