// The language in which the writer is spoken to. What a run stores is in the piece's language instead (`run.say`).
import type { Lang } from './text/types.ts';

export let language: Lang = 'en';

export function setLanguage(chosen: Lang): void {
  language = chosen;
}

export function languageOfLocale(env: NodeJS.ProcessEnv): Lang {
  // Only Windows keeps its locale elsewhere, and asking Intl costs 20 ms of every start.
  const system = () => (process.platform === 'win32' ? Intl.DateTimeFormat().resolvedOptions().locale : '');
  const locale = env.LC_ALL || env.LC_MESSAGES || env.LANG || system();
  return /^zh/i.test(locale) ? 'zh' : 'en';
}

/** Call it when speaking, never at import. */
export const tell = (en: string, zh: string): string => (language === 'zh' ? zh : en);
