// Sentences that no model may change. A lock follows the writer's own edits, and lapses when they delete the sentence.
import type { Run } from '../run/run.ts';
import { parseManuscript } from '../text/manuscript.ts';
import { follower, type Placed, placedIn } from './follow.ts';

/** `marked` is the sentence as it was when locked. */
export function lockedSentences(run: Run): (Placed & { marked: string })[] {
  if (!run.state.locks.length) return [];
  const follow = follower(run, true);
  return run.state.locks.flatMap((marked) => {
    const now = follow(marked);
    return now ? [{ ...now, marked }] : [];
  });
}

/** The locked sentences, as Markdown, that `after` loses. Moving one is no loss; changing its citation is. */
export function brokenLocks(run: Run, before: string, after: string): string[] {
  const locked = new Set(lockedSentences(run).map(({ text }) => text));
  if (!locked.size || before === after) return [];
  const left = placedIn(parseManuscript(after)).map(({ markdown }) => markdown);
  return placedIn(parseManuscript(before))
    .filter(({ text }) => locked.has(text))
    .map(({ markdown }) => markdown)
    .filter((markdown) => {
      const at = left.indexOf(markdown);
      if (at >= 0) left.splice(at, 1);
      return at < 0;
    });
}

/** Those of one chapter, or of the whole piece, as Markdown. */
export const locksIn = (run: Run, chapter?: string): string[] => [
  ...new Set(
    lockedSentences(run)
      .filter((locked) => chapter === undefined || locked.chapter === chapter)
      .map(({ markdown }) => markdown),
  ),
];

/** Those that a chapter written afresh leaves out. */
export function locksMissingFrom(run: Run, chapter: string, text: string): string[] {
  const wanted = locksIn(run, chapter);
  const present = new Set(wanted.length ? placedIn(parseManuscript(text)).map(({ markdown }) => markdown) : []);
  return wanted.filter((markdown) => !present.has(markdown));
}

export const LOCK_TAG = '[lock]';

/** What a role is told of a lock that it broke. */
export const lockProblem = (markdown: string): string =>
  `${LOCK_TAG} The writer has locked this sentence. Keep it word for word, with its citations, as a sentence of its own: ${markdown}`;
