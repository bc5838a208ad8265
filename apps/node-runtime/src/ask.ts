// `${ask}`: an agent's own pre-tool hook runs this to put the call on its stdin to the job.
// It exits 0 only on the job's word, and 2 with the reason otherwise.
import { connect } from "node:net";

// Agents run the call when their hook times out, so a harness gives its hook longer than this.
const GIVE_UP_MS = 7 * 86_400_000;

process.exitCode = 2;
process.on("uncaughtException", (error) => refuse(`oz0 could not decide the call: ${error.message}`));
setTimeout(() => refuse("Nobody decided the call for seven days."), GIVE_UP_MS);

const call = JSON.stringify(JSON.parse(await readAll(process.stdin)));
const socket = connect(process.argv[2]!);
// The socket stays open, because the job withdraws the question when it closes.
socket.write(`${call}\n`);
const { allowed, reason } = JSON.parse(await readAll(socket));
if (allowed === true) process.exit(0);
refuse(reason);

async function readAll(stream: NodeJS.ReadableStream): Promise<string> {
  let text = "";
  for await (const chunk of stream.setEncoding("utf8")) text += String(chunk);
  return text;
}

function refuse(reason: string): void {
  console.error(reason);
  process.exit(2);
}
