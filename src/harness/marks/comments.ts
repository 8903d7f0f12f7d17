// The writer's comments on sentences. Each waits until a review or publish gate has put it to them.
import { OTHER_CHOICES, REJECT } from '../review/items.ts';
import type { Comment, Order, RunEvent } from '../run/events.ts';
import type { Choice, GateItem } from '../run/gate.ts';
import type { Run } from '../run/run.ts';
import { oneLine } from '../text/say.ts';
import { follower } from './follow.ts';
import { lockedSentences } from './locks.ts';

/** One whose sentence is gone keeps the words that it was made on. */
export function openComments(run: Run): Comment[] {
  const open = run.state.comments.filter(({ id }) => !run.state.work.settled.includes(id));
  if (!open.length) return [];
  const follow = follower(run);
  return open.map((comment) => {
    const now = follow(comment.sentence);
    return now ? { ...comment, sentence: now.text, chapter: now.chapter } : comment;
  });
}

export const settled = (comments: readonly { id: string }[]): RunEvent[] =>
  comments.length ? [{ type: 'comments-settled', ids: comments.map(({ id }) => id) }] : [];

/** Its own, or every one where that is gone. */
function chaptersOf(run: Run, { chapter }: Comment): string[] {
  const ids = run.manuscript().chapters.map(({ id }) => id);
  return ids.includes(chapter) ? [chapter] : ids;
}

export function commentOrder(run: Run, comment: Comment, more = ''): Order {
  const text = `The writer comments on “${comment.sentence}”: ${comment.text} ${more}`.trim();
  const instructions = chaptersOf(run, comment).map((chapter) => ({ chapter, text }));
  return { id: comment.id, title: oneLine(comment.text), edits: [], instructions };
}

function itemFor(run: Run, comment: Comment, choices: Choice[], recommended: string | null): GateItem {
  const views = [{ who: run.say('You', '你'), text: comment.text }];
  if (!run.manuscript().paragraphs.some(({ sentences }) => sentences.some(({ text }) => text === comment.sentence)))
    views.push({
      who: run.say('Since then', '此后'),
      text: run.say('The sentence has left the draft.', '这句话已不在稿子里。'),
    });
  if (lockedSentences(run).some(({ text }) => text === comment.sentence))
    views.push({
      who: run.say('Locked', '已锁定'),
      text: run.say('No role can change this sentence until you unlock it.', '解锁之前，任何角色都改不了这句话。'),
    });
  const [title, chapters] = [oneLine(comment.text), chaptersOf(run, comment)];
  return { id: comment.id, group: 'comment', title, quote: comment.sentence, chapters, views, choices, recommended };
}

export const reviewCommentItems = (run: Run): GateItem[] =>
  openComments(run).map((comment) => {
    const chapters = chaptersOf(run, comment);
    const revise = {
      id: 'A',
      label: run.say('Revise as I said', '按我的批注修改'),
      instructions: chapters.map((chapter) => ({ chapter, text: "This is the writer's own comment. Act on it." })),
      delta: Object.fromEntries(chapters.map((chapter) => [chapter, 0])),
    };
    return itemFor(run, comment, [revise, ...OTHER_CHOICES], 'A');
  });

/** Where the workflow has no step to take a fix, a comment is the writer's reminder to themselves. */
export function publishCommentItems(run: Run, fixable: boolean): GateItem[] {
  const choices = [...(fixable ? ['fix'] : []), REJECT].map((id) => ({ id, label: '' }));
  return openComments(run).map((comment) => itemFor(run, comment, choices, fixable ? 'fix' : null));
}
