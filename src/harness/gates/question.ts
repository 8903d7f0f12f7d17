import type { RunEvent } from '../run/events.ts';
import type { Run } from '../run/run.ts';
import { callOf, type ItemState } from '../run/state.ts';
import { overMarked } from '../sensors/unverified.ts';
import { parseManuscript } from '../text/manuscript.ts';
import type { Step } from '../workflow/schema.ts';
import { opened } from './parts.ts';

export function questionGate(run: Run, step: Step, owner: ItemState): RunEvent[] {
  const { problems = [], report } = callOf(run.state, owner.calls.at(-1) ?? '').failure ?? {};
  const questions = report?.questions.map(({ question }) => question) ?? [];
  const message = [...problems, ...questions].join('\n');
  return [
    opened(run, {
      kind: 'question',
      step: step.id,
      item: owner.item.id,
      message,
      reports: report ? [report] : [],
      offers: ['answer'],
    }),
  ];
}

/** A chapter that leans on unverified marks asks the writer at once, before others are built on it. */
export function overMarkedGate(run: Run, result: readonly RunEvent[]): RunEvent[] {
  return result.flatMap((event) => {
    if (event.type !== 'file-written' || event.file.kind !== 'chapter') return [];
    const { file } = event;
    if (!overMarked(parseManuscript(run.blobs.text(file.hash))).length) return [];
    const message = run.say(
      "Over a fifth of this chapter's claims are marked unverified. Answer with what you know and it is written again, or approve to go on with the marks.",
      '这一章有超过五分之一的论断标着“待核实”。回答你知道的情况，它会重写；或者直接批准，带着标记继续。',
    );
    return [
      opened(run, {
        kind: 'question',
        step: file.step ?? '',
        item: file.item,
        files: [file],
        message,
        offers: ['answer'],
      }),
    ];
  });
}
