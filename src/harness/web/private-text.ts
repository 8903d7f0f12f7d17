// Finds the writer's private words in something that is about to leave the machine.
import type { ToolContext } from '../calls/tool.ts';
import { namesPrivateHost } from '../net/addresses.ts';
import { webUrl } from '../net/http.ts';
import { ME, type Source } from '../sources/types.ts';
import { cachedByText } from '../text/memo.ts';

/** About eight English words, or sixteen Chinese characters. */
const LONG_RUN = 40;
const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u;
const weightOf = (letter: string) => (WIDE.test(letter) ? 2.5 : 1);

/** Case, width, spacing and punctuation hide nothing. */
const lettersOf = (text: string) =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '');

const lettersIn = cachedByText(lettersOf);
const lettersOutsideAddresses = cachedByText((text) => lettersOf(text.replace(/https?:\/\/[!-~]+/gi, '')));

/** Unlike `decodeURIComponent`, it is not put off by a stray `%`. */
const percentDecoded = (text: string) =>
  text.replace(/(%[\da-f]{2})+/gi, (escapes) => Buffer.from(escapes.replaceAll('%', ''), 'hex').toString());

/** Where an encoded stretch begins is unknown, so it is decoded from each offset within a group. */
const decoded = (text: string, stretch: RegExp, encoding: BufferEncoding, offsets: number[]) =>
  (text.match(stretch) ?? []).flatMap((run) => offsets.map((at) => Buffer.from(run.slice(at), encoding).toString()));

function spellings(outgoing: string): Set<string> {
  const plain = percentDecoded(percentDecoded(percentDecoded(outgoing)));
  const hidden = [
    ...decoded(plain, /[\w+/-]{40,}/g, 'base64', [0, 1, 2, 3]),
    ...decoded(plain, /[\da-f]{80,}/gi, 'hex', [0, 1]),
  ];
  return new Set([outgoing, plain, ...hidden.map((text) => percentDecoded(text))].map(lettersOf));
}

function* longRuns(letters: string): Generator<string> {
  const run: string[] = [];
  let weight = 0;
  for (const letter of letters) {
    run.push(letter);
    weight += weightOf(letter);
    while (weight >= LONG_RUN) {
      yield run.join('');
      weight -= weightOf(run.shift() ?? '');
    }
  }
}

function isPrivate(source: Source, privateOrigins: readonly string[]): boolean {
  if (source.origin !== 'web') return source.origin !== 'calculation';
  const url = webUrl(source.meta.url ?? source.name);
  return url !== undefined && (namesPrivateHost(url) || privateOrigins.includes(url.origin));
}

/**
 * Names the private text of which `outgoing` carries a long run. The topic, and what a public page or a search
 * result's title says, are no secret.
 */
export function leakIn(
  outgoing: string,
  context: Pick<ToolContext, 'sources' | 'privateTexts' | 'found'>,
  privateOrigins: readonly string[],
): string | undefined {
  const sources = [...context.sources().values()];
  const secret = [
    ...sources.filter((one) => isPrivate(one, privateOrigins)).map(({ key, text }) => ({ name: `@${key}`, text })),
    ...context.privateTexts(),
  ];
  const published = sources.filter((one) => one.origin === 'web' && !isPrivate(one, privateOrigins));
  const brief = context.sources().get(ME)?.text.trim() ?? '';
  const titles = [...context.found().values()].map(({ title }) => title ?? '');
  const open = [brief.split(/\n\s*\n/, 1)[0] ?? '', ...titles].map(lettersOf);
  // Two pages of one site share a long run, and the writer may have noted one and a search found the other.
  const secretLetters = context.found().has(outgoing) ? lettersOutsideAddresses : lettersIn;
  for (const run of [...spellings(outgoing)].flatMap((letters) => [...longRuns(letters)])) {
    if (open.some((letters) => letters.includes(run))) continue;
    const holder = secret.find(({ text }) => secretLetters(text).includes(run));
    if (holder && !published.some(({ text }) => lettersIn(text).includes(run))) return holder.name;
  }
  return undefined;
}
