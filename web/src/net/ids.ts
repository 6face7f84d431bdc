/** Random, and 8 characters for each word. `crypto.randomUUID` is missing on plain HTTP. */
export const newId = (words: number) =>
  Array.from(crypto.getRandomValues(new Uint32Array(words)), (n) => n.toString(16).padStart(8, "0")).join("");
