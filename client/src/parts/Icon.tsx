import type { Glyph } from "icon:*";
import { roleCard, rulebook } from "../net/rulebook";
import { classes } from "./classes";

export type { Glyph };

export function Icon({ of }: { of: Glyph }) {
  const box = `0 0 ${of.size} ${of.size}`;
  const drawing = { __html: of.body };
  return <svg class="icon" viewBox={box} aria-hidden="true" dangerouslySetInnerHTML={drawing} />;
}

/** One of the rulebook's icons, or else the character that a host chose for a role, such as an emoji. */
export function NamedIcon({ of: name }: { of: string }) {
  const glyph = rulebook().glyphs[name];
  if (glyph) return <Icon of={glyph} />;
  return name ? (
    <svg class="icon sign" viewBox="0 0 24 24" aria-hidden="true">
      <text x="12" y="19">
        {name}
      </text>
    </svg>
  ) : null;
}

export const RoleIcon = ({ of }: { of: string }) => <NamedIcon of={roleCard(of)?.icon ?? ""} />;

/** An icon in a round chip, like a role's. */
export function IconToken({ of, class: look }: { of: Glyph; class?: string }) {
  return (
    <span class={classes("token", look)}>
      <Icon of={of} />
    </span>
  );
}
