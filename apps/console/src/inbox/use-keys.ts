import { useLayoutEffect } from "preact/hooks";

/** Single-key shortcuts. They ignore typing, a held key, and the browser's own combinations. */
export function useKeys(actions: Record<string, () => void>): void {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const field = (event.target as Element).closest<HTMLElement>("input, textarea");
      if (event.key === "Escape") field?.blur();
      const action = actions[event.key];
      if (!action || field || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      action();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
}
