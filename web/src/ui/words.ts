export const sentence = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const signed = (amount: number) => (amount > 0 ? `+${amount}` : `${amount}`);
