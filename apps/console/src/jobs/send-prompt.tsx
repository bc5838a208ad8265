import { useState } from "preact/hooks";
import { useSession } from "../api/session.ts";
import type { JobDetail } from "../api/types.ts";
import { useAction } from "../api/use-action.ts";
import { Form, submitOnEnter } from "../ui/form.tsx";
import { Problem } from "../ui/problem.tsx";
import { isFinished } from "../ui/status.tsx";

export function SendPrompt({ job, onSent }: { job: JobDetail; onSent: () => void }) {
  const { client } = useSession();
  const { busy, error, run } = useAction();
  const [queued, setQueued] = useState(false);

  async function send(fields: FormData, form: HTMLFormElement): Promise<void> {
    const sent = await client.send<{ busy: boolean }>("POST", `/jobs/${job.id}/send`, {
      prompt: fields.get("prompt"),
    });
    form.reset();
    setQueued(sent.busy);
    onSent();
  }

  return (
    <Form class="send stack" onSubmit={(fields, form) => run(() => send(fields, form))}>
      <Problem text={error} />
      {queued && !isFinished(job.status) && (
        <small class="muted" role="status">
          Sent. The agent takes a prompt when its turn ends.
        </small>
      )}
      <div class="row joined">
        <textarea
          name="prompt"
          aria-label="Prompt"
          placeholder="Send another prompt"
          rows={1}
          required
          readOnly={busy}
          onKeyDown={submitOnEnter}
        />
        <button aria-disabled={busy}>Send</button>
      </div>
    </Form>
  );
}
