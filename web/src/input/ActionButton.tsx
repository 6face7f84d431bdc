import { Glyph } from "../ui/Glyph";
import { Icon, isIconName } from "../ui/Icon";
import { CommandButton } from "./CommandButton";
import type { Offer } from "./offers";

const DIRECTIONS = ["north", "east", "south", "west"] as const;

function Sign({ command }: { command: string }) {
  const [verb = "", object] = command.split(" ");
  const direction = verb === "go" && DIRECTIONS.find((way) => way === object);
  if (direction) return <Glyph name={direction} className="opacity-60" />;
  if (verb === "look" || verb === "examine") return <Glyph name="eye" className="opacity-70" />;
  return isIconName(verb) && <Icon name={verb} className="size-4 opacity-70" />;
}

export function ActionButton({ offer }: { offer: Offer }) {
  const { command, label, implied = "", chance, urged, spare, group } = offer;
  return (
    <CommandButton
      command={command}
      data-spare={spare || undefined}
      className={`button relative @max-[19rem]:*:[svg]:hidden ${urged ? "primary" : group === "meta" ? "quiet" : ""}`}
    >
      <Sign command={command} />
      <span className="truncate py-0.5">{label.slice(0, label.length - implied.length)}</span>
      {implied && <span className="sr-only">{implied}</span>}
      {chance != null && <span className={`shrink-0 ${urged ? "" : "text-accent"}`}> {chance}%</span>}
    </CommandButton>
  );
}
