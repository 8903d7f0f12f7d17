import * as z from 'zod';
import type { Item } from '../run/events.ts';
import { searchSources } from '../sources/search.ts';
import { oneLine, paragraphs } from '../text/say.ts';
import { writes } from '../workflow/schema.ts';
import { type EvidenceItem, STANCES } from './evidence-map.ts';
import { excerptFields, locate, quoted } from './excerpts.ts';
import { defineKind, type Part, type Target, viewNotice } from './kind.ts';

const schema = z.object({
  answer: z.string(),
  items: z.array(
    z.object({
      id: z.string().regex(/^\w+$/, 'use e1, e2…'),
      ...excerptFields,
      claim: z.string(),
      stance: z.enum(STANCES),
    }),
  ),
  gaps: z.array(z.string()).default([]),
});
type Research = z.infer<typeof schema>;

const FIRST_PASSAGES = 16;

/** Each evidence step numbers its questions in a hundred of its own, so that ids never collide. */
function questionId({ run, step }: Target, item: Item): string {
  const earlier = run.state.workflow.steps
    .filter((other) => writes(other, 'evidence'))
    .findIndex(({ id }) => id === step.id);
  return `q${100 * earlier + Number(/^q(\d+)$/.exec(item.id)?.[1] ?? 1)}`;
}

const itemsOf = (target: Target, { item, value }: Part<Research>): EvidenceItem[] =>
  value.items.flatMap(({ id, claim, stance, ...excerpt }) => {
    const passage = locate(target.run, excerpt);
    return typeof passage === 'string' ? [] : [{ id: `${questionId(target, item)}-${id}`, claim, stance, passage }];
  });

function section(target: Target, part: Part<Research>): string {
  const { say } = target.run;
  const stances = {
    supports: say('supports', '支持'),
    undercuts: say('undercuts', '反证'),
    context: say('context', '背景'),
  };
  return paragraphs(
    `## ${part.item.id} ${part.item.title}`,
    part.value.answer || say('Not researched.', '未调研。'),
    ...itemsOf(target, part).map(
      ({ id, stance, claim, passage }) => `[${id}] **${stances[stance]}** · ${oneLine(claim)}\n\n${quoted(passage)}`,
    ),
    part.value.gaps.map((gap) => `- ${say('Gap: ', '缺口：')}${oneLine(gap)}`).join('\n'),
  );
}

export const evidence = defineKind({
  form: 'data',
  schema,
  empty: { answer: '', items: [], gaps: [] },
  material({ run, item, show }, hasSources) {
    if (hasSources) return '';
    const sources = [...run.sources().values()].filter((source) => source.origin !== 'writer');
    const queries = [...(item.search ?? []), item.title];
    const limit = Math.ceil(FIRST_PASSAGES / queries.length);
    return show(queries.flatMap((query) => searchSources(sources, query, { limit })));
  },
  review({ items, gaps }, { run }) {
    const problems = items.flatMap((item) => {
      const found = locate(run, item);
      return typeof found === 'string' ? [`Item ${item.id}: ${found}`] : [];
    });
    const remarks = [`${items.length - problems.length} of ${items.length} excerpts were found in their sources.`];
    if (!items.length && !gaps.length)
      problems.push('With no items, say in `gaps` what you looked for and did not find.');
    return { problems, remarks };
  },
  finish(parts, target) {
    const { run, step, path } = target;
    const title = `# ${run.say('Evidence map', '证据地图')}`;
    const text = paragraphs(viewNotice(run), title, ...parts.map((part) => section(target, part)));
    const data = parts.flatMap((part) => itemsOf(target, part));
    return [run.written({ path, kind: 'evidence', step: step.id }, `${text}\n`, { data })];
  },
});
