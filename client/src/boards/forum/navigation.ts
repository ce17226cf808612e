import { useState } from "preact/hooks";
import type { PostRef } from "../../wire";

/** A thread at one of its posts, at another entry, or else where the reader left off. */
export type Place = Pick<PostRef, "channel"> & { number?: number; index?: number };

export interface Query {
  words: string;
  author: string | null;
  day?: string | null;
  kind?: string | null;
}

export const NO_QUERY: Query = { words: "", author: null };

/** Which thread is open, and whether the search is. The caller keeps the query, perhaps as a draft. */
export function useNavigation([query, setQuery]: [Query, (query: Query) => void], start?: Place) {
  // `visit` changes at every opening, so that a thread scrolls to its place even if it was open already.
  const [place, setPlace] = useState<(Place & { visit?: number }) | undefined>(start);
  const [searching, setSearching] = useState(false);
  return {
    place,
    query,
    setQuery,
    searching,
    openThread(next?: Place) {
      setPlace(next && { ...next, visit: performance.now() });
      if (next) setSearching(false);
    },
    /** With an author it starts a new search. With none it shows the last one again. */
    openSearch(author?: string | null) {
      if (author) setQuery({ words: "", author, kind: "post" });
      setSearching(true);
    },
    closeSearch: () => setSearching(false),
  };
}

export type Navigation = ReturnType<typeof useNavigation>;
