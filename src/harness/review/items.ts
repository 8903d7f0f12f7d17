// A synthesis as the writer's list of choices, each priced against the draft as it stands.
import type { Choice, GateItem } from '../run/gate.ts';
import { chapterText, measure, type Unit } from '../run/measure.ts';
import { applyEdits } from '../text/edits.ts';
import type { Manuscript } from '../text/types.ts';
import { GROUPS, LETTERS, type Option, type Synthesis } from './actions-schema.ts';

export const REJECT = 'reject';
export const COMPROMISE = 'compromise';

/** What every item of a review offers beside its options. */
export const OTHER_CHOICES: readonly Choice[] = [
  { id: REJECT, label: '' },
  { id: COMPROMISE, label: '', needsText: true },
];

function priced(id: string, option: Option, draft: Manuscript, unit: Unit): Choice {
  const delta: Record<string, number> = {};
  const edits: Option['edits'] = [];
  const instructions = option.instructions.map(({ chapter, text }) => ({ chapter, text }));
  for (const { chapter, words } of option.instructions) delta[chapter] = (delta[chapter] ?? 0) + Math.round(words);
  for (const chapter of new Set(option.edits.map((edit) => edit.chapter))) {
    const own = option.edits.filter((edit) => edit.chapter === chapter);
    const before = chapterText(draft, chapter);
    const after = applyEdits(before, own);
    delta[chapter] = (delta[chapter] ?? 0) + measure(after.text, unit) - measure(before, unit);
    // The writer has changed this text since, so the revising role must find the way.
    const asked = own.map((edit) => `“${edit.old}” → “${edit.new}”`).join('; ');
    if (after.failed.length) instructions.push({ chapter, text: `${option.label}: ${asked}` });
    else edits.push(...own);
  }
  return { id, label: option.label, edits, instructions, delta };
}

export function reviewItems({ items, findings }: Synthesis, draft: Manuscript, unit: Unit): GateItem[] {
  return items
    .toSorted((a, b) => GROUPS.indexOf(a.group) - GROUPS.indexOf(b.group))
    .map(({ id, group, title, from, options, recommended }) => {
      const raised = from.flatMap((given) => findings.find((finding) => finding.id === given) ?? []);
      const choices = options.map((option, index) => priced(LETTERS[index] ?? '', option, draft, unit));
      const touched = choices.flatMap((choice) => Object.keys(choice.delta ?? {}));
      return {
        id,
        group,
        title,
        recommended,
        chapters: [...new Set(touched.length ? touched : raised.flatMap((finding) => finding.chapters))],
        quote: raised.find((finding) => finding.quote)?.quote,
        views: raised.map(({ by, problem, suggestion }) => ({
          who: by,
          text: suggestion ? `${problem} → ${suggestion}` : problem,
        })),
        choices: [...choices, ...OTHER_CHOICES],
      };
    });
}
