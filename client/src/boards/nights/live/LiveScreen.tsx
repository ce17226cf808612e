import type { ComponentChildren } from "preact";
import { mark } from "../../../net/marks";
import { classes } from "../../../parts/classes";
import { StatusLine } from "../../../parts/controls";
import { DeckPreview } from "../../../parts/DeckPreview";
import { Screen } from "../../../parts/Screen";
import { HoldButton } from "../../../parts/secrets";
import { useNewScreen } from "../../../parts/taps";
import { useOtherChoices } from "../../../room/ChoicePicker";
import { Claims } from "../../../room/claims/Claims";
import { claimsToday } from "../../../room/claims/journal";
import { useRoom } from "../../../room/context";
import { EndPhaseButton } from "../../../room/EndPhase";
import { MainSlot } from "../../../room/phones/MainSlot";
import { SkipWaitButton, useWaitingOnBots } from "../../../room/practice";
import { kindOf } from "../../../room/prompts";
import { listedRoles } from "../../../room/roleLists";
import { BetButton } from "../../../room/table/Bets";
import { ClockTools } from "../../../room/table/ClockTools";
import { PointingControl } from "../../../room/table/Pointing";
import { useBack } from "../../../router";
import { FactText, t } from "../../../text/words";
import { ModeratorPanel } from "../ModeratorPanel";
import { News } from "../News";
import { announced, isModeratorText, unreadNews } from "../publicNews";
import { useModeratorAway } from "../Review";
import { isRemoved } from "../seats";
import { byPointing } from "./byPointing";
import { NewsBanner } from "./NewsBanner";
import type { LiveDisplay, PhaseContext } from "./phase";
import { withReadyButton } from "./readyButton";
import { SecretInfo } from "./SecretInfo";
import { maySeeAll, SeeAllButton, seesAll, WhoSeesAll } from "./SeeAll";
import { channelsNow, isUnderReview, viewerKindOf } from "./state";
import { RecentPosts } from "./Talk";
import { Tools, type VoteViews } from "./Tools";

/** With no more seats than this, a phone has a shorter stage. */
const FEW_SEATS = 10;

interface Props {
  context: PhaseContext;
  display: LiveDisplay;
  votes: VoteViews;
  class?: string;
  /** The stage. */
  children: ComponentChildren;
}

/** The one screen of a game under way, for a player, the dead, the moderator, a watcher or the table. */
export function LiveScreen({ context, display: own, votes, class: look, children }: Props) {
  const display = byPointing(context, withReadyButton(context, own));
  const { room, isTable, isHost, me } = useRoom();
  const { game } = context;
  const { sky, cue, serial } = game.phase;
  const viewer = viewerKindOf(game);
  const withClaims = sky === "day" && !display.news;
  const { hold, openPicker, secretPicker } = useOtherChoices(
    game,
    (choice) =>
      viewer === "moderator" ||
      display.actions?.includes(choice.action) ||
      (withClaims && kindOf(choice) === "claim"),
  );
  const { choosingPlay, picks, sent } = context.selection;
  const answered = Boolean(sky === "night" ? sent : context.answer);
  const skip = useWaitingOnBots(game, answered) &&
    !choosingPlay &&
    !picks.length &&
    !mark(game, "pointing") && <SkipWaitButton game={game} />;
  const reviewing = viewer === "moderator" && isUnderReview(game);
  const stuck = useModeratorAway(game) && isUnderReview(game) && isHost && (
    <EndPhaseButton game={game} look="plain" />
  );
  useNewScreen(choosingPlay);
  useBack(() => context.setSelection({}), Boolean(choosingPlay));

  // Nobody can tap the table screen, so it shows a moderator's text in full, beside the stage.
  const fresh = unreadNews(game, context.dismissed, display.dawn);
  const moderatorText = isTable && fresh.filter(isModeratorText).at(-1);
  const latest =
    !choosingPlay && fresh.filter((fact) => (isModeratorText(fact) ? !isTable : !display.news)).at(-1);
  const banner = latest && <NewsBanner context={context} fact={latest} />;
  const caption = banner || display.caption || <FactText fact={cue} table="cues" />;
  const channels = channelsNow(game).filter((channel) =>
    seesAll(game) ? mark(game, "public-channels").includes(channel) : channel !== "graveyard",
  );
  const typed =
    (room.apart || game.options.talk === "typed") && sky !== "night" && !display.news && channels.length > 0;
  // The day's news stays up until there are claims to read.
  const recap = !display.news && !display.side && (typed || !claimsToday(game).length);
  const side = reviewing ? (
    <ModeratorPanel game={game} />
  ) : (
    <>
      <div role="status">{display.news && <News facts={display.news} />}</div>
      {moderatorText && (
        <div class="full-text" style={{ "--breadth": Math.sqrt(moderatorText.join().length) }}>
          <News facts={[moderatorText]} />
        </div>
      )}
      {display.side}
      {typed && <RecentPosts key={`${serial} ${channels}`} channels={channels} />}
      {recap && <News class="where-roomy" facts={announced(game)} />}
      {withClaims && <Claims game={game} brief={Boolean(display.side) || typed} />}
      <WhoSeesAll game={game} />
      {sky === "night" && !moderatorText && (
        <div class="where-roomy">
          <DeckPreview deck={listedRoles(game)} />
        </div>
      )}
    </>
  );
  const nothingAtStake = display.news || display.actions?.includes("ready");
  const holdLabel = display.dawn ? "results" : sky === "night" && Boolean(context.prompt) && "task";
  const besideHoldButton = (main: ComponentChildren) => (
    <div class="pair">
      <HoldButton hold={hold} what={(viewer === "living" && holdLabel) || "known"} />
      <MainSlot done={mark(game, "pointing") || (viewer === "dead" && !display.asksTheDead)}>
        {stuck || skip || main}
      </MainSlot>
    </div>
  );
  const watching = me?.playing ? "ui.live.dealt-in-next" : "ui.live.watching";
  const whileDead = maySeeAll(game) ? (
    <SeeAllButton game={game} />
  ) : (
    <StatusLine>{t("ui.live.dead")}</StatusLine>
  );
  const entersVotes = isHost && viewer !== "living" && mark(game, "pointing");
  const footers = {
    living: besideHoldButton(display.main),
    dead: besideHoldButton(display.asksTheDead ? display.main : whileDead),
    moderator: !reviewing && !entersVotes && <EndPhaseButton game={game} look="plain" />,
    onlooker: stuck || (
      <MainSlot>
        <StatusLine>{t(isRemoved(game, game.seat) ? "ui.removed" : watching)}</StatusLine>
      </MainSlot>
    ),
  };
  const foot = (
    <>
      {openPicker}
      <Tools context={context} votes={votes}>
        {(viewer === "living" || display.asksTheDead) && display.tools}
        {!display.asksTheDead && <BetButton game={game} />}
      </Tools>
      {entersVotes && <PointingControl game={game} />}
      {footers[viewer]}
    </>
  );
  return (
    <Screen
      sky={display.sky ?? sky}
      class={classes(
        "live",
        look,
        viewer === "dead" && "dead-viewer",
        reviewing && "reviewing",
        game.players.length <= FEW_SEATS && "few-seats",
        display.news && "with-news",
      )}
      title={display.title}
      clock={game.clock}
      clockTools={<ClockTools game={game} warning={nothingAtStake ? undefined : t("ui.table.loses")} />}
      phase={serial}
      caption={<span role="status">{caption}</span>}
      side={side}
      foot={!isTable && foot}
      overlay={
        hold.shown ? (
          <SecretInfo game={game} dawn={display.dawn}>
            {viewer === "living" && display.secret}
            {secretPicker}
          </SecretInfo>
        ) : (
          display.overlay
        )
      }
    >
      {children}
    </Screen>
  );
}
