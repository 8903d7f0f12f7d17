import type { Decision } from '../run/commands.ts';
import type { GateItem } from '../run/gate.ts';
import type { Run } from '../run/run.ts';
import { sayIn } from '../text/say.ts';
import { type Tally, tally } from './tally.ts';

/** The tally of a decision against a run's own budgets. */
export const tallyIn = (run: Run, items: readonly GateItem[], decision: Decision, draft = run.manuscript()): Tally =>
  tally(items, decision, {
    draft: draft.text,
    chapters: Object.entries(run.state.work.chapters).map(([id, budget]) => ({ id, ...budget })),
    whole: run.state.work.whole,
    unit: run.state.brief.count,
  });

export const brokenBudgets = ({ chapters, whole }: Tally, say = sayIn('en')): string[] =>
  [...chapters, whole]
    .filter(({ over }) => over)
    .map(({ id, count, min, max, over }) =>
      say(
        `${id} would be ${count}, ${Math.abs(over)} ${over > 0 ? 'over' : 'under'} ${min}-${max}`,
        `${id === 'whole' ? '全文' : `${id} `}将是 ${count} 字，比 ${min}-${max} ${over > 0 ? '多' : '少'} ${Math.abs(over)} 字`,
      ),
    );
