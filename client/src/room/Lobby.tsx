import "./Lobby.css";
import crown from "icon:lucide/crown";
import plus from "icon:lucide/plus";
import sliders from "icon:lucide/sliders-horizontal";
import { useRef } from "preact/hooks";
import { book } from "../book";
import { Avatar } from "../parts/Avatar";
import { classes } from "../parts/classes";
import { Button, Receipt } from "../parts/controls";
import { DeckSpread } from "../parts/DeckSpread";
import { Icon } from "../parts/Icon";
import { useSky } from "../parts/Sky";
import { Say, t, Words } from "../text/words";
import type { MemberView } from "../wire";
import { Balance } from "./Balance";
import { useRoom } from "./context";
import { useShrinkingToFit } from "./fitting";
import { HostsPart } from "./HostsPart";
import { Invite } from "./Invite";
import { PastGames } from "./PastGames";
import { PlanRemarks, settingName } from "./Setup";

export function Lobby() {
  const { room, me, isHost, isTable, hostName, send, openSheet } = useRoom();
  const { guide } = book();
  const players = room.members.filter(({ playing }) => playing);
  const { Houses, Invitation } = book().board;
  const waiting = room.members.filter(({ waiting }) => waiting);
  const moderators = room.members.filter(({ id }) => room.moderating && id === room.host);
  const watchers = room.members.filter((it) => !it.playing && !it.waiting && !moderators.includes(it));
  const body = useRef<HTMLDivElement>(null);
  useSky("dusk");
  useShrinkingToFit(body, isTable);

  return (
    <main class="lobby">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="lobby-body" ref={body} tabIndex={0}>
        <Invite />
        <section class="lobby-people stack">
          <h2 class="eyebrow ruled">
            {t(room.places ? "ui.sign-ups.places" : "ui.lobby.players", {
              count: players.length,
              places: room.places ?? 0,
            })}
          </h2>
          {Houses && <Houses />}
          <ul class={classes("people", players.length > 11 && "crowd")}>
            {players.map(
              (member, order) =>
                !(Houses && member.house) && <Person key={member.id} member={member} order={order} />,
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
          </ul>
          {!isTable && <Bystanders title={t("ui.part.moderator")} members={moderators} />}
          <Bystanders title={t("ui.sign-ups.waiting")} members={waiting} />
          <Bystanders title={t("ui.lobby.watchers", { count: watchers.length })} members={watchers} />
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
          {Invitation ? <Invitation /> : <DeckSpread deck={room.plan.deck} />}
          <PlanRemarks plan={room.plan} />
          {guide.by_post && <Balance blame="size" />}
          {!Invitation && (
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
          <HostsPart />
          <PastGames />
        </section>
      </div>
      <div class="foot">
        <Obstacle />
        {me?.waiting && <p class="hint">{t("ui.sign-ups.you-wait", { turn: waiting.indexOf(me) + 1 })}</p>}
        {me && !me.playing && !me.waiting && !(isHost && room.moderating) && (
          <Button onClick={() => send({ type: "set-playing", playing: true })}>
            {t("ui.lobby.take-seat")}
          </Button>
        )}
        {isHost ? (
          <Button
            look="main"
            disabled={room.plan.problems.length > 0}
            onClick={() => send({ type: "start", after: room.games })}
          >
            {t("ui.lobby.start")}
          </Button>
        ) : (
          <Receipt>
            <Words of="ui.lobby.waiting" values={{ name: hostName }} />
          </Receipt>
        )}
      </div>
    </main>
  );
}

/** Why the cards can't be dealt, if they can't. */
export function Obstacle() {
  const { plan, deck_fit: fit } = useRoom().room;
  const [problem] = plan.problems;
  if (!problem) return null;
  return (
    <p class="hint" role="status">
      {fit && !fit.plan.problems.length && `${t("ui.deck.suits", { count: fit.players })} `}
      <Say fact={problem} table="refusals" />
    </p>
  );
}

function Bystanders({ title, members }: { title: string; members: MemberView[] }) {
  if (!members.length) return null;
  return (
    <>
      <h2 class="eyebrow ruled">{title}</h2>
      <ul class="people crowd">
        {members.map((member) => (
          <Person key={member.id} member={member} order={-1} />
        ))}
      </ul>
    </>
  );
}

/** A few words under a member's name. */
export function useStanding(member: MemberView) {
  const { room, you, presence } = useRoom();
  const away = !member.bot && !presence.online.includes(member.id);
  const words = [
    member.id === you && t("ui.member.you"),
    member.id === room.host && t("ui.member.host"),
    member.bot && t("ui.member.bot"),
    // In a game by post, being offline is the usual thing.
    away && !book().guide.by_post && t("ui.member.away"),
  ];
  return { away, standing: words.filter(Boolean).join(" · ") };
}

function Person({ member, order }: { member: MemberView; order: number }) {
  const { room } = useRoom();
  const { away, standing } = useStanding(member);
  return (
    <li class={classes(away && !book().guide.by_post && "away")}>
      {member.id === room.host && <Icon of={crown} />}
      <Avatar name={member.name} order={order} />
      <bdi>{member.name}</bdi>
      <small>{standing}</small>
      {member.wins > 0 && <small class="wins">{t("ui.score.wins", { count: member.wins })}</small>}
    </li>
  );
}
