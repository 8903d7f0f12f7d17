import { readFileSync } from 'node:fs';
import { languageOfLocale } from '../language.ts';
import type { Lang } from '../text/types.ts';
import { configPath } from './config-path.ts';

function setting(env: NodeJS.ProcessEnv): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(readFileSync(configPath(env)))).language;
  } catch {
    // `loadSettings` says what is wrong with the file, to the commands that need it.
    return undefined;
  }
}

/** The setting, else the locale. It is needed before anything is said, so it never fails and loads no schema. */
export function writerLanguage(env: NodeJS.ProcessEnv = process.env): Lang {
  const chosen = setting(env);
  return chosen === 'zh' || chosen === 'en' ? chosen : languageOfLocale(env);
}
