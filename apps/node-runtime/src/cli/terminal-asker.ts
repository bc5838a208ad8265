import { openSync } from "node:fs";
import { ReadStream } from "node:tty";
import type { JobEvent } from "@oz0/job-store";
import { oneLine } from "@oz0/printable";
import { approve, deny } from "../control/operations/approvals.ts";
import type { Client } from "./client/client.ts";
import { typeAnswer, wasAnsweredFirst } from "./type-answer.ts";
import { describeApproval } from "./view/approval-view.ts";
import { painterFor } from "./view/style.ts";

type Request = Extract<JobEvent, { type: "approval.requested" }>;

// Long enough to read and drop what was typed before the question, which must not answer it.
const DRAIN_MS = 60;
const CTRL_C = "\x03";

/** Puts a job's approvals, one at a time, to the person at the terminal. Any other answer takes the question down. */
export class TerminalAsker {
  readonly #client: Client;
  readonly #interrupt: () => void;
  readonly #paint = painterFor(process.stderr);
  readonly #queue: Request[] = [];
  #keys?: ReadStream;
  #stopTyping?: () => void;
  #asking?: { request: Request; drain: NodeJS.Timeout; shown: boolean; answered: boolean };

  constructor(client: Client, interrupt: () => void) {
    this.#client = client;
    this.#interrupt = interrupt;
  }

  get asking(): boolean {
    return this.#asking !== undefined;
  }

  observe(event: JobEvent): void {
    if (event.type === "approval.requested" && !event.automatic) this.#queue.push(event);
    if (event.type === "job.finished") this.close();
    if (event.type !== "approval.answered" && event.type !== "approval.withdrawn") return;

    const index = this.#queue.findIndex(({ approval }) => approval === event.approval);
    if (index >= 0) this.#queue.splice(index, 1);
    if (this.#asking?.request.approval !== event.approval) return;
    this.#takeDown(event.type === "approval.answered" ? `answered by ${oneLine(event.who)}` : "withdrawn");
  }

  askNext(): void {
    const request = this.#asking ? undefined : this.#queue.shift();
    if (!request) return;
    // Standard input may have carried the prompt.
    this.#keys ??= process.stdin.isTTY ? process.stdin : new ReadStream(openSync("/dev/tty", "r"));
    this.#keys.setRawMode(true).on("data", this.#onKey).resume();
    const drain = setTimeout(() => setImmediate(() => this.#show(request)), DRAIN_MS);
    this.#asking = { request, drain, shown: false, answered: false };
  }

  close(): void {
    this.#queue.length = 0;
    this.#takeDown("withdrawn");
  }

  #show(request: Request): void {
    if (this.#asking?.request !== request) return;
    const description = describeApproval(request, this.#paint);
    if (request.kind === "question") return this.#askQuestion(request, description);
    const { columns, rows } = process.stderr;
    const height = description.split("\n").reduce((sum, line) => sum + Math.ceil(line.length / columns), 0);
    const choices = [
      request.kind === "budget" ? `[y] grant ${request.grants} more` : "[y] approve",
      "[n] deny",
      ...(prefixOf(request)
        ? [`[a] approve "${oneLine(prefixOf(request)!)} …" for the rest of the job`]
        : []),
      ...(rows > 0 && height >= rows ? [this.#paint("bold", "(scroll up to read it all)")] : []),
    ];
    process.stderr.write(`${description}\n${this.#paint("yellow", "└")} ${choices.join("  ")} `);
    this.#asking.shown = true;
  }

  #askQuestion({ approval, field }: Extract<Request, { kind: "question" }>, description: string): void {
    const asking = this.#asking!;
    asking.shown = true;
    process.stderr.write(`${description}\n`);
    this.#stopTyping = typeAnswer(this.#client, approval, field, {
      keys: this.#keys!.off("data", this.#onKey),
      prompt: `${this.#paint("yellow", "└")} (Ctrl-D refuses) answer: `,
      onInterrupt: this.#interrupt,
      onSending: (sending) => (asking.answered = sending),
    });
  }

  readonly #onKey = (data: Buffer): void => {
    const key = data.toString().trim().toLowerCase();
    if (key.includes(CTRL_C)) return this.#interrupt();
    const asking = this.#asking;
    if (!asking?.shown || asking.answered) return;
    const forJob = key === "a" && prefixOf(asking.request) !== undefined;
    if (key !== "y" && key !== "n" && !forJob) return;

    asking.answered = true;
    process.stderr.write(key);
    const id = asking.request.approval;
    const answered =
      key === "n"
        ? this.#client.call(deny, { id })
        : this.#client.call(approve, { id, ...(forJob && { for_job: true }) });
    answered.catch((error: Error) => {
      if (this.#asking !== asking || wasAnsweredFirst(error)) return;
      asking.answered = false;
      process.stderr.write(`\n${oneLine(error.message)}\nAnswer again: `);
    });
  };

  #takeDown(why: string): void {
    if (!this.#asking) return;
    const { drain, shown, answered } = this.#asking;
    clearTimeout(drain);
    this.#asking = undefined;
    this.#stopTyping?.();
    this.#stopTyping = undefined;
    this.#keys?.off("data", this.#onKey).pause().setRawMode(false);
    if (shown) process.stderr.write(answered ? "\n" : `(${why})\n`);
  }
}

function prefixOf(request: Request): string | undefined {
  return request.kind === "call" ? request.command_prefix : undefined;
}
