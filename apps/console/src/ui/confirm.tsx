import type { ComponentChildren } from "preact";
import { useId, useRef } from "preact/hooks";
import { useAction } from "../api/use-action.ts";
import { Form } from "./form.tsx";
import { Problem } from "./problem.tsx";

interface Props {
  /** The button that opens the dialog, the dialog's heading, and the button that goes ahead. */
  label: string;
  question: string;
  verb: string;
  onConfirm: (fields: FormData) => Promise<unknown>;
  children: ComponentChildren;
}

/** A button for something that ends work, which asks first. */
export function Confirm({ label, question, verb, onConfirm, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const back = useRef<HTMLButtonElement>(null);
  const heading = useId();
  const { busy, error, run } = useAction();
  const close = () => dialog.current?.close();
  function open(): void {
    // A scope left from the last time would narrow this one unnoticed.
    dialog.current!.querySelector("form")!.reset();
    dialog.current!.showModal();
    back.current!.focus();
  }
  return (
    <>
      <button class="danger" onClick={open}>
        {label}
      </button>
      <dialog ref={dialog} aria-labelledby={heading}>
        <Form class="stack" onSubmit={(fields) => run(() => onConfirm(fields).then(close))}>
          <h2 id={heading}>{question}</h2>
          {children}
          <Problem text={error} />
          <div class="row end">
            <button type="button" ref={back} onClick={close}>
              Go back
            </button>
            <button class="danger solid" aria-disabled={busy}>
              {verb}
            </button>
          </div>
        </Form>
      </dialog>
    </>
  );
}
