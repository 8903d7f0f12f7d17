import { fence } from '../calls/fence.ts';
import { lockProblem, locksMissingFrom } from '../marks/locks.ts';
import type { Item } from '../run/events.ts';
import { countOf, rangeOf } from '../run/measure.ts';
import { sense } from '../run/sensing.ts';
import { parseManuscript } from '../text/manuscript.ts';
import { oneLine, paragraphs } from '../text/say.ts';
import { proseSchema } from './document.ts';
import { chapterEvidence } from './evidence-map.ts';
import { widened } from './excerpts.ts';
import { defineKind, type Job } from './kind.ts';
import { newestOutline } from './outline-text.ts';
import { blocksAmong, spansByKey, warningsAmong } from './sensed.ts';

const CHAPTER_COMMENT = /<!--\s*(?:c\d+|head)\s*-->\n*/g;
/** Earlier chapters are given whole up to this size. Past it, all but the last give each paragraph's first sentence. */
const WHOLE_CHARS = 40_000;

export const asChapter = (id: string, text: string): string =>
  `<!-- ${id} -->\n\n${text.replace(CHAPTER_COMMENT, '').trim()}\n`;

export const chapterPath = (folder: string, item: Item): string => `${folder}${item.name ?? item.id}.md`;

const digestOf = (text: string): string =>
  parseManuscript(text)
    .paragraphs.map((paragraph) => paragraph.sentences[0]?.text)
    .join('\n');

function soFar({ run, step, item }: Job): string[] {
  const written = new Map(run.filesOf(step.id).map((file) => [file.item, run.blobs.text(file.hash)]));
  const order = newestOutline(run)?.chapters.map(({ id }) => id) ?? [];
  const texts = order.slice(0, order.indexOf(item.id)).flatMap((id) => written.get(id) ?? []);
  const fits = texts.join('').length <= WHOLE_CHARS;
  return texts.map((text, n) => fence('earlier_chapter', {}, fits || n === texts.length - 1 ? text : digestOf(text)));
}

function ownEvidence({ run, item, show }: Job, hasSources: boolean): string {
  const items = chapterEvidence(run, item.id);
  const list = items.map(({ id, stance, claim, passage }) => `[${id}] ${stance}, @${passage.key}: ${oneLine(claim)}`);
  const excerpts = items.map(({ passage }) => passage);
  return paragraphs(
    items.length > 0 && fence('evidence', {}, list.join('\n')),
    show(hasSources ? excerpts : widened(run, excerpts)),
  );
}

export const chapter = defineKind({
  form: 'markdown',
  schema: proseSchema,
  soFar,
  material: ownEvidence,
  review(text, { run, item, shown }) {
    const manuscript = parseManuscript(asChapter(item.id, text));
    const budget = run.state.work.chapters[item.id];
    const budgets = { chapters: budget ? { [item.id]: budget } : {} };
    const findings = sense(run, manuscript, { shown: spansByKey(shown()), budgets });
    const length = `Length ${countOf(manuscript, run.state.brief.count)}${budget ? `, budget ${rangeOf(budget)}` : ''}.`;
    const problems = [...blocksAmong(findings), ...locksMissingFrom(run, item.id, text).map(lockProblem)];
    return { problems, remarks: [length, ...warningsAmong(findings)] };
  },
  accept: (text, { run, step, path }, item) => [
    run.written(
      { path: chapterPath(path, item), kind: 'chapter', step: step.id, item: item.id },
      asChapter(item.id, text),
    ),
  ],
});
