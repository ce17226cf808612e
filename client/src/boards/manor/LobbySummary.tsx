/** What the lobby says of Manor: its place, times and rules, and what a player can do before the deal. */
import { nameIn, t } from "../../text/words";
import { PlayerTools, Times } from "../forum/setup/PostSummary";
import { HouseRules } from "../nights/setup/HouseRules";
import { CardFan } from "./Cards";

export function LobbySummary() {
  return (
    <div class="invitation">
      <CardFan />
      <p class="invitation-text">
        {t("ui.invitation.summons", { narrator: nameIn("theme", "narrator") })}
        <bdi>{nameIn("theme", "place")}</bdi>
      </p>
      <Times />
      <HouseRules />
      <PlayerTools />
    </div>
  );
}
