import { useState } from "preact/hooks";
import type { PostRef } from "../../wire";

/** A thread at one of its posts or, with no number, where the reader left off. */
export type Place = Pick<PostRef, "channel"> & Partial<PostRef>;

export const NO_QUERY: { words: string; author: string | null } = { words: "", author: null };
export type Query = typeof NO_QUERY;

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
      if (author) setQuery({ words: "", author });
      setSearching(true);
    },
    closeSearch: () => setSearching(false),
  };
}

export type Navigation = ReturnType<typeof useNavigation>;
