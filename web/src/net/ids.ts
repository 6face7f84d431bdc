/**
 * Eight random characters for each word.
 * `crypto.randomUUID` is missing on plain HTTP, which is how a game is hosted on a home network.
 */
export const newId = (words: number) =>
  Array.from(crypto.getRandomValues(new Uint32Array(words)), (n) => n.toString(16).padStart(8, "0")).join("");
