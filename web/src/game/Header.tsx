import { setUi, useGame, useIsPlayer, useView, type UiState } from "../state/game";
import { Glyph } from "../ui/Glyph";
import { Icon, type IconName } from "../ui/Icon";
import { Link } from "../ui/Link";
import { sentence } from "../ui/words";

/** A title with more letters than this takes two small lines on a phone. */
const SHORT_TITLE = 13;

export function MenuButton({ dialog }: { dialog: UiState["dialog"] & IconName }) {
  return (
    <button
      aria-haspopup="dialog"
      onClick={() => setUi({ dialog })}
      className="button quiet relative max-lg:m-0 max-lg:w-10"
    >
      <Icon name={dialog} className="size-5 lg:size-4" />
      <span className="max-lg:sr-only">{sentence(dialog)}</span>
    </button>
  );
}

export function Header() {
  const [title, turn] = [useView("title"), useView("turn")];
  const [floor, floors] = [useView("floor"), useView("floors")];
  const watching = useGame(({ presence }) => presence?.watching ?? 0);
  const ranked = useGame((store) => store.ranked);
  const isPlayer = useIsPlayer();
  return (
    <header className="flex h-12 shrink-0 items-center gap-2 px-2 lg:h-14 lg:gap-4 lg:px-4 sideways:h-11 sideways:gap-1 short:hidden">
      <title>{`${title} · LLM RPG`}</title>
      <Link
        href="/"
        aria-label="LLM RPG: back to the start"
        className="flex shrink-0 items-center gap-1.5 py-2 text-accent"
      >
        <Icon name="torch" className="size-6" />
        <span className="tracking-[0.14em] max-lg:hidden">LLM RPG</span>
      </Link>
      <h1
        className={`truncate font-display text-[1.75rem]/[1.4] tracking-normal lg:border-l-2 lg:border-rule lg:pl-4 lg:text-[2rem]/[1.2] sideways:sr-only ${title.length > SHORT_TITLE ? "max-sm:line-clamp-2 max-sm:text-[1.25rem]/[1.05] max-sm:whitespace-normal" : ""}`}
      >
        {title}
      </h1>
      <p className="flex shrink-0 gap-4 text-dim sideways:shrink sideways:gap-2 sideways:overflow-hidden sideways:whitespace-nowrap">
        {floors > 1 && (
          <span className="text-accent max-sm:hidden sideways:hidden">
            Floor {floor} of {floors}
          </span>
        )}
        <span className="max-sm:hidden">Turn {turn}</span>
        {ranked && <span className="text-accent max-sm:hidden sideways:hidden">Today's dungeon</span>}
        {watching > 0 && (
          <span className="relative flex items-center gap-1.5">
            <Glyph name="eye" />
            <span>
              {watching} <span className="max-sm:sr-only sideways:sr-only">watching</span>
            </span>
          </span>
        )}
      </p>
      <nav aria-label="Menu" className="ml-auto flex shrink-0 lg:gap-1">
        {isPlayer && <MenuButton dialog="friends" />}
        <MenuButton dialog="save" />
        <MenuButton dialog="settings" />
        <MenuButton dialog="help" />
      </nav>
    </header>
  );
}
