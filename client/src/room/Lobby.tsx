import "./Lobby.css";
import crown from "icon:lucide/crown";
import plus from "icon:lucide/plus";
import sliders from "icon:lucide/sliders-horizontal";
import { book } from "../book";
import { Avatar } from "../parts/Avatar";
import { classes } from "../parts/classes";
import { Button, Receipt } from "../parts/controls";
import { DeckSpread } from "../parts/DeckSpread";
import { Icon } from "../parts/Icon";
import { useSky } from "../parts/Sky";
import { Say, t, Words } from "../text/words";
import type { MemberView } from "../wire";
import { useRoom } from "./context";
import { HostsPart } from "./HostsPart";
import { Invite } from "./Invite";
import { PlanRemarks, settingName } from "./Setup";

export function Lobby() {
  const { room, me, isHost, hostName, send, openSheet } = useRoom();
  const { guide } = book();
  const players = room.members.filter(({ playing }) => playing);
  const watchers = room.members.filter(({ playing }) => !playing);
  const [problem] = room.plan.problems;
  useSky("dusk");

  return (
    <main class="lobby">
      <div class="lobby-body">
        <Invite />
        <section class="lobby-people stack">
          <h2 class="eyebrow ruled">{t("ui.lobby.players", { count: players.length })}</h2>
          <ul class={classes("people", players.length > 11 && "crowd")}>
            {players.map((member, order) => (
              <Person key={member.id} member={member} order={order} />
            ))}
            {isHost && players.length < guide.most && (
              <li>
                <button type="button" class="add-bot" onClick={() => send({ type: "add-bot" })}>
                  <span class="avatar">
                    <Icon of={plus} />
                  </span>
                  {t("ui.lobby.add-bot")}
                </button>
              </li>
            )}
          </ul>
          {watchers.length > 0 && (
            <>
              <h2 class="eyebrow ruled">{t("ui.lobby.watchers", { count: watchers.length })}</h2>
              <ul class="people crowd">
                {watchers.map((member) => (
                  <Person key={member.id} member={member} order={-1} />
                ))}
              </ul>
            </>
          )}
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
          <DeckSpread deck={room.plan.deck} />
          <PlanRemarks plan={room.plan} />
          <p class="fine">
            {guide.dials
              .map(({ option }) =>
                t("ui.lobby.setting", {
                  name: t(`options.${option}.name`),
                  value: settingName(option, room.options[option]),
                }),
              )
              .join(" · ")}
          </p>
          <HostsPart />
        </section>
      </div>
      <div class="foot">
        {problem && (
          <p class="hint" role="status">
            <Say fact={problem} table="refusals" />
          </p>
        )}
        {me && !me.playing && !me.waiting && !(isHost && room.moderating) && (
          <Button onClick={() => send({ type: "set-playing", playing: true })}>
            {t("ui.lobby.take-seat")}
          </Button>
        )}
        {isHost ? (
          <Button
            look="main"
            disabled={Boolean(problem)}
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

/** A few words under a member's name. */
export function useStanding(member: MemberView) {
  const { room, you, presence } = useRoom();
  const away = !member.bot && !presence.online.includes(member.id);
  const words = [
    member.id === you && t("ui.member.you"),
    member.id === room.host && t("ui.member.host"),
    member.bot && t("ui.member.bot"),
    away && t("ui.member.away"),
  ];
  return { away, standing: words.filter(Boolean).join(" · ") };
}

function Person({ member, order }: { member: MemberView; order: number }) {
  const { room } = useRoom();
  const { away, standing } = useStanding(member);
  return (
    <li class={classes(away && "away")}>
      {member.id === room.host && <Icon of={crown} />}
      <Avatar name={member.name} order={order} />
      <bdi>{member.name}</bdi>
      <small>{standing}</small>
      {member.wins > 0 && <small class="wins">{t("ui.score.wins", { count: member.wins })}</small>}
    </li>
  );
}
