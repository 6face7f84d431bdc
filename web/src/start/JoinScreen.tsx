import { useCallback, useState } from "react";
import { api } from "../net/api";
import { newId } from "../net/ids";
import { useFetched, useTask } from "../net/requests";
import { keptPass, linkTo, type Pass } from "../state/passes";
import { navigate } from "../state/route";
import { Field } from "../ui/Field";
import { Link } from "../ui/Link";
import { Problem } from "../ui/Problem";
import { heroName, keepHeroName } from "./founding";
import { Interlude, Shut } from "./Interlude";

export function JoinScreen({ invite }: { invite: Pass }) {
  const { data: summary, error } = useFetched(useCallback(() => api.summary(invite), [invite]));
  const [seat] = useState(() => keptPass(invite.game, "seat"));
  const [name, setName] = useState(() => (seat ? "" : heroName()));
  const [attempt] = useState(() => newId(5));
  const joining = useTask();

  if (error) return <Shut reason={error.message} />;
  if (!summary) return <Interlude title="Knocking" />;

  const join = async () => {
    const { token } = await api.join(invite, name.trim(), attempt);
    keepHeroName(name.trim());
    navigate(linkTo({ ...invite, kind: "seat", token }), "replaceState");
  };
  const names = new Intl.ListFormat("en").format(summary.party.map((hero) => hero.name));

  return (
    <Interlude title={summary.title}>
      <p className="prose outlined">
        {names} {summary.party.length === 1 ? "is" : "are"} already inside, and could use a friend.
      </p>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          joining.run(join);
        }}
        className="framed flex flex-col gap-3 bg-page p-5 text-left"
      >
        <Field
          label="Your name"
          required
          autoFocus
          enterKeyHint="go"
          maxLength={200}
          value={name}
          onChange={setName}
        />
        <Problem error={joining.error} />
        <button className="button primary min-h-12 text-lead">Join the party</button>
        {seat && (
          <Link href={linkTo(seat)} className="button quiet">
            Or go back in as {seat.detail || "before"}
          </Link>
        )}
      </form>
    </Interlude>
  );
}
