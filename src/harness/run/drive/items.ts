// How a step's work divides into calls.
import { newestOutline } from '../../kinds/outline-text.ts';
import { questionsOf } from '../../kinds/plan.ts';
import { verdictOn } from '../../kinds/verdict-report.ts';
import { fileNameFor } from '../../text/file-name.ts';
import { HEAD } from '../../text/types.ts';
import { type Step, writes } from '../../workflow/schema.ts';
import type { Item } from '../events.ts';
import { WHOLE_STEP } from '../log.ts';
import type { Run } from '../run.ts';
import { claimsIn } from '../sensing.ts';

const SLUG_BYTES = 48;

const draftChapters = (run: Run): Item[] => run.manuscript().chapters.map(({ id, title }) => ({ id, title }));

const plannedChapters = (run: Run): Item[] =>
  (newestOutline(run)?.chapters ?? []).map(({ id, title }, index) => ({
    id,
    title,
    name: `${String(index + 1).padStart(2, '0')}-${fileNameFor(title, SLUG_BYTES)}`,
  }));

function instructedChapters(run: Run): Item[] {
  const given = run.state.work.orders.flatMap(({ id, instructions }) => instructions.map((one) => ({ ...one, id })));
  return draftChapters(run).flatMap((item) => {
    const own = given.filter(({ chapter }) => chapter === item.id);
    const instructions = own.map(({ id, text }) => `[${id}] ${text}`);
    return own.length ? [{ ...item, instructions, fit: own.find(({ fit }) => fit)?.fit }] : [];
  });
}

function uncheckedChapters(run: Run): Item[] {
  const open = claimsIn(run).filter((claim) => verdictOn(run, claim) === 'not-checked');
  return draftChapters(run)
    .map((item) => ({ ...item, claims: open.filter(({ chapter }) => chapter === item.id).map(({ from }) => from) }))
    .filter(({ claims }) => claims.length);
}

export function itemsFor(run: Run, step: Step): Item[] {
  switch (step.each) {
    case 'question':
      return run
        .filesOfKind('plan')
        .slice(-1)
        .flatMap(({ hash }) => questionsOf(run.blobs.text(hash)));
    case 'chapter':
      return writes(step, 'chapter') || !run.draft()
        ? plannedChapters(run)
        : draftChapters(run).filter(({ id }) => id !== HEAD);
    case 'instructed-chapter':
      return instructedChapters(run);
    case 'unchecked-chapter':
      return uncheckedChapters(run);
    default:
      return step.role ? [{ id: WHOLE_STEP, title: '' }] : [];
  }
}
