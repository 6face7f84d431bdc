import { useCallback, useState } from "react";
import { api } from "../net/api";
import { useFetched, useTask } from "../net/requests";
import { useGame, useView } from "../state/game";
import type { Pass } from "../state/passes";
import { enter, PasswordField, usePassword } from "../start/founding";
import { Confirm } from "../ui/Confirm";
import { Field } from "../ui/Field";
import { Problem } from "../ui/Problem";
import { Section } from "../ui/Section";

const when = (seconds: number) =>
  new Date(seconds * 1000).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

export function NamedSaves({ pass }: { pass: Pass }) {
  const suggestion = `${useView("room").name}, turn ${useView("turn")}`;
  const isHost = useGame((store) => store.hostId) === useView("hero").id;
  const [name, setName] = useState("");
  const password = usePassword(({ text }) => text);
  const info = useFetched(api.info);
  const saves = useFetched(useCallback(() => api.saves(pass), [pass]));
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
      <Problem error={error ?? saves.error} />
      <ul>
        {saves.data?.saves.map(({ id, name, room, turn, saved_at }) => (
          <li key={id} className="flex items-center gap-1 border-b-2 border-rule py-1.5 last:border-0">
            <div className="min-w-0 flex-1">
              <p>{name}</p>
              <p className="note text-xs">
                {room}, turn {turn} · {when(saved_at)}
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
              onClick={() => run(() => api.loadSave(pass, id, password || null).then(enter))}
              className="button w-20"
            >
              Load
            </button>
          </li>
        ))}
      </ul>
      {Boolean(saves.data?.saves.length) && (
        <>
          <p className="note">Loading starts a new game from that moment. This one stays as it is.</p>
          {info.data?.needs_password && <PasswordField />}
        </>
      )}
    </Section>
  );
}
