import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Client } from "./client.ts";

export interface Resource<Data> {
  /** The latest answer for this path. It outlasts a reload that fails. */
  data?: Data;
  error?: string;
  reload(this: void): void;
}

// However fast things change, one request is under way at a time, with this pause between.
const PAUSE_MS = 150;

/** Reads `path`, and reads it again whenever `version` changes. */
export function useResource<Data>(client: Client, path: string, version?: unknown): Resource<Data> {
  const [state, setState] = useState<{ path: string; data?: Data; error?: string }>();
  const reload = useRef(() => {});

  useLayoutEffect(() => {
    const leaving = new AbortController();
    let stale = false;
    let loading = false;
    let data: Data | undefined;
    async function load(): Promise<void> {
      loading = true;
      while (stale && !leaving.signal.aborted) {
        stale = false;
        let error: string | undefined;
        try {
          data = await client.get<Data>(path, leaving.signal);
        } catch (failure) {
          error = (failure as Error).message;
        }
        if (!leaving.signal.aborted) setState({ path, data, error });
        await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      }
      loading = false;
    }
    reload.current = () => {
      stale = true;
      if (!loading) void load();
    };
    return () => leaving.abort();
  }, [client, path]);
  // A plain effect would wait for a frame before each request of a page.
  useLayoutEffect(() => reload.current(), [client, path, version]);

  const { data, error } = state?.path === path ? state : {};
  return { data, error, reload: () => reload.current() };
}
