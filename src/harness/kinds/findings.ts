import * as z from 'zod';
import { sha256 } from '../hash.ts';
import { findExcerpt, nearestPassage } from '../sources/excerpt.ts';
import type { Source } from '../sources/types.ts';
import { parseManuscript } from '../text/manuscript.ts';
import { paragraphs, snippet } from '../text/say.ts';
import type { Manuscript } from '../text/types.ts';
import { defineKind, draftAtStart, viewNotice } from './kind.ts';
import { findingSection, type ReviewFinding, SEVERITIES } from './review-findings.ts';

const itemSchema = z.object({
  id: z.string().regex(/^\w+$/, 'use f1, f2…'),
  severity: z.enum(SEVERITIES),
  quote: z.string().nullish(),
  chapters: z.array(z.string()).default([]),
  problem: z.string().min(1),
  suggestion: z.string().optional(),
});
const schema = z.object({ overall: z.string(), items: z.array(itemSchema) });

const readable = (visible: string): string => visible.replaceAll('\0', '');
const asSource = (key: string, text: string): Source => ({
  key,
  name: key,
  origin: 'writer',
  meta: {},
  text,
  hash: sha256(text),
});

/** The chapters that a finding is about, or what would pass. A quotation may leave the keys out. */
function placeIn(draft: Manuscript, { quote, chapters }: z.infer<typeof itemSchema>): string[] | string {
  const ids = draft.chapters.map(({ id }) => id);
  const named = chapters.filter((id) => ids.includes(id));
  if (!quote?.trim())
    return named.length ? named : `quote the words that it is about, or name its chapters (${ids.join(', ')}).`;
  const words = readable(parseManuscript(quote).visible);
  const holder = draft.chapters.find(({ id, from, to }) =>
    findExcerpt(asSource(id, readable(draft.visible.slice(from, to))), words),
  );
  if (holder) return [...new Set([holder.id, ...named])];
  const nearest = nearestPassage(asSource('draft', readable(draft.visible)), words);
  return `its quote is not in the draft. Copy one passage word for word.${nearest ? ` Nearest: “${snippet(nearest.text, 300)}”` : ''}`;
}

export const findings = defineKind({
  form: 'data',
  schema,
  empty: { overall: '', items: [] },
  review: ({ items }, job) => ({
    problems: items.flatMap((item) => {
      const place = placeIn(draftAtStart(job), item);
      return typeof place === 'string' ? [`Finding ${item.id}: ${place}`] : [];
    }),
  }),
  finish(parts, target) {
    const { run, step, path } = target;
    const { say } = run;
    const data = parts.flatMap(({ item, value }) =>
      value.items.map((finding): ReviewFinding => {
        const place = placeIn(draftAtStart(target), finding);
        const id = [step.id, step.each && item.id, finding.id].filter(Boolean).join('-');
        const chapters = typeof place === 'string' ? [] : place;
        return { ...finding, id, by: run.roleTitle(step), chapters, quote: finding.quote ?? undefined, passages: [] };
      }),
    );
    const grades = { high: say('high', '高'), medium: say('medium', '中'), low: say('low', '低') };
    const text = paragraphs(
      viewNotice(run),
      `# ${step.title[run.lang]}`,
      ...parts.map(({ value }) => value.overall || (value.items.length ? '' : say('Not checked.', '未审。'))),
      ...data.map((finding) => findingSection(finding, grades[finding.severity])),
    );
    return [run.written({ path, kind: 'findings', step: step.id }, `${text}\n`, { data })];
  },
});
