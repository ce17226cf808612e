/** The roles that the host is working on. They outlast Back and a reload, until they are saved or given up. */
import { signal } from "@preact/signals";
import { useDraft } from "../../../room/drafts";
import type { Definition } from "./definition";

/** Stands for the id of a role that has yet to be saved. */
export const NEW = "";

/** The id of the role that is open in the editor, if one is. */
export const editing = signal<string | null>(null);

export function useRoleDraft(id: string) {
  return useDraft<Definition | null>(`role/${id}`, null, "room");
}
