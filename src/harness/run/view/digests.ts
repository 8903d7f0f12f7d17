// The two files that say where a run stands without its journal being read.

import { sha256 } from '../../hash.ts';
import { viewNotice } from '../../kinds/kind.ts';
import { readPlain } from '../../sandbox/files.ts';
import { inside } from '../../sandbox/paths.ts';
import { replaceKeeping } from '../../sandbox/replace.ts';
import { factsOf } from '../../stats/facts.ts';
import { paragraphs } from '../../text/say.ts';
import type { Run } from '../run.ts';
import { isDone } from '../state.ts';
import { PROGRESS } from '../store/layout.ts';
import { writeRebuildable } from '../store/rebuildable.ts';
import { summaryOf, summaryPath } from './summary.ts';
import { type RunView, STEP_MARKS } from './types.ts';
import { viewOf } from './view.ts';

/** The last line tells our own bytes from the writer's. */
const signed = (text: string): string => `${text}\n\n<!-- ${sha256(text).slice(0, 16)} -->\n`;

function isOurs(bytes: Buffer): boolean {
  const text = bytes.toString();
  return text === signed(text.slice(0, text.lastIndexOf('\n\n<!--')));
}

function stateText(run: Run, { steps, chapters, halt }: RunView): string {
  const budget = ({ min, max }: RunView['chapters'][number]) => (min === null ? '' : ` / ${min}-${max}`);
  return paragraphs(
    viewNotice(run),
    `# ${run.say('Progress', '进度')}`,
    halt?.message,
    steps
      .map(({ status, title, files, unchecked }) =>
        [
          `- ${unchecked ? '–' : STEP_MARKS[status]} ${title[run.lang]}`,
          ...(unchecked ? [run.say('not checked', '未审')] : []),
          ...files,
        ].join(' · '),
      )
      .join('\n'),
    chapters.length > 0 && `## ${run.say('Chapters', '章节')}`,
    chapters.map((chapter) => `- ${chapter.id} ${chapter.title} · ${chapter.count}${budget(chapter)}`).join('\n'),
  );
}

export function writeDigests(run: Run): void {
  const view = viewOf(run, false);
  writeRebuildable(summaryPath(run.dir), summaryOf(view, run.journalSize, run.state.updatedAt));
  if (isDone(run.state) || run.state.abandoned) factsOf(run.dir);
  const path = inside(run.dir, PROGRESS);
  const text = signed(stateText(run, view));
  if (readPlain(path)?.toString() !== text) replaceKeeping(path, text, isOurs);
}
