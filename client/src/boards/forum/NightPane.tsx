/** The night's order. It is drawn from the prompt alone, so it looks the same for all who are asked the same. */
import footprint from "icon:game-icons/footprint";
import bed from "icon:game-icons/night-sleep";
import { useEffect } from "preact/hooks";
import { mark, marks } from "../../net/marks";
import { Button, StatusLine } from "../../parts/controls";
import { Icon } from "../../parts/Icon";
import { useDraft } from "../../room/drafts";
import { kindOf, togglePick, usePrompt } from "../../room/prompts";
import { useSecretMove } from "../../room/secretMove";
import { FactText, hasText, nameIn, t, Words } from "../../text/words";
import type { Choice, View } from "../../wire";
import { AwaitingModerator } from "../nights/Review";
import { MODERATOR } from "../nights/seats";
import { secretsOf } from "../nights/secrets";
import { acceptedOrder, mayAct, mergeChoices, sortChoices } from "./choices";
import { usePick } from "./drafts";
import { OtherChoices } from "./OtherChoices";
import { Pane } from "./Pane";
import { PlayerPicker } from "./PlayerPicker";
import { PrivacyCover } from "./PrivacyCover";
import { useSlots } from "./slots";
import { VoteHistory } from "./VoteHistory";

export function NightPane({ game }: { game: View }) {
  const { prompt } = usePrompt(game);
  if (game.seat === MODERATOR || !(prompt || mayAct(game))) return <Idle game={game} />;
  return (
    <PrivacyCover tab="act">
      <Order game={game} />
    </PrivacyCover>
  );
}

function Idle({ game }: { game: View }) {
  const closed = game.phase.name === "resolution";
  const words = t(closed ? "ui.night.closed" : "ui.night.idle");
  return (
    <Pane>
      <div class="night-idle">
        <Icon of={bed} />
        <p class="caption">{closed && game.seat !== MODERATOR ? <AwaitingModerator game={game} /> : words}</p>
      </div>
      <VoteHistory game={game} />
    </Pane>
  );
}

function Order({ game }: { game: View }) {
  const { prompt, answer } = usePrompt(game);
  const { icons, choiceForms } = useSlots();
  const { send, problem } = useSecretMove(game);
  const { serial } = game.phase;
  const [, setSeenIn] = useDraft("night-seen", 0);
  const [orderedIn, setOrderedIn] = useDraft("night-ordered", 0);
  useEffect(() => {
    setSeenIn(serial);
    if (answer) setOrderedIn(serial);
  }, [serial, Boolean(answer)]);

  const { orders, others } = sortChoices(game);
  const standing = answer ? [answer.action, ...answer.targets] : [];
  const [picked, pick] = usePick(game, standing);
  const [action = "", ...targets] = picked ?? standing;
  const offered = orders.filter((it) => it.action === action);
  const choice = mergeChoices(offered);
  const ready = acceptedOrder(offered, targets);
  const actions = [...new Map(orders.map((it) => [it.action, it])).values()];
  const verb = (it = "") => orders.find(({ action }) => action === it)?.verb || nameIn("actions", it);
  const worded = ([action, ...targets]: string[]) => [verb(action), ...targets];
  const toldNow = secretsOf(game).filter(
    ({ day, phase }) => day === game.phase.day && phase === game.phase.name,
  );
  if (!prompt) return <Idle game={game} />;

  const foot =
    answer && !picked ? (
      <StatusLine done>
        <Words of="ui.night.receipt" values={worded(standing)} />
      </StatusLine>
    ) : (
      <>
        {problem && (
          <p class="alarm aside-note" role="alert">
            <FactText fact={problem} table="refusals" />
          </p>
        )}
        {answer && (
          <p class="aside-note fine">
            <Words of="ui.night.until-confirmed" values={worded(standing)} />
          </p>
        )}
        <Button look="main" disabled={!ready} onClick={() => send([action, ready ?? []])}>
          {ready ? (
            <Words of="ui.night.confirm" values={worded([action, ...ready])} />
          ) : (
            t(`ui.night.${!choice ? "what" : choice.min === 2 ? "pick-two" : "whom"}`)
          )}
        </Button>
      </>
    );
  return (
    <Pane foot={orders.length > 0 && foot}>
      {toldNow.map(({ fact }) => (
        <p key={fact.join()} class="hint">
          <FactText fact={fact} />
        </p>
      ))}
      {prompt.choices.some((it) => !choiceForms?.[it.action]) && (
        <p class="aside-note caption">
          <FactText fact={prompt.task} table="tasks" />
        </p>
      )}
      {orders.length > 0 && (
        <>
          {!answer && orderedIn === serial && <p class="hint">{t("ui.night.lapsed")}</p>}
          <PackOrders game={game} />
          <div class={icons ? "offers action-picker" : "offers action-picker worded"}>
            {actions.map((it) => (
              <button
                key={it.action}
                type="button"
                aria-pressed={it.action === action}
                onClick={() =>
                  pick([it.action, ...(it.options.length === 1 && it.min === 1 ? it.options : [])])
                }
              >
                <Icon of={icons?.[it.action] ?? (kindOf(it) === "pass" ? bed : footprint)} />
                <bdi>{verb(it.action)}</bdi>
              </button>
            ))}
          </div>
        </>
      )}
      {hasText(`ui.night.help.${action}`) && <p class="aside-note fine">{t(`ui.night.help.${action}`)}</p>}
      {choice && <Targets {...{ game, choice, targets }} onChange={(next) => pick([action, ...next])} />}
      <OtherChoices game={game} choices={others} secret />
      <VoteHistory game={game} />
    </Pane>
  );
}

function PackOrders({ game }: { game: View }) {
  if (mark(game, "team", game.seat) !== "wolves" || mark(game, "allies", game.seat).length < 2) return null;
  const orders = Object.entries(marks(game, "order")).filter(([seat]) => seat !== game.seat);
  return (
    <section class="panel">
      <h2 class="eyebrow">{t("ui.night.pack")}</h2>
      {orders.length === 0 && <p class="fine">{t("ui.night.pack-idle")}</p>}
      {orders.map(([seat, order = []]) => (
        <p key={seat}>
          <Words of="ui.night.pack-order" values={[seat, ...order]} />
        </p>
      ))}
    </section>
  );
}

interface TargetsProps {
  game: View;
  choice: Choice;
  targets: string[];
  onChange(targets: string[]): void;
}

/** The second list appears below the first, where it could be missed. */
const bringToTop = (heading: HTMLElement | null) => heading?.scrollIntoView({ block: "start" });

function Targets({ game, choice: { options, max, then }, targets, onChange }: TargetsProps) {
  const [first, last] = [targets.slice(0, max), targets.slice(max)];
  const pickFirst = (seat: string) => onChange(max > 1 ? togglePick(first, seat, max) : [seat]);
  return (
    <>
      {max > 0 && <PlayerPicker game={game} options={options} chosen={first} onChoose={pickFirst} />}
      {then.length > 0 && first.length === max && (
        <>
          <h2 class="eyebrow ruled" key={first.join()} ref={bringToTop}>
            {t("ui.choice.then")}
          </h2>
          <PlayerPicker
            game={game}
            options={then}
            chosen={last}
            onChoose={(it) => onChange([...first, it])}
          />
        </>
      )}
    </>
  );
}
