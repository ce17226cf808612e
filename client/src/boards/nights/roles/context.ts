/** The host's set-up in a game whose roles a host can write. */
import { useLayoutEffect } from "preact/hooks";
import { secretCards } from "../../../net/rulebook";
import { secretWords } from "../../../text/words";
import type { RoleForm, SetUp } from "../../../wire";
import { type FormProps, useSetUp } from "../setup/form";
import type { RoleOptions } from "./definition";

export interface RoleSetUp extends FormProps<RoleOptions> {
  setUp: SetUp;
  form: RoleForm;
  /** The role lists as they stand: the host's own, or else the preset's. */
  lists: string[][];
}

let readers = 0;

export function useRoleSetUp(): RoleSetUp | null {
  const read = useSetUp<RoleOptions>();
  const plan = read?.setUp.fit?.plan;
  // The room tells nobody of a closed set-up's roles, so its moderator's screens take them from here.
  const show = () => {
    if (!read?.options.closed && !secretCards.peek().length) return;
    secretCards.value = read?.options.closed ? (plan?.roles ?? []) : [];
    secretWords.value = read?.options.closed ? read.setUp.wording : {};
  };
  useLayoutEffect(show, [plan, read?.options.closed]);
  useLayoutEffect(() => {
    readers++;
    return () => {
      if (--readers) return;
      secretCards.value = [];
      secretWords.value = {};
    };
  }, []);
  if (!read?.setUp.form || !plan) return null;
  const { variants, deck } = read.options;
  const lists = variants ?? (deck ? [deck] : plan.variants.length ? plan.variants : [plan.deck]);
  return { ...read, form: read.setUp.form, lists };
}
