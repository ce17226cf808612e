/** Folds events into a view, as `engine/view.py` does. */
import type { Update, View } from "../wire";

type GameEvent = NonNullable<Update["events"]>[number];

export function blankView(seat: string | null): View {
  return {
    rules: "",
    players: [],
    options: {},
    moderated: false,
    wording: {},
    phase: { serial: 0, name: "", sky: "dusk", cue: [], quiet: false, day: 1, step: 1, steps: 1 },
    clock: null,
    prompts: {},
    answers: {},
    marks: {},
    story: [],
    ending: null,
    roles: {},
    seat,
    journal: [],
    handovers: [],
  };
}

function withEntry<T>(table: Record<string, T>, key: string, value: T | null): Record<string, T> {
  const { [key]: _, ...others } = table;
  return value === null ? others : { ...table, [key]: value };
}

function handOver(view: View, seat: string, leaver: string): View {
  const substitute = view.players.find((player) => player.seat === seat)?.name ?? "";
  const votes = Object.keys(view.marks.history ?? {}).length;
  const handover = { seat, leaver, substitute, day: view.phase.day, told: view.journal.length, votes };
  return { ...view, handovers: [...view.handovers, handover] };
}

/** An event of a type that this client doesn't know changes nothing. */
export function fold(view: View, event: GameEvent): View {
  switch (event.type) {
    case "marked": {
      const places = withEntry(view.marks[event.mark] ?? {}, event.place, event.value);
      const marked = { ...view, marks: { ...view.marks, [event.mark]: places } };
      return event.mark === "replaced" && event.value
        ? handOver(marked, event.place, `${event.value}`)
        : marked;
    }
    case "answered":
      return { ...view, answers: withEntry(view.answers, event.seat, event.answer) };
    case "asked":
      return { ...view, prompts: withEntry(view.prompts, event.seat, event.prompt) };
    case "told":
      return { ...view, journal: [...view.journal, event] };
    case "noted":
      return { ...view, story: [...view.story, event.scene] };
    case "opened":
      return { ...view, phase: event.phase, clock: event.clock, prompts: {}, answers: {} };
    case "timed":
      return { ...view, clock: event.clock };
    case "began": {
      const { type: _, ...beginning } = event;
      return { ...view, ...beginning };
    }
    case "defined": {
      const news = event.roles.filter(({ id, definition }) => definition || !Object.hasOwn(view.roles, id));
      const roles = { ...view.roles, ...Object.fromEntries(news.map((role) => [role.id, role])) };
      return { ...view, roles, wording: { ...view.wording, ...event.wording } };
    }
    case "renamed": {
      const { player } = event;
      return { ...view, players: view.players.map((old) => (old.seat === player.seat ? player : old)) };
    }
    case "ended":
      return { ...view, ending: event.ending, clock: null, prompts: {}, answers: {} };
    default:
      return view;
  }
}
