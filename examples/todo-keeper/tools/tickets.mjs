// Stands in for a tracker. Its file is in your home folder, which the agent's sandbox does not show.
import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";

const file = join(homedir(), "todo-tickets.jsonl");
const { title } = await json(process.stdin);

if (process.argv[2] === "file") {
  appendFileSync(file, `${JSON.stringify({ title })}\n`);
  console.log(`Filed: ${title}`);
} else {
  console.log(existsSync(file) ? readFileSync(file, "utf8") : "There are no tickets.");
}
