// What must never be written down: the keys that we were given, and whatever has the shape of a well-known one.

import type { SourceDocument } from '../sources/types.ts';
import { mapStrings } from '../text/map-strings.ts';
import { readStored } from './config-file.ts';
import { configPath } from './config-path.ts';
import { redactInPlace, redactMessage, SHORTEST_SECRET } from './redact.ts';

const SHAPES = [
  // Anthropic, OpenAI, DeepSeek, Kimi; Tavily. The digits tell a key from a slug such as sk-hynix-….
  /\b(?:sk-(?:ant-[a-z]+\d\d|proj|svcacct|admin|or-v1)-[\w-]{32,}|(?:sk|tvly(?:-dev|-prod)?)-(?=[a-z]{0,64}\d)[a-z\d]{32,})/gi,
  // In a signed link, an AWS key id is public.
  /(?<![\w=])(?:AKIA|ASIA)(?=[A-Z]{0,15}\d)[A-Z2-7]{16}\b/g,
  /\b(?:gh[pousr]_[A-Za-z\d]{36,}|github_pat_\w{50,}|glpat-[\w-]{20,}|hf_[A-Za-z]{34}\b|npm_[A-Za-z\d]{36}\b)/g,
  /\b(?:AIza[\w-]{35}|xox[abprs]-\d[\w-]{20,}|[rs]k_live_[A-Za-z\d]{24,})/g,
  /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----(?:\s|\\n){1,4}[A-Za-z\d+/]{40,}/g,
];
/** A piece about keys may show what one looks like. */
const SPECIMEN = /example|x{8}|0{8}/i;

function keysIn(value: unknown): string[] {
  if (!value || typeof value !== 'object') return [];
  return Object.entries(value).flatMap(([name, inner]) =>
    typeof inner === 'string' && /^(apiKey|key)$/.test(name) ? [inner] : keysIn(inner),
  );
}

function storedKeys(env: NodeJS.ProcessEnv): string[] {
  try {
    return keysIn(readStored(configPath(env)));
  } catch {
    // A file that cannot be read gave no key to anything, and is reported where settings are loaded.
    return [];
  }
}

/** From both origins, in use or not. */
export const ourKeys = (env: NodeJS.ProcessEnv = process.env): string[] =>
  [env.ANTHROPIC_API_KEY ?? '', env.ANTHROPIC_AUTH_TOKEN ?? '', ...storedKeys(env)]
    .map((key) => key.trim())
    .filter((key) => key.length >= SHORTEST_SECRET);

/** A folder of notes may hold the very file in which the writer keeps a key. */
export function withoutOurKeys({ text, ...about }: SourceDocument, keys = ourKeys()): SourceDocument {
  return {
    ...mapStrings(about, (words) => keys.reduce(redactMessage, words)),
    text: keys.reduce(redactInPlace, text),
  };
}

export const withoutSecrets = (text: string, keys = ourKeys()): string =>
  SHAPES.reduce(
    (rest, shape) => rest.replace(shape, (found) => (SPECIMEN.test(found) ? found : '[key]')),
    keys.reduce(redactMessage, text),
  );

export function holdsSecret(value: unknown, keys = ourKeys()): boolean {
  if (typeof value === 'string') return withoutSecrets(value, keys) !== value;
  return (
    typeof value === 'object' &&
    value !== null &&
    Object.entries(value)
      .flat()
      .some((inner) => holdsSecret(inner, keys))
  );
}
