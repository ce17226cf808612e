import { type Glyph, Icon } from "../../parts/Icon";

/** The picture in the middle of the ring. */
export function Orb({ of, rising }: { of: Glyph; rising?: boolean }) {
  return (
    <span class={rising ? "orb rising" : "orb"}>
      <Icon of={of} />
    </span>
  );
}
