const two = (n: number): string => String(n).padStart(2, '0');

export const count = (n: number): string => String(Math.round(n)).replace(/\B(?=(\d{3})+$)/g, ',');

export const range = ({ min, max }: { min: number; max: number }): string => `${count(min)}-${count(max)}`;

export const dollars = (usd: number): string => `$${Number.isInteger(usd) && usd > 0 ? usd : usd.toFixed(2)}`;

export function duration(ms: number): string {
  const seconds = Math.max(0, Math.round(ms / 1000));
  return `${Math.floor(seconds / 60)}:${two(seconds % 60)}`;
}

export function timeOfDay(at: number): string {
  const date = new Date(at);
  return [date.getHours(), date.getMinutes(), date.getSeconds()].map(two).join(':');
}

export function dayAndTime(at: number): string {
  const date = new Date(at);
  return `${two(date.getMonth() + 1)}-${two(date.getDate())} ${timeOfDay(at).slice(0, 5)}`;
}

/** A chapter's number, from its place in a list. */
export const ordinal = (index: number): string => two(index + 1);

export const clamp = (value: number, min: number, max: number): number => Math.max(min, Math.min(value, max));
