// The writer's comments on sentences. Each waits until a review or publish gate has put it to them.
import type { Comment } from '../run/events.ts';
import type { Run } from '../run/run.ts';
import { follower } from './follow.ts';

/** `chapter` is missing where the sentence is gone. */
export function openComments(run: Run): (Comment & { chapter?: string })[] {
  const open = run.state.comments.filter(({ id }) => !run.state.work.settled.includes(id));
  if (!open.length) return [];
  const follow = follower(run);
  return open.map((comment) => {
    const now = follow(comment.sentence);
    return { ...comment, sentence: now?.text ?? comment.sentence, chapter: now?.chapter };
  });
}
