// The memory gate. An entry reaches the memory only by the writer's choice.
import { type Addition, remember } from '../memory/change.ts';
import { asEntryText, type Entry } from '../memory/entries.ts';
import { ALL_FILES } from '../memory/files.ts';
import { describeTrial, tryPhrases } from '../memory/hits.ts';
import { memoryOf, type Proposal, phrasesOf, proposalsOf, replacedBy } from '../memory/proposals.ts';
import { RELATION_NAMES, rejectedAs, relatedTo } from '../memory/relations.ts';
import type { RunEvent } from '../run/events.ts';
import type { Choice, Gate, GateItem } from '../run/gate.ts';
import type { Run } from '../run/run.ts';
import { workspaceOf } from '../run/store/layout.ts';
import { type PastPiece, recentPieces } from '../stats/pieces.ts';
import type { Step } from '../workflow/schema.ts';
import { type Chosen, decided, describeChoice, type GateContent, plainChoices } from './parts.ts';

function itemFor(run: Run, proposal: Proposal, known: readonly Entry[], pieces: () => PastPiece[]): GateItem {
  const { id, file, evidence } = proposal;
  const text = asEntryText(proposal.entry);
  const named = replacedBy(proposal, known);
  const found = relatedTo(known, { file, text }).filter(({ entry }) => entry !== named || entry.text === text);
  const corrected = named?.text === text ? undefined : named;
  const related = corrected ? [{ entry: corrected, relation: 'contradiction' as const }, ...found] : found;
  const rival = related.find(({ relation }) => relation !== 'duplicate')?.entry;
  const phrases = phrasesOf(proposal);
  const replace: Choice | undefined = rival && {
    id: 'replace',
    label: run.say('Accept in place of the older entry', '接受，并替换旧的那条'),
    edits: [{ chapter: rival.file, old: rival.text, new: text }],
  };
  const harden = { id: 'harden', label: run.say('Accept, and have code check it', '接受，并交给代码检查') };
  return {
    id,
    group: 'memory',
    title: text,
    chapters: [],
    // Code's guess from the words alone never removes an entry by default.
    recommended: corrected ? 'replace' : related[0]?.relation === 'duplicate' ? 'reject' : 'accept',
    views: [
      { who: file, text: evidence },
      ...related.map(({ entry, relation }) => ({ who: run.say(...RELATION_NAMES[relation]), text: entry.text })),
      ...(phrases.length ? describeTrial(tryPhrases(phrases, pieces()), run.say, 3) : []),
    ],
    choices: [
      ...plainChoices('accept'),
      ...(replace ? [replace] : []),
      ...(phrases.length ? [harden] : []),
      ...plainChoices('reject'),
      { id: 'edit', label: '', needsText: true },
    ],
  };
}

export function memory(run: Run, step: Step): Partial<GateContent> {
  const known = memoryOf(run);
  const proposals = proposalsOf(run, run.filesOf(step.id));
  const fresh = proposals.filter(({ entry }) => !rejectedAs(known, { text: entry }));
  const dropped = proposals.length - fresh.length;
  let pieces: PastPiece[] | undefined;
  const past = () => (pieces ??= recentPieces(workspaceOf(run.dir)));
  return {
    items: fresh.map((proposal) => itemFor(run, proposal, known, past)),
    notices: dropped
      ? [
          run.say(
            `Proposals left out because you rejected them before: ${dropped}.`,
            `有 ${dropped} 条建议你以前驳回过，不再列出。`,
          ),
        ]
      : [],
    offers: ['reject'],
  };
}

function additionFor(proposal: Proposal, { item, choice, text }: Chosen): Addition | undefined {
  const { file, entry } = proposal;
  // To turn down a second copy is not to turn against the first.
  if (choice.id === 'reject') return item.recommended === 'reject' ? undefined : { file: 'rejected', text: entry };
  const [edit] = choice.edits ?? [];
  const rivals = ALL_FILES.find((name) => name === edit?.chapter);
  return {
    file,
    text: choice.needsText ? text : entry,
    avoid: choice.id === 'harden' ? phrasesOf(proposal) : [],
    replaces: edit && rivals && { file: rivals, text: edit.old },
  };
}

export async function decideMemory(run: Run, gate: Gate, chosen: Chosen[]): Promise<RunEvent[]> {
  const additions = proposalsOf(run, run.filesOf(gate.step)).flatMap((proposal) => {
    const pick = chosen.find(({ item }) => item.id === proposal.id);
    const addition = pick && additionFor(proposal, pick);
    return addition ? [{ ...addition, date: run.state.brief.date, run: run.id }] : [];
  });
  await remember(workspaceOf(run.dir), additions);
  const kept = additions.filter(({ file }) => file !== 'rejected').length;
  const head = run.say(`kept ${kept} for memory`, `记下了 ${kept} 条经验`);
  return [decided(gate, [head, ...chosen.map(describeChoice)].join('\n'), true)];
}
