import moon from "icon:game-icons/moon";
import type { ComponentChildren } from "preact";
import { roleCard } from "../net/rulebook";
import { longestWord } from "../text/names";
import { roleName, t } from "../text/words";
import { classes } from "./classes";
import { Icon, RoleIcon } from "./Icon";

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
  const team = roleCard(role)?.team;
  const name = roleName(role);
  return (
    <span class={classes("card face", full && "full")} data-team={secret ? undefined : team}>
      <span class="card-art">
        <RoleIcon of={role} />
      </span>
      <span class="card-name" style={{ "--letters": longestWord(name) }}>
        {name}
      </span>
      {full && (
        <span class="card-text">
          <span class="card-team">{t(`teams.${team}.name`)}</span>
          <span>{t(`roles.${role}.power`)}</span>
          <span class="card-wins">{t(`roles.${role}.wins`)}</span>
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
