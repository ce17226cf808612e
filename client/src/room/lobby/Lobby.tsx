import crown from "icon:lucide/crown";
import plus from "icon:lucide/plus";
import sliders from "icon:lucide/sliders-horizontal";
import phone from "icon:lucide/smartphone";
import { useRef } from "preact/hooks";
import { pace } from "../../net/pace";
import { rulebook } from "../../net/rulebook";
import { classes } from "../../parts/classes";
import { Button, StatusLine } from "../../parts/controls";
import { DeckPreview } from "../../parts/DeckPreview";
import { Icon } from "../../parts/Icon";
import { useSky } from "../../parts/Sky";
import { t, Words } from "../../text/words";
import type { MemberView } from "../../wire";
import { CallLink } from "../apart/Call";
import { activeBoard } from "../board";
import { useRoom } from "../context";
import { settingName } from "../DialChoices";
import { MemberFace } from "../FacePicker";
import { Absent } from "../groupParts";
import { HostRole } from "../HostRole";
import { Invite } from "../Invite";
import { ReadingBadge, StillReading, WhileWaiting } from "../learning/inLobby";
import { isWatching, useMemberStatus } from "../memberStatus";
import { PastGames } from "../PastGames";
import { PlanNotes, StartProblem } from "../PlanNotes";
import { Balance } from "./Balance";
import { useShrinkingToFit } from "./shrinkToFit";

export function Lobby() {
  const { room, me, isHost, isTable, hostName, send, configure, startGame, openSheet } = useRoom();
  const { guide } = rulebook();
  const players = room.members.filter(({ playing }) => playing);
  const { HousePicker, LobbySummary, TableSummary } = activeBoard();
  const waiting = room.members.filter(({ waiting }) => waiting);
  const moderators = room.members.filter(({ id }) => room.moderating && id === room.host);
  const watchers = room.members.filter((it) => isWatching(it) && !it.absent && !moderators.includes(it));
  const body = useRef<HTMLDivElement>(null);
  useSky("dusk");
  useShrinkingToFit(body, isTable);

  return (
    <main class="lobby">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="lobby-body" ref={body} tabIndex={0}>
        <Invite />
        <section class="lobby-people stack">
          {me && <WhileWaiting />}
          <CallLink />
          <h2 class="eyebrow ruled">
            {t(room.places ? "ui.sign-ups.places" : "ui.lobby.players", {
              count: players.length,
              places: room.places ?? 0,
            })}
          </h2>
          {HousePicker && <HousePicker />}
          <ul class={classes("people", players.length > 11 && "crowd")}>
            {players.map(
              (member) => !(HousePicker && member.house) && <Person key={member.id} member={member} />,
            )}
            {isHost && players.length < (room.places ?? guide.most) && (
              <li>
                <button type="button" class="add-bot" data-repeats onClick={() => send({ type: "add-bot" })}>
                  <span class="avatar">
                    <Icon of={plus} />
                  </span>
                  {t("ui.lobby.add-bot")}
                </button>
              </li>
            )}
            {isHost && (guide.shares_phones ? !room.apart : room.members.some(({ carrier }) => carrier)) && (
              <li>
                <button type="button" class="add-bot" onClick={() => openSheet("phones")}>
                  <span class="avatar">
                    <Icon of={phone} />
                  </span>
                  {t("ui.phones.tile")}
                </button>
              </li>
            )}
          </ul>
          {!isTable && <MemberList title={t("ui.part.moderator")} members={moderators} />}
          <MemberList title={t("ui.sign-ups.waiting")} members={waiting} />
          <MemberList title={t("ui.lobby.watchers", { count: watchers.length })} members={watchers} />
          {room.group && <Absent />}
        </section>
        <section class="lobby-game panel stack">
          <div class="spread">
            <h1>{t(`games.${guide.id}.name`)}</h1>
            {isHost && (
              <Button icon={sliders} onClick={() => openSheet("setup")}>
                {t("ui.setup.title")}
              </Button>
            )}
          </div>
          {LobbySummary ? <LobbySummary /> : <DeckPreview deck={room.plan.deck} />}
          {TableSummary && <TableSummary />}
          <PlanNotes plan={room.plan} />
          {isHost && room.plan.fairer && (
            <Button onClick={() => configure(room.plan.fairer ?? {})}>{t("ui.balance.even-out")}</Button>
          )}
          {!guide.presets.length && <Balance blame="size" />}
          {!LobbySummary && (
            <ul class="settings">
              {guide.dials.map(({ option }) => (
                <li key={option}>
                  {t("ui.lobby.setting", {
                    name: t(`options.${option}.name`),
                    value: settingName(option, room.options[option]),
                  })}
                </li>
              ))}
            </ul>
          )}
          <HostRole />
          <PastGames />
        </section>
      </div>
      <div class="foot">
        <StillReading />
        <StartProblem />
        {me?.waiting && <p class="hint">{t("ui.sign-ups.you-wait", { turn: waiting.indexOf(me) + 1 })}</p>}
        {me && isWatching(me) && !(isHost && room.moderating) && (
          <Button onClick={() => send({ type: "set-playing", playing: true })}>
            {t("ui.lobby.take-seat")}
          </Button>
        )}
        {isHost ? (
          <Button look="main" disabled={room.plan.problems.length > 0} onClick={startGame}>
            {t("ui.lobby.start")}
          </Button>
        ) : (
          <StatusLine>
            <Words of="ui.lobby.waiting" values={{ name: hostName }} />
          </StatusLine>
        )}
      </div>
    </main>
  );
}

function MemberList({ title, members }: { title: string; members: MemberView[] }) {
  if (!members.length) return null;
  return (
    <>
      <h2 class="eyebrow ruled">{title}</h2>
      <ul class="people crowd">
        {members.map((member) => (
          <Person key={member.id} member={member} />
        ))}
      </ul>
    </>
  );
}

function Person({ member }: { member: MemberView }) {
  const { room } = useRoom();
  const { away, statusText } = useMemberStatus(member);
  return (
    <li class={classes(away && pace().playersStay && "away")}>
      {member.id === room.host && <Icon of={crown} />}
      <MemberFace member={member} />
      <ReadingBadge member={member} />
      <bdi>{member.name}</bdi>
      <small>{statusText}</small>
      {member.wins > 0 && <small class="wins">{t("ui.score.wins", { count: member.wins })}</small>}
    </li>
  );
}
