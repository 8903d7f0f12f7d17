// A run's style references as measures, and its draft against them.
import type { Run } from '../run/run.ts';
import { langOfCount } from '../text/lang.ts';
import { parseManuscript } from '../text/manuscript.ts';
import { memo } from '../text/memo.ts';
import type { Manuscript } from '../text/types.ts';
import { isFar, MEASURE_NAMES, MEASURES, type Measure, measuresOf } from './measures.ts';

/** Enough of one reference for steady figures. */
const MEASURED_CHARS = 60_000;

export interface VoiceComparison {
  references: string[];
  /** `draft` is null until there is one. */
  rows: { measure: Measure; reference: number; draft: number | null; far: boolean }[];
}

/** Lengths and punctuation do not carry from one language to the other, so only those in the piece's are measured. */
const referencesOf = memo((run: Run) => {
  const measured = run.state.brief.styles
    .map(({ name, hash }) => ({ name, text: parseManuscript(run.blobs.text(hash).slice(0, MEASURED_CHARS)) }))
    .filter(({ text }) => langOfCount(text) === run.lang);
  return { names: measured.map(({ name }) => name), measures: measuresOf(measured.map(({ text }) => text)) };
});

/** Nothing where the run has no reference in its language. */
export function voiceComparison(run: Run, draft?: Manuscript): VoiceComparison | undefined {
  const { names, measures } = referencesOf(run);
  if (!measures) return undefined;
  const own = measuresOf([draft ?? run.manuscript()]);
  const rows = MEASURES.map((measure) => ({
    measure,
    reference: measures[measure],
    draft: own?.[measure] ?? null,
    far: own !== undefined && isFar(measure, measures[measure], own[measure]),
  }));
  return { references: names, rows };
}

/** For a prompt, with `draft` measured beside the references where the call has one. Empty without references. */
export function voiceGuide(run: Run, draft = parseManuscript('')): string {
  const rows = voiceComparison(run, draft)?.rows ?? [];
  if (!rows.length) return '';
  return [
    'The style references, as code measures them (a Han character counts as a word). Come near these over the whole piece, and force no sentence to fit. A reference is not a source: take no fact or phrase from it.',
    ...rows.map(({ measure, reference, draft: own, far }) => {
      const beside = own === null ? '' : ` (the draft: ${own}${far ? ', far from it' : ''})`;
      return `- ${MEASURE_NAMES[measure][0]}: ${reference}${beside}`;
    }),
  ].join('\n');
}

/** For a gate: where the draft is far from the references. */
export const voiceNotices = (run: Run): string[] =>
  (voiceComparison(run)?.rows ?? [])
    .filter(({ far }) => far)
    .map(({ measure, reference, draft }) => {
      const [en, zh] = MEASURE_NAMES[measure];
      return run.say(
        `${en}: ${draft} here, ${reference} in your style references.`,
        `${zh}：本稿 ${draft}，风格范文 ${reference}。`,
      );
    });
