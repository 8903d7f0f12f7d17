// Making and removing marks, as events. A gate that rests on them is opened again.

import { Declined, withdrawn } from '../gates/parts.ts';
import { tell } from '../language.ts';
import type { RunEvent } from '../run/events.ts';
import type { Run } from '../run/run.ts';
import type { Waiver } from '../sensors/types.ts';
import { oneLine, snippet } from '../text/say.ts';
import { openComments } from './comments.ts';
import { type Placed, standingSentences } from './follow.ts';
import { lockedSentences } from './locks.ts';

const reshown = (run: Run) => withdrawn(run, 'review', 'publish');

function standing(run: Run, sentence: string): Placed {
  const found = standingSentences(run).find(({ text }) => oneLine(text) === oneLine(sentence));
  if (found) return found;
  throw new Declined(
    tell('That sentence is not in the newest text. Open the draft again.', '最新的稿子里没有这句话。请重新打开稿子。'),
  );
}

export function waive(run: Run, { sensor, subject, sentence, reason }: Waiver): RunEvent[] {
  const waiver = { sensor, subject, sentence, reason: reason?.trim() || undefined };
  const text = `${run.say('Waived: ', '已豁免：')}${sensor} · ${snippet(sentence || subject, 120)}`;
  return [{ type: 'waived', waiver }, { type: 'logged', level: 'info', text }, ...withdrawn(run, 'publish')];
}

export function comment(run: Run, sentence: string, text: string): RunEvent[] {
  const { comments, work } = run.state;
  if (work.output)
    throw new Declined(
      tell(
        'The piece is published. Roll back to the last read, then comment.',
        '这篇已经发布。请先回退到终审，再写批注。',
      ),
    );
  const id = `Y${Math.max(0, ...comments.map((other) => Number(other.id.slice(1)))) + 1}`;
  const { text: words, chapter } = standing(run, sentence);
  return [{ type: 'commented', comment: { id, sentence: words, chapter, text } }, ...reshown(run)];
}

export function uncomment(run: Run, id: string): RunEvent[] {
  if (!openComments(run).some((open) => open.id === id))
    throw new Declined(tell(`There is no open comment ${id}.`, `没有待处理的批注 ${id}。`));
  return [{ type: 'uncommented', id }, ...reshown(run)];
}

export function lock(run: Run, sentence: string): RunEvent[] {
  const { text } = standing(run, sentence);
  if (lockedSentences(run).some((locked) => locked.text === text)) return [];
  return [{ type: 'locked', sentence: text }, ...reshown(run)];
}

export function unlock(run: Run, sentence: string): RunEvent[] {
  const locks = lockedSentences(run).filter(({ text }) => oneLine(text) === oneLine(sentence));
  if (!locks.length) throw new Declined(tell('That sentence is not locked.', '这句话没有锁定。'));
  return [...locks.map(({ marked }): RunEvent => ({ type: 'unlocked', sentence: marked })), ...reshown(run)];
}
