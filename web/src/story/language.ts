import { useGame } from "../state/game";

const LETTERS = Array.from("abcdefghijklmnopqrstuvwxyz");

const wordsOf = (name: string) =>
  name
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .split(/\P{L}+/u)
    .filter(Boolean);

const nameIn = (locale: string, tag: string) =>
  new Intl.DisplayNames(locale, { type: "language", fallback: "none" }).of(tag) ?? "";

let known: { tag: string; names: string[][] }[] | undefined;

/** The languages that the browser has data for, each with its name in English and in itself. */
const languages = () =>
  (known ??= Intl.DisplayNames.supportedLocalesOf(
    LETTERS.flatMap((first) => LETTERS.map((second) => first + second)),
  ).map((tag) => ({ tag, names: [nameIn("en", tag), nameIn(tag, tag)].map(wordsOf) })));

/** The tag of a language as a player names it: "Brazilian Portuguese", "español". Nothing, if it is unknown. */
export function tagOf(name: string): string | undefined {
  const words = wordsOf(name);
  const isNamed = (parts: string[]) => parts.length > 0 && parts.every((part) => words.includes(part));
  return words.length > 0 ? languages().find(({ names }) => names.some(isNamed))?.tag : undefined;
}

/** The tag of the language in which this game's passages are told. */
export const useLanguage = () => tagOf(useGame(({ gameState }) => gameState?.language ?? ""));
