// A draft, or one chapter of it, written out again, as the edits that make the same change.
import { chapterSpans } from '../text/chapter-comments.ts';
import type { Edit } from '../text/types.ts';

const bodies = (text: string): Map<string, string> =>
  new Map(
    chapterSpans(text).map(({ id, from, to }) => [
      id,
      text
        .slice(from, to)
        .replace(/^\s*<!--[^>]*-->/, '')
        .trim(),
    ]),
  );

/** The edits, or what would pass. */
export function rewriteAsEdits(draft: string, content: string, only?: string): Edit[] | string {
  const [before, given] = [bodies(draft), bodies(content)];
  const after = only ? new Map([[only, given.get(only) ?? content.trim()]]) : given;
  const wanted = only ? [only] : [...before].flatMap(([id, body]) => (body ? [id] : []));
  const lost = wanted.filter((id) => !after.get(id));
  const stray = [...after].flatMap(([id, body]) => (body && !wanted.includes(id) ? [id] : []));
  if (lost.length || stray.length)
    return `Write exactly these chapters, each under its comment and none empty: ${wanted.join(', ')}.`;
  return wanted
    .map((chapter) => ({ chapter, old: before.get(chapter) ?? '', new: after.get(chapter) ?? '' }))
    .filter((edit) => edit.old !== edit.new);
}
