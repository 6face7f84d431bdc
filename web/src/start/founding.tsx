/** What every way of starting a game shares. */
import { create } from "zustand";
import type { Created } from "../protocol.gen";
import { linkTo } from "../state/passes";
import { navigate } from "../state/route";
import { keep, recallText } from "../state/storage";
import { Field } from "../ui/Field";

/** The server's password for new games. It is never stored. */
export const usePassword = create(() => ({ text: "" }));

export function PasswordField() {
  const text = usePassword((password) => password.text);
  return (
    <Field
      label="Server password"
      type="password"
      autoComplete="current-password"
      maxLength={200}
      value={text}
      onChange={(text) => usePassword.setState({ text })}
    />
  );
}

export const heroName = () => recallText("name");

export const keepHeroName = (name: string) => keep("name", name);

export const enter = ({ game, token }: Pick<Created, "game" | "token">) =>
  navigate(linkTo({ game, token, kind: "seat" }));
