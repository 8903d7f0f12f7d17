import { chapterComments, chapterSpans } from './chapter-comments.ts';
import { nearestText } from './nearest.ts';
import { snippet } from './say.ts';
import type { Edit, EditFailure, EditResult, Span } from './types.ts';

interface Placed extends Span {
  index: number;
  new: string;
}
type Failure = Omit<EditFailure, 'index'>;

const COMMENT_CHANGED: Failure = {
  reason: 'chapter-comment',
  message:
    'An edit may not add, remove or change a chapter comment such as <!-- c3 -->, or join it to another line. Leave it out of `old` and `new`.',
};

const commentIds = (text: string): string =>
  chapterComments(text)
    .map(({ id }) => id)
    .join();

function occurrences(text: string, old: string, scopes: readonly Span[]): number[] {
  return scopes.flatMap(({ from, to }) => {
    const scope = text.slice(from, to);
    const found: number[] = [];
    for (let at = scope.indexOf(old); at >= 0; at = scope.indexOf(old, at + 1)) found.push(from + at);
    return found;
  });
}

function missing(text: string, edit: Edit, scopes: readonly Span[], where: string): Failure {
  const elsewhere = chapterSpans(text).find(({ from, to }) => text.slice(from, to).includes(edit.old));
  const nearest = nearestText(scopes.map(({ from, to }) => text.slice(from, to)).join('\n'), edit.old);
  const hint = elsewhere
    ? `It is in chapter ${elsewhere.id}.`
    : `Copy it exactly, with its citations and markup.${nearest ? ` The nearest text is: ${nearest.trim()}` : ''}`;
  return { reason: 'missing', message: `"${snippet(edit.old)}" is not in ${where}. ${hint}` };
}

function place(
  text: string,
  edit: Edit,
  chapters: readonly (Span & { id: string })[],
): Omit<Placed, 'index'> | Failure {
  const scopes = edit.chapter ? chapters.filter(({ id }) => id === edit.chapter) : [{ from: 0, to: text.length }];
  if (scopes.length === 0) {
    const ids = chapters.map(({ id }) => id).join(', ');
    return { reason: 'no-chapter', message: `There is no chapter "${edit.chapter}". The chapters are ${ids}.` };
  }
  if (!edit.old) {
    return {
      reason: 'missing',
      message: '`old` is empty. To insert, give the text beside the place in both `old` and `new`.',
    };
  }
  const where = edit.chapter ? `chapter ${edit.chapter}` : 'the text';
  const asSaved = (part: string) => (text.includes('\r\n') ? part.replace(/\r?\n/g, '\r\n') : part);
  const old = text.includes(edit.old) ? edit.old : asSaved(edit.old);
  const [from, ...others] = occurrences(text, old, scopes);
  if (from === undefined) return missing(text, edit, scopes, where);
  if (others.length > 0) {
    const message = `"${snippet(edit.old)}" occurs ${others.length + 1} times in ${where}. Add the words around it until it occurs once.`;
    return { reason: 'ambiguous', message };
  }
  const placed = { from, to: from + old.length, new: asSaved(edit.new) };
  const lineEnd = text.indexOf('\n', placed.to);
  const before = text.slice(from === 0 ? 0 : text.lastIndexOf('\n', from - 1) + 1, from);
  const after = text.slice(placed.to, lineEnd < 0 ? undefined : lineEnd);
  return commentIds(before + old + after) === commentIds(before + placed.new + after) ? placed : COMMENT_CHANGED;
}

function overlaps(inOrder: readonly Placed[]): EditFailure[] {
  const others = new Map<number, number>();
  let furthest: Placed | undefined;
  for (const edit of inOrder) {
    if (furthest && edit.from < furthest.to) {
      others.set(edit.index, furthest.index);
      if (!others.has(furthest.index)) others.set(furthest.index, edit.index);
    }
    if (!furthest || edit.to > furthest.to) furthest = edit;
  }
  return Array.from(others, ([index, other]) => ({
    index,
    other,
    reason: 'overlap',
    message: `It changes some of the same text as edit ${other + 1}. Make the two one edit.`,
  }));
}

/** Applies the edits that can apply. All are located in the text as given, so their order never matters. */
export function applyEdits(text: string, edits: readonly Edit[]): EditResult {
  const chapters = chapterSpans(text);
  const failed: EditFailure[] = [];
  const placed: Placed[] = [];
  for (const [index, edit] of edits.entries()) {
    const result = place(text, edit, chapters);
    if ('reason' in result) failed.push({ index, ...result });
    else placed.push({ index, ...result });
  }
  const clashes = overlaps(placed.sort((a, b) => a.from - b.from));
  const clashing = new Set(clashes.map(({ index }) => index));
  const kept = placed.filter(({ index }) => !clashing.has(index));
  const edited =
    kept.map((edit, i) => text.slice(kept[i - 1]?.to ?? 0, edit.from) + edit.new).join('') +
    text.slice(kept.at(-1)?.to ?? 0);
  const applied = kept.map(({ index }) => index).sort((a, b) => a - b);
  // Neighbouring edits can do together what neither does alone.
  const isSound = commentIds(edited) === commentIds(text);
  failed.push(...clashes, ...(isSound ? [] : applied.map((index) => ({ index, ...COMMENT_CHANGED }))));
  failed.sort((a, b) => a.index - b.index);
  return isSound ? { text: edited, applied, failed } : { text, applied: [], failed };
}
