// Code's part in deciding whether to write: each chapter's budget against its evidence.

import { evidenceOf } from '../kinds/evidence-map.ts';
import { newestOutline, totalOf } from '../kinds/outline-text.ts';
import { tell } from '../language.ts';
import type { RunEvent } from '../run/events.ts';
import type { Gate } from '../run/gate.ts';
import { excess, rangeOf } from '../run/measure.ts';
import type { Run } from '../run/run.ts';
import { progressOf } from '../run/state.ts';
import { writes } from '../workflow/schema.ts';
import { Declined, type GateContent } from './parts.ts';

/** How much prose one excerpt can carry before the rest is padding. */
const LENGTH_PER_EXCERPT = { zh: 350, en: 250 };

const researchStep = (run: Run) =>
  run.state.workflow.steps.findLast(
    (step) =>
      step.each === 'question' && writes(step, 'evidence') && progressOf(run.state, step.id).status === 'passed',
  );

/** Why nothing may be written, where research found nothing. */
export function noEvidence(run: Run): string | undefined {
  if (!researchStep(run) || evidenceOf(run).length) return undefined;
  return run.say(
    'Research found no evidence, so nothing will be written. Add a source and have a question researched again, or drop the piece.',
    '调研没有找到任何证据，不能开始写作。请添加资料后补做调研，或放弃这篇。',
  );
}

export function scalingNotice(run: Run): string[] {
  const [outline, whole] = [newestOutline(run), run.state.work.whole];
  if (!outline || !whole || !excess(totalOf(outline), whole)) return [];
  return [
    run.say(
      `The chapters add up to ${totalOf(outline)}, and are scaled to ${rangeOf(whole)}. To keep their sizes, change the length of the piece.`,
      `各章合计 ${totalOf(outline)} 字，已按比例换算到 ${rangeOf(whole)}。若要保持原样，请调整全文字数。`,
    ),
  ];
}

export function goNoGo(run: Run): Partial<GateContent> {
  const outline = newestOutline(run);
  const evidence = evidenceOf(run);
  const coverage = (outline?.chapters ?? []).map(({ id, title, gaps, evidence: ids }) => {
    const passages = evidence.filter((item) => ids.includes(item.id)).map(({ passage }) => passage);
    const excerpts = new Set(passages.map(({ key, from }) => `${key} ${from}`)).size;
    const { min, max } = run.state.work.chapters[id] ?? { min: 0, max: 0 };
    const thin = excerpts * LENGTH_PER_EXCERPT[run.lang] < min;
    return { id, title, min, max, gaps, excerpts, thin, sources: new Set(passages.map(({ key }) => key)).size };
  });
  const used = new Set(evidence.map(({ passage }) => passage.key));
  const unused = [...run.state.sources.keys()].filter((key) => !used.has(key)).map((key) => `@${key}`);
  const named = `${unused.slice(0, 12).join(', ')}${unused.length > 12 ? '…' : ''}`;
  const unusedNotice = run.say(
    `No evidence comes from ${named}. To bring one in, have a question researched.`,
    `${named} 还没有被用作证据。要用上它，可以补做一个问题的调研。`,
  );
  const message = noEvidence(run);
  return {
    coverage,
    message,
    recommendation: message ? 'no-go' : outline?.recommendation,
    notices: [...scalingNotice(run), ...(unused.length ? [unusedNotice] : [])],
    offers: researchStep(run) ? ['reject', 'answer', 'research', 'set-length'] : ['reject', 'answer', 'set-length'],
  };
}

export function researchGap(run: Run, gate: Gate, question: string): RunEvent {
  const step = researchStep(run);
  if (!step || !gate.offers.includes('research'))
    throw new Declined(tell('A gap can be researched only at the go/no-go gate.', '只有在“写不写”关卡才能补做调研。'));
  const id = `q${progressOf(run.state, step.id).items.length + 1}`;
  return { type: 'reopened', step: step.id, add: { id, title: question } };
}
