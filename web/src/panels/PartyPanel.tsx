import { setDraft, startTyping, useDraft } from "../input/draft";
import { useGame, useIsPlayer, useView } from "../state/game";
import { Icon } from "../ui/Icon";
import { Meter } from "../ui/Meter";
import { Section } from "../ui/Section";
import { counted } from "../ui/words";

function startSaying() {
  setDraft(`say ${useDraft.getState().text.replace(/^say /, "")}`);
  startTyping();
}

/** The followed hero's companions. Nothing, for a lone hero. */
export function PartyPanel() {
  const [party, hero, rooms] = [useView("party"), useView("hero"), useView("map")];
  const online = useGame(({ presence }) => presence?.online);
  const isPlayer = useIsPlayer();
  if (party.length < 2) return null;
  const say = isPlayer && (
    <button onClick={startSaying} className="button quiet">
      <Icon name="talk" /> Say
    </button>
  );
  return (
    <Section title="Party" aside={say}>
      <ul className="flex flex-col gap-2.5 px-1">
        {party
          .filter(({ id }) => id !== hero.id)
          .map(({ id, name, hp, max_hp, level, room_id, class: calling }) => {
            const here = online?.includes(id);
            return (
              <li key={id} className="flex flex-col gap-1">
                <div className="flex items-center gap-2">
                  {online && (
                    <span aria-hidden className={`size-2 shrink-0 ${here ? "bg-accent" : "bg-rule"}`} />
                  )}
                  <bdi className="min-w-0">{name}</bdi>
                  {online && (
                    <span className={here ? "sr-only" : "shrink-0 text-dim"}>{here ? "online" : "away"}</span>
                  )}
                  {hp <= 0 && <span className="shrink-0 text-wound">fallen</span>}
                  <span className="flex-1 truncate py-0.5 text-right text-dim">
                    {rooms.find((room) => room.id === room_id)?.name}
                  </span>
                </div>
                <div className="flex items-center gap-2 text-dim">
                  <span className="shrink-0">
                    Lv {level} {calling}
                  </span>
                  <Meter label={`Hit points of ${name}`} value={hp} max={max_hp} className="h-2 flex-1" />
                  <span aria-hidden className="shrink-0">
                    {hp}/{max_hp}
                  </span>
                </div>
              </li>
            );
          })}
      </ul>
      {party.some(({ hp }) => hp <= 0) && (
        <p className="note px-1">{counted(hero.revives, "revival")} left.</p>
      )}
    </Section>
  );
}
