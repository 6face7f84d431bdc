/** Hands the player a file, named after `title`. */
export function download(content: Blob, title: string, extension: string) {
  const href = URL.createObjectURL(content);
  const name =
    title
      .toLowerCase()
      .replaceAll("'", "")
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.join("-") ?? "untitled";
  Object.assign(document.createElement("a"), { href, download: `${name}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
