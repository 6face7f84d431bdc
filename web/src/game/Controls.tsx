import { CommandInput } from "../input/CommandInput";
import { QuickActions, StandingActions } from "../input/QuickActions";
import { useGame, useView } from "../state/game";
import { follow, WHOEVER_ACTS } from "../state/session";
import { Choice } from "../ui/Choice";
import { NarratorNotice } from "./Notices";

function FollowPicker() {
  const [party, hero] = [useView("party"), useView("hero")];
  const following = useGame((store) => store.following);
  return (
    <Choice
      label="Following"
      options={[...party.map(({ id, name }) => [id, name] as const), [WHOEVER_ACTS, "Whoever acts"]]}
      value={following === WHOEVER_ACTS ? following : hero.id}
      onChange={follow}
    />
  );
}

/** What sits under the story of a live game: the input for a player, a choice of hero for a spectator. */
export function Controls() {
  const role = useGame((store) => store.role);
  const status = useView("status");
  const isParty = useView("party").length > 1;
  if (role === "player") {
    return (
      <>
        <QuickActions />
        <CommandInput />
        <div className="flex items-center gap-3 short:hidden">
          <StandingActions />
          <NarratorNotice />
        </div>
      </>
    );
  }
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-4 border-t-2 border-rule pt-2">
      <p className="flex items-center gap-2 tracking-[0.14em] text-accent uppercase">
        <span className="blink size-2 bg-accent" /> Watching {status === "playing" && "live"}
      </p>
      {isParty ? <FollowPicker /> : <NarratorNotice />}
    </div>
  );
}
