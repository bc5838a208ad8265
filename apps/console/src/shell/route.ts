import { useLayoutEffect, useState } from "preact/hooks";

export interface Route {
  page: "inbox" | "jobs" | "spend";
  id?: string;
}

export function useRoute(): Route {
  const [route, setRoute] = useState(readRoute);
  useLayoutEffect(() => {
    const update = () => setRoute(readRoute());
    addEventListener("hashchange", update);
    return () => removeEventListener("hashchange", update);
  }, []);
  return route;
}

export function readRoute(): Route {
  // An id goes into API paths, so a link must not be able to put more than a word there.
  const [, page = "inbox", id] = /^#\/(inbox|jobs|spend)(?:\/(\w+))?$/.exec(location.hash) ?? [];
  return { page: page as Route["page"], id };
}

export function linkTo(page: Route["page"], id?: string): string {
  return id === undefined ? `#/${page}` : `#/${page}/${id}`;
}
