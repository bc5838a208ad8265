import { useRef, useState } from "preact/hooks";

/** Runs what a control asks for, one thing at a time, and keeps the last failure. */
export function useAction() {
  const [state, setState] = useState<{ busy: boolean; error?: string }>({ busy: false });
  // A second click can come before the render that shows the first.
  const running = useRef(false);

  function run(work: () => Promise<unknown>): void {
    if (running.current) return;
    running.current = true;
    setState({ busy: true });
    const end = (error?: string) => {
      running.current = false;
      setState({ busy: false, error });
    };
    work().then(
      () => end(),
      (failure: Error) => end(failure.message),
    );
  }
  return { ...state, run };
}
