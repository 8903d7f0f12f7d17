import type { Lang } from './types.ts';

export type Say = (en: string, zh: string) => string;

/** Picks the wording for a piece's language. */
export const sayIn =
  (lang: Lang): Say =>
  (en, zh) =>
    lang === 'zh' ? zh : en;

export const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();

export const clip = (text: string, chars: number): string =>
  text.length <= chars ? text : `${text.slice(0, chars).replace(/[\ud800-\udbff]$/, '')}…`;

/** The opening of `text` on one line, for a message. */
export const snippet = (text: string, chars = 80): string => clip(oneLine(text), chars);

export const paragraphs = (...parts: (string | false | undefined | null)[]): string =>
  parts.filter(Boolean).join('\n\n');
