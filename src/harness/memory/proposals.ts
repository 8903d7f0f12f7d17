// What a role proposes for the memory.
import * as z from 'zod';
import type { Run } from '../run/run.ts';
import { workspaceOf } from '../run/store/layout.ts';
import { clip } from '../text/say.ts';
import { asEntryText, type Entry, hasWords } from './entries.ts';
import { ENTRY_CHARS, isPreference, MEMORY_FILES } from './files.ts';
import { isPhrase, MOST_PHRASES, PHRASE_FORM, phrasesIn } from './phrases.ts';
import { relationOf } from './relations.ts';
import { memoryNow } from './store.ts';

const MOST_ENTRIES = 12;

const itemSchema = z.object({
  id: z.string().regex(/^\w+$/, 'use M1, M2…'),
  file: z.enum(MEMORY_FILES),
  entry: z.string().trim().min(1).max(ENTRY_CHARS),
  evidence: z.string().trim().min(1),
  /** The words of the entry that this one corrects. */
  replaces: z.string().trim().nullish(),
  avoid: z
    .array(z.string().trim().refine(isPhrase, `give the words themselves, ${PHRASE_FORM}`))
    .max(MOST_PHRASES)
    .nullish(),
});
export type Proposal = z.infer<typeof itemSchema>;
export const proposalSchema = z.object({ items: z.array(itemSchema).max(MOST_ENTRIES) });
const storedSchema = z.object({ items: z.array(itemSchema) });

/** The role's proposals, then any lasting preference that the writer stated and the role passed over. */
export function withStated(run: Run, proposed: readonly Proposal[]): Proposal[] {
  const all = [...proposed];
  for (const { intent, text: said } of run.state.notes) {
    const text = clip(asEntryText(said), ENTRY_CHARS - 1);
    const covers = ({ entry, evidence }: Proposal) =>
      evidence.includes(text) || ['duplicate', 'similar'].includes(relationOf({ text }, { text: entry }) ?? '');
    if (intent !== 'preference' || !hasWords(text) || all.some(covers)) continue;
    let n = all.length + 1;
    while (all.some(({ id }) => id === `M${n}`)) n++;
    const evidence = run.say(
      'You said so in a note while this piece was being written.',
      '写这篇文章时，你在留言里这样说过。',
    );
    all.push({ id: `M${n}`, file: 'style_guidelines', entry: text, evidence });
  }
  return all;
}

export const proposalsOf = (run: Run, files = run.filesOfKind('memory')): Proposal[] =>
  files.flatMap((file) => (file.kind === 'memory' ? run.data(file, storedSchema).items : []));

/** As it stands today, since other runs may have ended since this one began. */
export const memoryOf = (run: Run): Entry[] => memoryNow(workspaceOf(run.dir), run.knowledge().memory);

export function phrasesOf({ file, entry, avoid }: Pick<Proposal, 'file' | 'entry' | 'avoid'>): string[] {
  if (!isPreference({ file })) return [];
  return avoid?.length ? avoid : phrasesIn(entry);
}

/** A role sees an entry as a line of a list, and may copy the bullet or the date with it. */
export function replacedBy({ replaces }: Proposal, entries: readonly Entry[]): Entry | undefined {
  const named = asEntryText(replaces ?? '').replace(/ \(\d{4}-\d\d-\d\d\)$/, '');
  return entries.find(({ file, text }) => text === named && MEMORY_FILES.some((known) => known === file));
}
