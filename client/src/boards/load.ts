/** The table of boards. Each board is a separate download. */
import { fetchRulebook } from "../net/rulebook";
import type { Board, Rules } from "../room/board";
import type { Guide, View } from "../wire";

const BOARDS: Record<string, () => Promise<{ board: Board }>> = {
  cards: () => import("./cards/cards"),
  circle: () => import("./circle/circle"),
  forum: () => import("./forum/forum"),
  manor: () => import("./manor/manor"),
  postal: () => import("./postal/postal"),
  town: () => import("./town/town"),
};

const loaded = new Map<string, Board>();

let styled: Promise<unknown> | undefined;

/** The page keeps a place for `boards.css` among its style sheets, since their order matters. */
function loadStyles(): Promise<unknown> {
  styled ??= new Promise((resolve, reject) => {
    const link = document.getElementById("board-styles") as HTMLLinkElement;
    link.onload = resolve;
    link.onerror = () => {
      styled = undefined;
      link.removeAttribute("href");
      reject(new Error("The boards' styles could not be fetched."));
    };
    link.href = link.dataset.href ?? "";
  });
  return styled;
}

export const canDraw = ({ board }: Guide): boolean => board in BOARDS;

/** Fetches a game's rulebook and its whole board. That happens before the deal, so no request gives a role away. */
export async function loadRules(id: string, options?: View["options"]): Promise<Rules> {
  const [rulebook] = await Promise.all([fetchRulebook(id, options), loadStyles()]);
  const name = rulebook.guide.board;
  const board = loaded.get(name) ?? (await BOARDS[name]?.())?.board;
  if (!board) throw new Error(`No screens draw the board ${name}.`);
  loaded.set(name, board);
  return { rulebook, board };
}
