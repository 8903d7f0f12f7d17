// Where a request to go back leads.
import { language, tell } from '../language.ts';
import { redoTargets, rollbackTargets } from '../run/drive/go-back.ts';
import type { Run } from '../run/run.ts';
import { progressOf, UNDO } from '../run/state.ts';
import type { Step } from '../workflow/schema.ts';
import { listOf } from './answers.ts';
import { stepNamedIn } from './step-named.ts';
import type { Understanding } from './understanding.ts';
import { FROM_THE_START, ONE_BACK, REDOES, UNDOES_ROLLBACK } from './wording.ts';

const refused = (said: string): Understanding => ({ intent: 'back', said, blocked: true });

function target(run: Run, text: string): Step | undefined {
  const { workflow, gates } = run.state;
  const named = stepNamedIn(text, workflow);
  if (named) return named;
  if (FROM_THE_START.test(text)) return workflow.steps[0];
  const here = workflow.steps.find(({ id }) => id === gates[0]?.step);
  if (here && REDOES.test(text) && !ONE_BACK.test(text)) return here;
  return workflow.steps.findLast(({ id, gate }) => gate && progressOf(run.state, id).status === 'passed');
}

function laterWork(run: Run, step: Step): string {
  const later = run.state.workflow.steps
    .filter(({ id, role, stage }) => role && stage > step.stage && progressOf(run.state, id).status !== 'pending')
    .map(({ title }) => title[language]);
  const again = later.length
    ? tell(
        ` These are then done, and paid for, again: ${listOf(later)}.`,
        `这些步骤会重做并再次计费：${listOf(later)}。`,
      )
    : '';
  return `${again}${tell(' Every version is kept.', '所有版本都会保留。')}`;
}

/** `text` is folded. */
export function wayBack(run: Run, text: string): Understanding {
  const reachable = rollbackTargets(run);
  if (UNDOES_ROLLBACK.test(text))
    return reachable.includes(UNDO)
      ? { intent: 'back', step: UNDO, said: tell('The last rollback is undone.', '撤销上一次回退。') }
      : refused(tell('There is no rollback to undo.', '没有可以撤销的回退。'));
  const step = target(run, text);
  if (!step) return refused(tell('There is no earlier step to go back to.', '前面还没有可以回去的步骤。'));
  const title = step.title[language];
  // A step with no gate has nothing to stop at, so going back to it can only mean doing it again.
  const redo = Boolean(step.role) && (REDOES.test(text) || !step.gate);
  if (redo && redoTargets(run).includes(step.id)) {
    const said = tell(`“${title}” is done again, with your words.`, `带着你的话重做“${title}”。`);
    return { intent: 'back', step: step.id, redo, said: said + laterWork(run, step) };
  }
  if (progressOf(run.state, step.id).status === 'finished')
    return refused(
      tell(`The run is at “${title}” now. Edit it, or send it back.`, `现在就在“${title}”。可以直接修改，或退回。`),
    );
  if (!reachable.includes(step.id))
    return refused(tell(`The run has not finished “${title}” yet.`, `“${title}”还没有完成，无法回到那里。`));
  const said = step.gate
    ? tell(
        `Back to “${title}”, where you can edit it, send it back or approve it again.`,
        `回到“${title}”，你可以修改、退回或重新批准。`,
      )
    : tell(`Back to just after “${title}”.`, `回到“${title}”刚完成的时候。`);
  return { intent: 'back', step: step.id, said: said + laterWork(run, step) };
}
