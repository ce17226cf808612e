import type { ComponentChildren } from "preact";
import { SeatAvatar } from "../../parts/Avatar";
import type { View } from "../../wire";

interface Props {
  game: View;
  seat: string | null;
  /** The author's name at the time. */
  name: string;
  /** The line under the name. Any that is empty is left out. */
  details: (string | false | null)[];
  /** The buttons at its end. */
  children?: ComponentChildren;
}

export function PostHeader({ game, seat, name, details, children }: Props) {
  return (
    <header>
      <SeatAvatar game={game} seat={seat} name={name} />
      <p>
        <bdi class="name">{name}</bdi>
        <small>{details.filter(Boolean).join(" · ")}</small>
      </p>
      {children}
    </header>
  );
}
