import { api } from "../net/api";
import { useGame, useView } from "../state/game";
import { keptPasses } from "../state/passes";
import { Problem } from "../ui/Problem";
import { useFounding } from "./founding";

/** Another game of the same kind, for the same hero, with new dice. */
export function PlayAgain() {
  const [title, quest, hero] = [useView("title"), useView("quest"), useView("hero")];
  const [mode, language] = [useView("mode"), useView("language")];
  const [pass, daily] = [useGame((store) => store.pass), useGame((store) => store.ranked)];
  const { begin, busy, error, asking } = useFounding();
  const again = () => {
    const theme = keptPasses().find(({ token }) => token === pass?.token)?.theme;
    begin({
      about: { title, theme },
      async request(password, { adventures }) {
        const same = { name: hero.name, class: hero.class, backstory: hero.backstory, language, password };
        if (daily || theme || mode !== "escape") return api.create({ ...same, daily, theme, mode });
        if (pass && (await api.summary(pass)).source) return api.again(pass, same);
        const adventure = adventures.find(
          (card) => card.title === title && card.description === quest.description,
        );
        return api.create({ ...same, adventure: adventure?.name });
      },
    });
  };
  return (
    <>
      <button onClick={again} className="button primary">
        {busy ? "Lighting the torches..." : "Play again"}
      </button>
      <Problem error={error} />
      {asking}
    </>
  );
}
