// Numbers and dates, as they are read.

/** @type {(count: number, thing: string) => string} */
export const counted = (count, thing) => `${count.toLocaleString("en")} ${thing}${count === 1 ? "" : "s"}`;

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {number} seconds Since 1970. */
export const whenOf = (seconds) => WHEN.format(seconds * 1000);
