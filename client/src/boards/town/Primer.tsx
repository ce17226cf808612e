import gavel from "icon:game-icons/gavel";
import house from "icon:game-icons/house";
import laurel from "icon:game-icons/laurel-crown";
import moon from "icon:game-icons/night-sleep";
import sun from "icon:game-icons/sunrise";
import grave from "icon:game-icons/tombstone";
import howl from "icon:game-icons/wolf-howl";
import mask from "icon:lucide/venetian-mask";
import { TutorialSteps } from "../../parts/TutorialSteps";
import { t } from "../../text/words";
import { TownMap } from "./map/TownMap";

const STEPS = {
  move: house,
  night: moon,
  meet: howl,
  talk: sun,
  plays: mask,
  trial: gavel,
  dead: grave,
  win: laurel,
};
const EXAMPLE_HOUSES = [
  {},
  { bleeding: true },
  {},
  { accused: true },
  {},
  { dead: true, role: "seer" },
  {},
  { burning: true },
];

export function Primer() {
  const names = t("bots.names").split(" ");
  const plots = EXAMPLE_HOUSES.map((state, index) => {
    const name = names[index] ?? "";
    return { place: name, door: index + 1, name, label: name, ...state };
  });
  return (
    <>
      <div class="house-picker" inert>
        <TownMap timeOfDay="dusk" plots={plots} />
      </div>
      <TutorialSteps icons={STEPS} />
    </>
  );
}
