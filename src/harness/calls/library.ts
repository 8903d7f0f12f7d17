// The sources whole, where they are few. A role that has read them all spends no turn on searching.

import { sum } from '../lists.ts';
import type { Run } from '../run/run.ts';
import { passageAt } from '../sources/passages.ts';
import type { Passage, Source } from '../sources/types.ts';
import { snippet } from '../text/say.ts';
import { fence } from './fence.ts';

const MOST_TOKENS = 40_000;
const LISTED_SOURCES = 80;

/** About a token for each Han character, and for every four others. */
const tokensIn = (text: string): number => text.length / 4 + (Buffer.byteLength(text) - text.length) * 0.375;

/** Calculations come and go in mid-step, and would change a prompt's cached start. */
const stored = (run: Run, calculated: boolean) =>
  [...run.state.sources].filter(([, { origin }]) => (origin === 'calculation') === calculated);

export function sourceList(run: Run, { calculated }: { calculated: boolean }): string {
  const all = stored(run, calculated);
  if (calculated && !all.length) return '';
  const lines = all.slice(0, LISTED_SOURCES).map(([key, { meta, name, size }]) => {
    const about = [snippet(meta.title ?? name, 120), meta.authors?.[0], meta.date, `${size} characters`];
    return `@${key} · ${about.filter(Boolean).join(' · ')}`;
  });
  if (all.length > lines.length) lines.push(`…and ${all.length - lines.length} more, which search_sources covers.`);
  return fence('sources', {}, lines.join('\n') || 'None stored yet.');
}

function pagesOf(source: Source): Passage[] {
  const starts = source.pages?.length ? source.pages : [0];
  return starts.map((from, n) => passageAt(source, { from, to: starts[n + 1] ?? source.text.length }));
}

/** Every page of every source, or nothing where they are too many. */
export function wholeSources(run: Run): Passage[] {
  const listed = stored(run, false);
  if (sum(listed, ([, { size }]) => size / 4) > MOST_TOKENS) return [];
  const all = run.sources();
  const sources = listed.flatMap(([key]) => all.get(key) ?? []);
  return sum(sources, ({ text }) => tokensIn(text)) > MOST_TOKENS ? [] : sources.flatMap(pagesOf);
}

export const libraryText = (pages: readonly Passage[]): string =>
  [
    ...pages.map(({ key, place, text }) =>
      fence('source', { key: `@${key}`, ...(!place.startsWith('line') && { place }) }, text),
    ),
    'Those are the sources, whole. They count as shown, and search_sources and read would find nothing more.',
  ].join('\n');
