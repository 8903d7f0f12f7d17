import * as z from 'zod';
import { fence } from '../calls/fence.ts';
import type { Item } from '../run/events.ts';
import type { Run } from '../run/run.ts';
import { claimsIn } from '../run/sensing.ts';
import type { Claim } from '../sensors/claims.ts';
import { VERDICTS, type Verdict } from '../sensors/types.ts';
import { searchSources } from '../sources/search.ts';
import type { Passage } from '../sources/types.ts';
import { supportOf } from './change.ts';
import { chapterEvidence } from './evidence-map.ts';
import { excerptFields, locate, widened } from './excerpts.ts';
import { defineKind, draftAtStart, type Job, type Target } from './kind.ts';
import { verdictReport } from './verdict-report.ts';

const itemSchema = z.object({
  id: z.string(),
  verdict: z.enum(VERDICTS),
  note: z.string().default(''),
  evidence: z.array(z.object(excerptFields)).default([]),
});
type Given = z.infer<typeof itemSchema>;

const claimsFor = (target: Target, item: Item) =>
  claimsIn(target.run, draftAtStart(target))
    .filter((claim) => item.claims?.includes(claim.from))
    .map((claim, index) => ({ ...claim, id: `k${index + 1}` }));

/** The verdict as it will be stored, or what would pass. */
function judged(run: Run, claim: Claim & { uncited?: true }, given: Given | undefined): Verdict | string {
  if (!given) return 'it has no verdict. Give one, or `not-checked` with the reason.';
  const passages: Passage[] = [];
  for (const excerpt of given.evidence) {
    const found = locate(run, excerpt);
    if (typeof found === 'string') return found;
    passages.push(found);
  }
  const cited = (passage: Passage) => claim.keys.includes(passage.key);
  if (given.verdict === 'supported' && claim.keys.length && !passages.some(cited))
    return `\`supported\` needs an excerpt from a source that the sentence cites (@${claim.keys.join(', @')}).`;
  if (given.verdict !== 'supported' && !given.note.trim())
    return 'say in `note` what is wrong, or why it was not checked.';
  passages.sort((a, b) => Number(cited(b)) - Number(cited(a)));
  // What a role remembers of the writer's uncited figure is no check of it.
  const verdict = claim.uncited && given.verdict === 'supported' && !passages.length ? 'not-checked' : given.verdict;
  return { claim: claim.hash, sentence: claim.sentence, verdict, note: given.note, passages };
}

const judgeAll = (items: Given[], target: Target, item: Item) =>
  claimsFor(target, item).map((claim) => ({
    id: claim.id,
    result: judged(
      target.run,
      claim,
      items.find(({ id }) => id === claim.id),
    ),
  }));

/** The limit of a finding is often in the sentence beside it. */
const CONTEXT_CHARS = 900;

function material(job: Job, hasSources: boolean): string {
  const claims = claimsFor(job, job.item).map((claim) => ({
    ...claim,
    support: claim.uncited
      ? searchSources(job.run.sources().values(), claim.sentence, { limit: 2 })
      : supportOf(job.run, claim),
  }));
  const listed = claims.map(({ id, keys, sentence, support, uncited }) => {
    const cites = keys.map((key) => `@${key}`).join(' ');
    return `${fence('claim', { id, cites, ...(!cites && !uncited && { marked: 'common' }) }, sentence)}\n${job.show(hasSources ? support : widened(job.run, support, CONTEXT_CHARS))}`;
  });
  // Words cannot lead to a passage in another language, so there the chapter's own evidence stands in.
  const unmatched = claims.flatMap(({ keys, support }) =>
    keys.filter((key) => !support.some((found) => found.key === key)),
  );
  const evidence = chapterEvidence(job.run, job.item.id).filter(({ passage }) => unmatched.includes(passage.key));
  return `<claims>\n${listed.join('\n')}\n</claims>\n${job.show(evidence.map(({ passage }) => passage))}`;
}

export const verdicts = defineKind({
  form: 'data',
  schema: z.object({ items: z.array(itemSchema) }),
  empty: { items: [] },
  material,
  review: ({ items }, job) => ({
    problems: judgeAll(items, job, job.item).flatMap(({ id, result }) =>
      typeof result === 'string' ? [`Claim ${id}: ${result}`] : [],
    ),
  }),
  accept: ({ items }, target, item) => [
    {
      type: 'verdicts-given',
      verdicts: judgeAll(items, target, item).flatMap(({ result }) => (typeof result === 'string' ? [] : [result])),
    },
  ],
  finish: (_, target) => [verdictReport(target)],
});
