import type { Glyph } from "icon:*";
import { roleCard, rulebook } from "../net/rulebook";
import { classes } from "./classes";

export type { Glyph };

export function Icon({ of }: { of: Glyph }) {
  const box = `0 0 ${of.size} ${of.size}`;
  const drawing = { __html: of.body };
  return <svg class="icon" viewBox={box} aria-hidden="true" dangerouslySetInnerHTML={drawing} />;
}

export function RoleIcon({ of }: { of: string }) {
  const glyph = rulebook().glyphs[roleCard(of)?.icon ?? ""];
  return glyph ? <Icon of={glyph} /> : null;
}

/** An icon in a round chip, like a role's. */
export function IconToken({ of, class: look }: { of: Glyph; class?: string }) {
  return (
    <span class={classes("token", look)}>
      <Icon of={of} />
    </span>
  );
}
