const RETRY_MS = 1000;

/**
 * Opens a stream again whenever it ends, until the returned function is called. A hidden tab holds none, since a
 * browser allows only six connections to one node, among all its tabs.
 */
export function keepOpen(open: (signal: AbortSignal) => Promise<void>, onLost?: () => void): () => void {
  let attempt = new AbortController();
  let retry: ReturnType<typeof setTimeout> | undefined;

  function close(): void {
    attempt.abort();
    clearTimeout(retry);
  }

  function reopen(): void {
    close();
    if (document.hidden) return;
    attempt = new AbortController();
    const { signal } = attempt;
    const ended = () => {
      if (signal.aborted) return;
      onLost?.();
      retry = setTimeout(reopen, RETRY_MS);
    };
    open(signal).then(ended, ended);
  }

  reopen();
  document.addEventListener("visibilitychange", reopen);
  return () => {
    document.removeEventListener("visibilitychange", reopen);
    close();
  };
}
