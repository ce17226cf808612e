import bot from "icon:lucide/bot";
import more from "icon:lucide/ellipsis";
import { useState } from "preact/hooks";
import { rulebook } from "../../net/rulebook";
import { Avatar } from "../../parts/Avatar";
import { askToConfirm } from "../../parts/confirm";
import { Button, Field, IconButton, OptionGroup, Switch } from "../../parts/controls";
import { Sheet } from "../../parts/Sheet";
import { type Fact, FactText, t, Words } from "../../text/words";
import type { MemberView } from "../../wire";
import { useRoom } from "../context";
import { useDraft } from "../drafts";
import { KickButton } from "../seats/KickButton";
import { MoveSeat } from "../seats/MoveSeat";
import { carrierOf } from "./sharing";

/** Who has no phone, and whose they share. Here the host adds them, and a carrier gives them their own. */
export function PhonesSheet() {
  const { room, isHost, closeSheet } = useRoom();
  const [opened, open] = useState<string | null>(null);
  const passengers = room.members.filter(({ carrier }) => carrier);
  const done = (
    <Button look="main" onClick={closeSheet}>
      {t("ui.phones.done")}
    </Button>
  );
  return (
    <Sheet title={t("ui.phones.title")} foot={passengers.length > 0 && done} onClose={closeSheet}>
      <p class="fine">{t("ui.phones.how")}</p>
      {isHost && <NewPlayer />}
      {passengers.length > 0 && (
        <ul class="rows">
          {passengers.map((member) => (
            <Passenger
              key={member.id}
              member={member}
              open={opened === member.id}
              onToggle={() => open(opened === member.id ? null : member.id)}
            />
          ))}
        </ul>
      )}
    </Sheet>
  );
}

function NewPlayer() {
  const { send } = useRoom();
  const [name, setName] = useDraft("new-player", "", "room");
  const [refusal, setRefusal] = useState<Fact | null>(null);
  if (!rulebook().guide.shares_phones) return <FactText fact={["no-shared-phones"]} table="refusals" />;
  function add(event: Event) {
    event.preventDefault();
    if (!name.trim()) return;
    // The field is cleared at once, so that the next name can be typed while this one is on its way.
    setName("");
    (event.currentTarget as HTMLFormElement).querySelector("input")?.focus();
    send({ type: "add-player", name }, (reason) => {
      setRefusal(reason);
      setName((typed) => typed || name);
    });
  }
  return (
    <form class="new-player" onSubmit={add} onInput={() => setRefusal(null)}>
      <Field label={t("ui.phones.name")} value={name} onInput={setName} />
      <Button>{t("ui.phones.add")}</Button>
      {refusal && (
        <p class="alarm" role="alert">
          <FactText fact={refusal} table="refusals" />
        </p>
      )}
    </form>
  );
}

function Passenger({ member, open, onToggle }: { member: MemberView; open: boolean; onToggle(): void }) {
  const { room, game, you, isHost, send } = useRoom();
  const { id, name, face, seat } = member;
  const carrier = carrierOf(room, member);
  const dealt = Boolean(seat && !game?.ending);
  const owners = room.members.filter((it) => !it.bot && !it.carrier);
  async function move(to: string) {
    const question = {
      title: t("ui.phones.move"),
      text: <Words of="ui.phones.move-why" values={{ name }} />,
    };
    if (to !== member.carrier && (!dealt || (await askToConfirm(question))))
      await send({ type: "set-carrier", member: id, carrier: to });
  }
  return (
    <li>
      <div class="member">
        <Avatar face={face} name={name} />
        <p>
          <bdi>{name}</bdi>
          <small>{carrier ? t("ui.phones.uses", { name: carrier.name }) : t("ui.phones.uses-none")}</small>
        </p>
        {(isHost || member.carrier === you) && (
          <IconButton icon={more} label={t("ui.host.more", { name })} expanded={open} onClick={onToggle} />
        )}
      </div>
      {open && (
        <div class="member-tools">
          {member.carrier === you && <MoveSeat member={id} label={t("ui.phones.own")} />}
          {member.carrier === you && seat && room.stand_ins.includes(seat) && (
            <Switch
              icon={bot}
              label={t("ui.seat.stand-in")}
              on
              onChange={() => send({ type: "set-stand-in", seat, stand_in: false })}
            />
          )}
          {isHost && (owners.length > 1 || !carrier) && (
            <div class="seat-note carriers">
              <OptionGroup
                legend={t("ui.phones.whose")}
                values={owners.map((owner) => owner.id)}
                chosen={member.carrier}
                label={(owner) => <bdi>{owners.find((it) => it.id === owner)?.name}</bdi>}
                onChoose={move}
              />
            </div>
          )}
          {isHost && <KickButton member={member} />}
        </div>
      )}
    </li>
  );
}
