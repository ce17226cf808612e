/** What a game can add to the forum board. The board is complete without any of it. */
import { type ComponentChildren, createContext, type FunctionComponent, h } from "preact";
import { useContext } from "preact/hooks";
import type { Glyph } from "../../parts/Icon";
import type { Fact } from "../../text/words";
import type { Choice, View } from "../../wire";

export interface Slots {
  /** Draws facts that the narrator announced together, in place of one sentence for each. */
  Announcements?: FunctionComponent<{ facts: Fact[] }>;
  /** Replaces the first page of the player's role tab. Its children are last night's results. */
  RolePage?: FunctionComponent<{ game: View; children: ComponentChildren }>;
  /** Something that everybody may see. It gets a page beside the player list, and most of the table screen. */
  PublicPage?: FunctionComponent<{ game: View }>;
  /** Drawn under the headline of the outcome. */
  Reveal?: FunctionComponent<{ game: View; onTable?: boolean }>;
  /** Stands for a player in the outcome, in place of their role's picture. */
  portrait?(game: View, seat: string): ComponentChildren;
  /** Added to a player's role and team in the moderator's roster. */
  seatDetail?(game: View, seat: string): string;
  /** By action: the form for a choice that would otherwise get the general picker. */
  choiceForms?: Record<string, FunctionComponent<{ game: View; choice: Choice }>>;
  /** By the name of a tab or of a night action. */
  icons?: Record<string, Glyph>;
}

const SlotsContext = createContext<Slots>({});
export const useSlots = () => useContext(SlotsContext);

export function withSlots<Props extends object>(slots: Slots, Screen: FunctionComponent<Props>) {
  return (props: Props) => h(SlotsContext.Provider, { value: slots }, h(Screen, props));
}
