import { language, setLanguage as speak } from '../../harness/language.ts';
import type { Lang } from '../../harness/text/types.ts';
import { en } from './en.ts';
import { zh } from './zh.ts';

export { language };

const CATALOGUES = { en, zh };

/** The catalogue in use. Read it when drawing, never at import. */
export let t = CATALOGUES[language];

export function setLanguage(chosen: Lang): void {
  speak(chosen);
  t = CATALOGUES[chosen];
}
