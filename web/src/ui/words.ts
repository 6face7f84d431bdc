export const sentence = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const listed = (names: string[]) => new Intl.ListFormat("en").format(names);

export const when = (ms: number) =>
  new Date(ms).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

export const signed = (amount: number) => (amount > 0 ? `+${amount}` : `${amount}`);
