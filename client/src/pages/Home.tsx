import howl from "icon:game-icons/wolf-howl";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { api, isRefusal } from "../net/api";
import { guides } from "../net/rulebook";
import { hostKey, server } from "../net/server";
import { readSetUpLink, SHARED_SET_UP } from "../net/setUpLinks";
import { keepTicket, tickets } from "../net/tickets";
import { Button, Field, Link } from "../parts/controls";
import { Icon } from "../parts/Icon";
import { LanguageChoice } from "../parts/LanguageChoice";
import { onDemand } from "../parts/onDemand";
import { Sheet } from "../parts/Sheet";
import { useSky } from "../parts/Sky";
import { openingOptions } from "../room/lobby/openingOptions";
import { address, go, redirect } from "../router";
import { t } from "../text/words";
import { GameChoice, offerName, type RoomRequest } from "./GameChoice";
import { NameForm } from "./NameForm";

const CODE_LENGTH = 4;
const ROOMS_OFFERED = 2;
const YourRooms = onDemand("groups", async () => (await import("./YourRooms")).YourRooms);

export function Home() {
  const linked = guides.value.find(({ id }) => id === address.value.searchParams.get("game"));
  const [request, setRequest] = useState<RoomRequest | undefined>(linked && { guide: linked, linked: true });
  useSky("dusk");
  useEffect(() => scrollTo(0, 0), []);
  useLinkedHostKey();

  return (
    <main class="page home">
      <LanguageChoice />
      <div class="hero">
        <div class="full-moon">
          <Icon of={howl} />
        </div>
        <h1 class="wordmark">{t("ui.product")}</h1>
        <p class="caption">{t("ui.home.tagline")}</p>
      </div>
      <div class="home-actions">
        {tickets.value.length > 0 && (
          <YourRooms>
            {tickets.value.slice(0, ROOMS_OFFERED).map(({ room, code }) => (
              <Link key={room} to={`/room/${room}`} class="button resume">
                {t("ui.home.resume", { code })}
              </Link>
            ))}
          </YourRooms>
        )}
        <CodeForm />
        <section class="stack">
          <h2 class="eyebrow ruled">{t("ui.home.host")}</h2>
          {server.value.needs_host_key && !hostKey.value ? (
            <p class="fine">{t("ui.home.guests-only")}</p>
          ) : (
            <GameChoice onChoose={setRequest} />
          )}
        </section>
        <nav class="links">
          <Link to="/how-to-play">{t("ui.how.title")}</Link>
          <Link to="/credits">{t("ui.credits.title")}</Link>
        </nav>
      </div>
      {request && <NewRoom {...request} onClose={() => setRequest(undefined)} />}
    </main>
  );
}

/** Keeps the key from the terminal's link, and takes it out of the address so that nobody shares it. */
function useLinkedHostKey(): void {
  const key = /^#host=(\w{1,100})/.exec(address.value.hash)?.[1];
  useLayoutEffect(() => {
    if (!key) return;
    hostKey.value = key;
    redirect("/");
  }, [key]);
}

export function CodeForm() {
  const [code, setCode] = useState("");
  const join = (event: Event) => {
    event.preventDefault();
    go(`/${code}`);
  };
  return (
    <form class="code-form" onSubmit={join}>
      <Field label={t("ui.home.code")} letters={CODE_LENGTH} value={code} onInput={setCode} />
      <Button look="main" disabled={!/^[A-Z]{4}$/.test(code)}>
        {t("ui.door.join")}
      </Button>
    </form>
  );
}

function NewRoom({ guide, evening, apart, withBots, linked, onClose }: RoomRequest & { onClose(): void }) {
  const rules = guide.id;
  const deck = linked && address.value.searchParams.get("deck");
  const setUp = linked && location.hash.startsWith(SHARED_SET_UP);
  // The password is asked for only once the server has said that it wants one.
  const [password, setPassword] = useState<string | null>(null);
  async function create(name: string) {
    const shared = setUp ? await readSetUpLink(rules, location.hash) : null;
    const ticket = await api.create(name, rules, password ?? "").catch((error) => {
      if (isRefusal(error, "server-password")) setPassword(password ?? "");
      throw error;
    });
    keepTicket(ticket);
    const query = withBots ? "?bots" : deck ? `?${new URLSearchParams({ deck })}` : "";
    const remote = apart && !withBots;
    const options = shared ?? { ...evening?.options, ...(remote && evening?.apart) };
    openingOptions.value =
      remote || Object.keys(options).length ? { room: ticket.room, options, apart: remote } : null;
    go(`/${ticket.code}${query}`);
  }
  return (
    <Sheet title={offerName({ guide, evening })} onClose={onClose}>
      <p>
        {withBots
          ? t("ui.practice.about", { count: guide.practice.players - 1 })
          : deck
            ? t("ui.home.shared-deck", { count: deck.split(",").length })
            : t(setUp ? "ui.home.shared-set-up" : apart ? "ui.home.apart-note" : "ui.home.new-room")}
      </p>
      <NameForm action={t(withBots ? "ui.practice.start" : "ui.home.create")} submit={create}>
        {password !== null && (
          <Field secret label={t("ui.home.password")} value={password} onInput={setPassword} />
        )}
      </NameForm>
      {withBots && (
        <Link to={`/how-to-play?game=${rules}`} class="button quiet">
          {t("ui.how.title")}
        </Link>
      )}
    </Sheet>
  );
}
