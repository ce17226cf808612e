import layers from "icon:lucide/layers";
import { pace } from "../../net/pace";
import { guides, rulebook } from "../../net/rulebook";
import { Button, OptionGroup } from "../../parts/controls";
import { Sheet } from "../../parts/Sheet";
import { t } from "../../text/words";
import { ApartChoice } from "../apart/Call";
import { activeBoard } from "../board";
import { useRoom } from "../context";
import { DialChoices } from "../DialChoices";
import { useFixedRoles } from "../fixedRoles";
import { SavedSetUps } from "../groupParts";
import { Balance } from "./Balance";

/** The host's choice of game, deck and options. */
export function Setup() {
  const fixedRoles = useFixedRoles();
  const { room, send, configure, openSheet, closeSheet } = useRoom();
  const { guide } = rulebook();
  const board = activeBoard();
  const { preset, deck } = room.options;
  async function chooseGame(rules: string) {
    const moderated = guides.value.some(({ id, takes_moderator }) => id === rules && takes_moderator);
    if (moderated || (await fixedRoles.mayErase())) await send({ type: "configure", rules });
  }
  const done = (
    <Button look="main" onClick={closeSheet}>
      {t("ui.done")}
    </Button>
  );
  return (
    <Sheet title={t("ui.setup.title")} foot={done} onClose={closeSheet}>
      {room.group && <SavedSetUps />}
      <OptionGroup
        legend={t("ui.setup.game")}
        help={t(`games.${room.rules}.pitch`)}
        values={guides.value.map(({ id }) => id)}
        chosen={room.rules}
        label={(rules) => t(`games.${rules}.name`)}
        onChoose={chooseGame}
      />
      {guide.presets.length > 0 && !board.SetupForm && (
        <div class="stack">
          <OptionGroup
            legend={t("ui.deck.title")}
            help={t(deck ? "ui.deck.own" : `presets.${preset}.pitch`)}
            values={guide.presets}
            chosen={deck ? null : preset}
            label={(id) => t(`presets.${id}.name`)}
            onChoose={(id) => configure({ preset: id, deck: null })}
          />
          <Balance blame="deck" />
          <Button icon={layers} onClick={() => openSheet("deck")}>
            {t("ui.deck.build")}
          </Button>
        </div>
      )}
      {board.SetupForm ? (
        <board.SetupForm />
      ) : (
        guide.dials.map((dial) => <DialChoices key={dial.option} dial={dial} />)
      )}
      {board.TableSetup && <board.TableSetup />}
      {room.members.some(({ bot }) => bot) && (
        <OptionGroup
          legend={t("ui.bots.strength")}
          help={t(`ui.bots.help.${room.bot_strength}`)}
          values={["gentle", "fair", "sharp"] as const}
          chosen={room.bot_strength}
          label={(strength) => t(`ui.bots.strengths.${strength}`)}
          onChoose={(strength) => send({ type: "set-bot-strength", strength })}
        />
      )}
      {!pace().longPhases && <ApartChoice />}
      {board.NarratorChoice && <board.NarratorChoice />}
    </Sheet>
  );
}
