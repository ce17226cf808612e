import { useRoom } from "../../../room/context";
import { FactText, t } from "../../../text/words";
import type { Fault } from "../../../wire";
import { latest, unanswered } from "./form";

export function Faults({ faults }: { faults: Fault[] }) {
  return (
    <ul class="faults alarm">
      {faults.map(({ place, reason }) => (
        <li key={[place, reason].join()}>
          {place.length > 0 && <code>{place.join(".")}:</code>} <FactText fact={reason} table="refusals" />
        </li>
      ))}
    </ul>
  );
}

/** What is wrong with the set-up, or not yet saved. */
export function FormStatus() {
  const { connected } = useRoom();
  return (
    <div class="set-up-faults" role="status">
      {unanswered.value > 0 && !connected && <p>{t("ui.set-up.waiting")}</p>}
      <Faults faults={latest.value?.setUp.faults ?? []} />
    </div>
  );
}
