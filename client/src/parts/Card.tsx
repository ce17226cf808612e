import moon from "icon:game-icons/moon";
import type { ComponentChildren } from "preact";
import { type CardText, cardText } from "../net/cards";
import { roleCard } from "../net/rulebook";
import { longestWord } from "../text/names";
import { roleName, t } from "../text/words";
import { classes } from "./classes";
import { Icon, NamedIcon, RoleIcon } from "./Icon";

export function CardBack({ children }: { children?: ComponentChildren }) {
  return (
    <span class="card back">
      <span class="card-art">{children ?? <Icon of={moon} />}</span>
    </span>
  );
}

interface FaceProps {
  of: string;
  /** A secret card has no team colour, so that every phone glows alike. */
  secret?: boolean;
  /** Adds the role's team, its power and how it wins. */
  full?: boolean;
}

export function CardFace({ of: role, secret, full }: FaceProps) {
  const { team, icon = "" } = roleCard(role) ?? {};
  const text = full ? { ...cardText(role), team: t(`teams.${team}.name`) } : undefined;
  return <DrawnCard name={roleName(role)} icon={icon} team={secret ? undefined : team} text={text} />;
}

/** More letters than this don't fit under a picture of full size. */
const WORDY = 215;

interface DrawnProps {
  name: string;
  icon: string;
  /** The team whose colour it has. */
  team?: string;
  text?: CardText & { team: string };
}

export function DrawnCard({ name, icon, team, text }: DrawnProps) {
  const length = text
    ? (text.power + text.wins).length + ((text.flavour && text.flavour.length + 30) || 0)
    : 0;
  return (
    <span class={classes("card face", text && "full", length > WORDY && "wordy")} data-team={team}>
      <span class="card-art">
        <NamedIcon of={icon} />
      </span>
      <span class="card-name" style={{ "--letters": Math.max(longestWord(name), name.length / 2.2) }}>
        {name}
      </span>
      {text && (
        <span class="card-text" style={{ "--crowding": Math.sqrt(length) }}>
          <span class="card-team">{text.team}</span>
          {text.flavour && (
            <span class="flavour" dir="auto">
              {text.flavour}
            </span>
          )}
          <span>{text.power}</span>
          <span class="card-wins">{text.wins}</span>
        </span>
      )}
    </span>
  );
}

/** A role as a round chip, in its team's colour. */
export function RoleToken({ of: role }: { of: string }) {
  return (
    <span class="token" data-team={roleCard(role)?.team}>
      <RoleIcon of={role} />
    </span>
  );
}
