import { useCallback, useState } from "react";
import { api } from "../net/api";
import { useKeptFresh, useTask } from "../net/requests";
import { useGame, useView } from "../state/game";
import type { Pass } from "../state/passes";
import { useFounding } from "../start/founding";
import { Confirm } from "../ui/Confirm";
import { Field } from "../ui/Field";
import { Problem } from "../ui/Problem";
import { Section } from "../ui/Section";
import { when } from "../ui/words";

export function NamedSaves({ pass }: { pass: Pass }) {
  const suggestion = `${useView("room").name}, turn ${useView("turn")}`;
  const isHost = useGame((store) => store.hostId) === useView("hero").id;
  const [name, setName] = useState("");
  const title = useView("title");
  const loading = useFounding();
  const saves = useKeptFresh(useCallback(() => api.saves(pass), [pass]));
  const { run, error } = useTask();

  const save = async () => {
    await api.save(pass, { name: name.trim() || suggestion });
    setName("");
    saves.refresh();
  };

  return (
    <Section title="Named saves">
      <form
        onSubmit={(event) => {
          event.preventDefault();
          run(save);
        }}
        className="flex items-end gap-1"
      >
        <Field
          label="Name this moment"
          placeholder={suggestion}
          maxLength={60}
          value={name}
          onChange={setName}
          className="flex-1"
        />
        <button className="button primary min-h-9 w-20">Save</button>
      </form>
      <Problem error={error ?? loading.error} missing={saves.error} />
      <ul>
        {saves.data?.saves.map(({ id, name, room, turn, saved_at }) => (
          <li key={id} className="flex items-center gap-1 border-b-2 border-rule py-1.5 last:border-0">
            <div className="min-w-0 flex-1">
              <p>{name}</p>
              <p className="note text-xs">
                {room}, turn {turn} · {when(saved_at * 1000)}
              </p>
            </div>
            {isHost && (
              <Confirm
                label="Delete"
                subject={name}
                onConfirm={() => run(() => api.deleteSave(pass, id).then(saves.refresh))}
              />
            )}
            <button
              aria-label={`Load ${name}`}
              onClick={() =>
                loading.begin({
                  about: { title, origin: `loaded from “${name}”` },
                  request: (password) => api.loadSave(pass, id, password),
                })
              }
              className="button w-20"
            >
              Load
            </button>
          </li>
        ))}
      </ul>
      {Boolean(saves.data?.saves.length) && (
        <p className="note">Loading starts a new game from that moment. This one stays as it is.</p>
      )}
      {loading.asking}
    </Section>
  );
}
