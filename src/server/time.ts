export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const fromNow = (milliseconds: number) => new Date(Date.now() + milliseconds);
