import type { ComponentChildren } from "preact";

interface Props {
  class?: string;
  onSubmit: (fields: FormData, form: HTMLFormElement) => void;
  children: ComponentChildren;
}

export function Form({ onSubmit, ...rest }: Props) {
  return (
    <form
      {...rest}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit(new FormData(event.currentTarget), event.currentTarget);
      }}
    />
  );
}

/** What was typed in a field, or undefined for nothing. */
export function typedIn(fields: FormData, name: string): string | undefined {
  return (fields.get(name) as string | null)?.trim() || undefined;
}

/** For a textarea: Enter sends and Shift+Enter breaks the line, but on a touch screen, which has no Shift. */
export function submitOnEnter(event: KeyboardEvent): void {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  if (matchMedia("(pointer: coarse)").matches) return;
  event.preventDefault();
  (event.currentTarget as HTMLTextAreaElement).form!.requestSubmit();
}
