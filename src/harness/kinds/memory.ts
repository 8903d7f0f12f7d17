import { hasWords } from '../memory/entries.ts';
import { memoryOf, proposalSchema, withStated } from '../memory/proposals.ts';
import { rejectedAs, relationOf } from '../memory/relations.ts';
import { oneLine, paragraphs } from '../text/say.ts';
import { defineKind, viewNotice } from './kind.ts';

export const memory = defineKind({
  form: 'data',
  schema: proposalSchema,
  empty: { items: [] },
  review: ({ items }) => ({
    problems: items.flatMap(({ id, entry }, i) => {
      if (!hasWords(entry)) return [`${id} has no words. Word it, or drop it.`];
      const twin = items
        .slice(0, i)
        .find((other) => relationOf({ text: entry }, { text: other.entry }) === 'duplicate');
      return twin ? [`${id} says what ${twin.id} says. Drop one.`] : [];
    }),
  }),
  finish: (parts, { run, step, path }) =>
    parts.map(({ value }) => {
      const known = memoryOf(run);
      const proposed = withStated(run, value.items);
      const items = proposed.filter(({ entry }) => !rejectedAs(known, { text: entry }));
      const text = paragraphs(
        viewNotice(run),
        `# ${run.say('Proposed for memory', '记忆更新建议')}`,
        ...items.map(({ id, file, entry, evidence }) => `## ${id} · ${file}\n\n${entry}\n\n> ${oneLine(evidence)}`),
        !items.length && run.say('Nothing worth remembering came up.', '这次没有值得记下的经验。'),
      );
      return run.written({ path, kind: 'memory', step: step.id }, `${text}\n`, { data: { items: proposed } });
    }),
});
