import type { ComponentProps } from "react";
import type { PersonView } from "../protocol.gen";
import { setUi, useView } from "../state/game";
import { CommandButton, sendClicked } from "./CommandButton";
import { returnToInput } from "./draft";
import { aimsAt, choose } from "./focus";

/** Turns to a person, so that the quick actions hold what can be said. It greets one who has a greeting. */
export function PersonButton({ person, ...button }: ComponentProps<"button"> & { person: PersonView }) {
  const greeting = `talk to ${person.name.toLowerCase()}`;
  const offered = useView("actions").filter((action) => aimsAt(action, person));
  const greets = offered.length === 0 || offered.some(({ command }) => command === greeting);
  const turn = () => {
    choose(person.id);
    setUi({ tab: "story", dialog: null });
    if (greets) sendClicked(greeting);
    else returnToInput();
  };
  return <CommandButton command={greeting} onClick={turn} {...button} />;
}
