import type { ComponentProps } from "react";
import type { PropView } from "../protocol.gen";
import { setUi, useView } from "../state/game";
import { CommandButton } from "./CommandButton";

/** Most props are a gamble, so a click shows the stakes first. One with no use now is examined. */
export function PropButton({ prop, ...button }: ComponentProps<"button"> & { prop: PropView }) {
  const usable = useView("actions").some(({ target }) => target === prop.id);
  if (!usable) return <CommandButton command={`examine ${prop.name.toLowerCase()}`} {...button} />;
  return (
    <button
      aria-haspopup="dialog"
      onClick={() => setUi({ dialog: "prop", selectedId: prop.id })}
      {...button}
    />
  );
}
