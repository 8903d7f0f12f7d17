// A mark names a sentence by its words. This finds that sentence again once the text has moved on.
import type { Run } from '../run/run.ts';
import { WRITER } from '../run/state.ts';
import { likeness, wordsOf } from '../text/likeness.ts';
import { memo } from '../text/memo.ts';
import { oneLine } from '../text/say.ts';
import type { Manuscript } from '../text/types.ts';

export interface Placed {
  /** As a reader sees it. */
  text: string;
  /** With its citations and marks. */
  markdown: string;
  chapter: string;
}

/** Below this, an edited sentence is another sentence. */
const STILL_IT = 0.4;

export const placedIn = memo(({ paragraphs, text: whole }: Manuscript): readonly Placed[] =>
  paragraphs.flatMap(({ chapter, sentences }) =>
    sentences.map(({ text, from, to }) => ({ text, chapter, markdown: oneLine(whole.slice(from, to)) })),
  ),
);
const byText = memo((manuscript: Manuscript) => new Map(placedIn(manuscript).map((one) => [one.text, one])));

const proseVersions = ({ state }: Run) => state.versions.filter(({ kind }) => kind === 'draft' || kind === 'chapter');

/** The newest draft. Where chapters are being written, each in the last form that it had. */
export function standingSentences(run: Run): readonly Placed[] {
  if (run.draft()) return placedIn(run.manuscript());
  const chapters = new Map<string, Manuscript>();
  for (const { hash, why } of proseVersions(run)) {
    if (why.startsWith('rollback')) continue;
    const manuscript = run.manuscript(hash);
    for (const { id } of manuscript.chapters) chapters.set(id, manuscript);
  }
  return [...chapters].flatMap(([id, manuscript]) => placedIn(manuscript).filter(({ chapter }) => chapter === id));
}

/** Finds what each sentence has become. With `writerOnly`, only the writer's own edits are followed. */
export function follower(run: Run, writerOnly = false): (sentence: string) => Placed | undefined {
  const standing = standingSentences(run);
  const versions = proseVersions(run);
  const holds = (hash: string, text: string) => byText(run.manuscript(hash)).get(text);
  const isWriters = ({ text }: Placed) => versions.find(({ hash }) => holds(hash, text))?.by === WRITER;
  return (sentence) => {
    const same = standing.find(({ text }) => text === sentence);
    const last = same ? undefined : versions.findLast(({ hash }) => holds(hash, sentence));
    if (!last) return same;
    const [chapter, words] = [holds(last.hash, sentence)?.chapter, wordsOf(sentence)];
    const [best] = standing
      .filter((other) => other.chapter === chapter && !holds(last.hash, other.text))
      .map((other) => ({ other, score: likeness(words, wordsOf(other.text)) }))
      .filter(({ other, score }) => score >= STILL_IT && (!writerOnly || isWriters(other)))
      .sort((a, b) => b.score - a.score);
    return best?.other;
  };
}
