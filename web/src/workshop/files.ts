import type { Offer } from "./handover";

/** Somewhat more than an adventure may have, so that one just over the limit can be opened and cut down. */
const MAX_BYTES = 512 * 1024;

function decode(bytes: ArrayBuffer): string | null {
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return text.includes("\0") ? null : text;
  } catch {
    return null;
  }
}

/** With the editor's own line ends, and no byte order mark. */
export const plain = (text: string) =>
  text.replace(/^\ufeff/, "").replace(/\r{1,2}\n|[\r\x85\u2028\u2029]/g, "\n");

export async function readFile(file: File): Promise<Offer> {
  const { name } = file;
  if (file.size > MAX_BYTES)
    throw new Error(`${name} is too large to be an adventure, which has 256 KB at most.`);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Error(`${name} cannot be read. Choose one file, not a folder.`);
  });
  const text = decode(bytes);
  if (text === null)
    throw new Error(`${name} is not UTF-8 text. Save it as plain text in UTF-8, and open it again.`);
  if (!text.trim()) throw new Error(`${name} is empty.`);
  return { name, text };
}
