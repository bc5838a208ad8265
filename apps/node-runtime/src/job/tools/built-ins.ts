import type { Outcome } from "@oz0/job-store";
import { readDuration } from "@oz0/plugin-manifest/duration";
import type { FunctionTool } from "@oz0/tool-runner";
import { registerEventWait } from "../waits/event-wait.ts";
import type { Run } from "../run.ts";
import { askColleague } from "./ask-colleague.ts";
import { askUser } from "./ask-user.ts";

const MAX_NOTES = 200;
const MAX_NOTE_BYTES = 32 << 10;
const EVIDENCE_JOBS = 20;
const EVIDENCE_OUTPUT = 2000;

/** They change nothing outside the job, so a shadow run calls them too. */
export function builtIns(run: Run): FunctionTool[] {
  const makers = [colleagueTool, questionTool, boardWriteTool, boardReadTool, evidenceTool, eventTool];
  return makers.map((make) => ({ ...make(run), readOnly: true }));
}

function colleagueTool(run: Run): FunctionTool {
  const { agent, team } = run.spec;
  const colleagues = team.map((member) => member.agent).filter(({ name }) => agent.colleagues.includes(name));
  const list = colleagues.map(({ name, description }) => `- ${name}${description ? `: ${description}` : ""}`);
  let queue: Promise<unknown> = Promise.resolve();
  return {
    name: "oz.ask_colleague",
    description: `Asks another agent, and returns its answer. It sees the working directory, but not this conversation. Your colleagues:\n${list.join("\n") || "none"}`,
    inputSchema: fields({
      agent: text("The colleague's name."),
      question: text("All that it needs to know."),
    }),
    run(input: { agent: string; question: string }, signal) {
      // One at a time, because they share the job's working directory and its slot.
      const answer = queue.then(() => askColleague(run, input.agent, input.question, signal));
      queue = answer.catch(() => {});
      return answer;
    },
  };
}

function questionTool(run: Run): FunctionTool {
  const choices = {
    type: "array",
    items: text("A choice."),
    maxItems: 100,
    description: "The only answers to accept.",
  };
  return {
    name: "oz.ask_user",
    description: "Asks the person in charge of this job a question, and waits for the answer.",
    inputSchema: fields({ question: text("The question.", 10_000) }, { choices }),
    async run(input: { question: string; choices?: string[] }, signal) {
      const offered = input.choices?.length ? input.choices.map((value) => ({ value })) : undefined;
      const field = { type: "string", required: true, choices: offered } as const;
      const { value, reason } = await askUser(run, { title: input.question, field }, signal);
      if (value === undefined)
        throw new Error(`The question was not answered${reason ? `: ${reason}` : "."}`);
      return String(value);
    },
  };
}

function boardWriteTool(run: Run): FunctionTool {
  return {
    name: "oz.board_write",
    description:
      "Puts a note on the board that you share with your colleagues, in place of any with that key.",
    inputSchema: fields({ key: text("The note's name.", 200), value: { description: "Text, or any JSON." } }),
    async run({ key, value }: { key: string; value: unknown }) {
      if (Buffer.byteLength(JSON.stringify(value)) > MAX_NOTE_BYTES)
        throw new Error(
          `A note may have ${MAX_NOTE_BYTES >> 10} KiB. Put the text in a file, and name that file in the note.`,
        );
      if (await boardOf(run).write(key, value, MAX_NOTES)) return "Written.";
      throw new Error(`The board holds ${MAX_NOTES} notes already. Replace one of them.`);
    },
  };
}

function boardReadTool(run: Run): FunctionTool {
  return {
    name: "oz.board_read",
    description: "Reads the board that you share with your colleagues: one note, or all of them by key.",
    inputSchema: fields({}, { key: text("The note's name.") }),
    async run({ key }: { key?: string }) {
      const notes = await boardOf(run).read(key);
      if (key === undefined) return JSON.stringify(Object.fromEntries(notes));
      if (!notes.has(key))
        throw new Error("The board has no note with that key. Leave out the key to read all.");
      const note = notes.get(key);
      return typeof note === "string" ? note : JSON.stringify(note);
    },
  };
}

function evidenceTool({ tenant }: Run): FunctionTool {
  return {
    name: "oz.evidence",
    description: `Lists the newest ${EVIDENCE_JOBS} finished jobs that match, with their results, costs and refused calls.`,
    inputSchema: fields(
      {},
      {
        agent: text("An agent's name."),
        status: { type: "string", enum: ["succeeded", "failed", "cancelled"] },
        since: text("A date such as 2027-01-31, or a time back from now such as 7d."),
      },
    ),
    async run({ agent, status, since }: { agent?: string; status?: Outcome["status"]; since?: string }) {
      const query = {
        agent,
        status,
        since: since === undefined ? since : readSince(since),
        limit: EVIDENCE_JOBS,
      };
      const jobs = await tenant.store.evidence(tenant.name, query);
      return JSON.stringify(jobs.map((job) => ({ ...job, output: job.output.slice(0, EVIDENCE_OUTPUT) })));
    },
  };
}

function eventTool(run: Run): FunctionTool {
  return {
    name: "oz.wait_for_event",
    description: "Waits for an event from outside. Call it and end your turn: the event is your next prompt.",
    inputSchema: fields(
      { event: { ...text("The event's name."), pattern: "^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$" } },
      {
        timeout: {
          description: "When to give up: a duration such as 30m or 2d, or seconds. Default: never.",
        },
      },
    ),
    async run({ event, timeout }: { event: string; timeout?: unknown }) {
      const written = typeof timeout === "number" ? `${timeout}s` : timeout;
      const timeoutMs = typeof written === "string" ? readDuration(written) : undefined;
      if (timeout !== undefined && !timeoutMs)
        throw new Error("timeout must be a duration with its unit, such as 30m or 2d.");
      await registerEventWait(run, event, timeoutMs);
      return `The wait for ${event} is registered. End your turn now: the event will be your next prompt.`;
    },
  };
}

function boardOf({ tenant, lease }: Run) {
  return tenant.store.board(tenant.name, lease.job.root);
}

function readSince(since: string): number {
  const time = /^\d{4}-\d\d-\d\d/.test(since) ? Date.parse(since) : Date.now() - (readDuration(since) ?? NaN);
  if (Number.isNaN(time))
    throw new Error("since must be a date such as 2027-01-31, or a duration such as 7d.");
  return Math.max(time, 0);
}

function fields(required: Record<string, object>, optional: Record<string, object> = {}): object {
  const properties = { ...required, ...optional };
  return { type: "object", properties, required: Object.keys(required), additionalProperties: false };
}

function text(description: string, maxLength?: number): object {
  return { type: "string", description, minLength: 1, ...(maxLength && { maxLength }) };
}
