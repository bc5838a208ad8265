import { type Command, InvalidArgumentError } from "commander";
import { checkJson } from "../../check-json.ts";
import { sendEvent } from "../../control/operations/events.ts";
import { command, withClient } from "../action.ts";
import { show } from "../view/output.ts";

export function addEvent(program: Command): void {
  const event = program.command("event").description("wake the jobs that wait for something");

  command(event, "send <name>", "give an event to each job that waits for it now")
    .option("--data <json>", "what the jobs are told with it", parseJson)
    .action(
      withClient<{ data?: { value: unknown } }, [string]>(async (client, options, name) => {
        const sent = await client.call(sendEvent, { name, data: options.data?.value });
        const text =
          sent.jobs.length > 0
            ? `Sent ${name} to ${sent.jobs.join(", ")}.`
            : `No job is waiting for ${name}, and it is not kept.`;
        show(options, sent, text);
      }),
    );
}

// Boxed, because commander turns a null into an empty string.
function parseJson(text: string): { value: unknown } {
  checkJson(text);
  try {
    return { value: JSON.parse(text) };
  } catch {
    throw new InvalidArgumentError(`Give JSON, such as '{"passed": true}'.`);
  }
}
