import { tell } from '../../harness/language.ts';
import type { Entry } from '../../harness/memory/entries.ts';
import { isPreference } from '../../harness/memory/files.ts';
import { proposalBehind } from '../../harness/memory/origin.ts';
import { phrasesIn } from '../../harness/memory/phrases.ts';
import { RELATION_NAMES, relatedTo } from '../../harness/memory/relations.ts';
import { t } from '../messages/index.ts';
import { accent, bold, dim, type Line, line, warn } from '../text/line.ts';
import { remembered, stacked, wrap } from '../text/wrap.ts';
import type { Detail } from '../widgets/split.ts';

export const labelled = (label: Line, text: string, width: number): Line[] => [
  ...wrap(label, width),
  ...wrap(text, width, '  '),
];

export function entryDetail(workspace: string, entry: Entry, entries: readonly Entry[]): Detail {
  const { id, file, text, section, date, run, avoid } = entry;
  const proposal = proposalBehind(workspace, entry);
  const related = relatedTo(
    entries.filter((other) => other !== entry),
    entry,
  );
  const hardens = isPreference(entry) && !avoid.length && Boolean(proposal?.avoid?.length || phrasesIn(text).length);
  const content = remembered((width) =>
    stacked(
      wrap(line(section && dim(`${section}\n`), bold(text)), width),
      avoid.length > 0 && labelled(accent(`■ ${t.memory.rule}`), avoid.join('\n'), width),
      hardens && wrap(accent(t.memory.canHarden), width),
      ...related.map(({ entry: other, relation }) =>
        labelled(warn(`! ${tell(...RELATION_NAMES[relation])}`), other.text, width),
      ),
      proposal && labelled(accent(t.memory.evidence), proposal.evidence, width),
      wrap(dim(run ?? date ?? t.memory.typed), width),
    ),
  );
  return { title: `${file}.md`, note: dim(id), content };
}
