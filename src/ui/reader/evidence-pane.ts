// What is known of one sentence: the writer's marks, the findings, the passages that it rests on, and the verdict.

import { tell } from '../../harness/language.ts';
import type { Evidence, LitPassage, ReadFinding } from '../../harness/reading/types.ts';
import type { RunView } from '../../harness/run/view/types.ts';
import { isAboutVerdict } from '../../harness/sensors/subjects.ts';
import { chinesePlace } from '../../harness/sources/chinese-place.ts';
import { t } from '../messages/index.ts';
import type { Size } from '../shell/layer.ts';
import { accent, BLANK, bad, clip, dim, good, type Line, line, type Part, styled, warn } from '../text/line.ts';
import { stacked, wrap } from '../text/wrap.ts';
import type { Draft } from './draft.ts';
import { COMMENTED, GLYPHS, LOCKED, standingOfFinding } from './glyphs.ts';

/** A table of any size may be one passage. */
const MOST_SHOWN = 2000;

/** Without `context`, only the part that bears on the sentence. A source's own line ends are kept only in a table. */
function passageRows({ key, title, place, text, focus, lit }: LitPassage, width: number, context: boolean): Line[] {
  const spans = [focus, ...lit];
  const first = context ? 0 : Math.min(...spans.map(({ from }) => from));
  const last = Math.min(first + MOST_SHOWN, context ? text.length : Math.max(...spans.map(({ to }) => to)));
  const edges = spans.flatMap(({ from, to }) => [from, to]).filter((at) => at > first && at < last);
  const cuts = [...new Set([first, last, ...edges])].sort((a, b) => a - b);
  const words = cuts.slice(0, -1).flatMap((at, i) => {
    const holds = ({ from, to }: typeof focus) => from <= at && at < to;
    const part = text.slice(at, cuts[i + 1]).replace(/\s*\n(?!\|)\s*/g, ' ');
    return styled(lit.some(holds) ? 'lit' : holds(focus) ? 'plain' : 'dim', part);
  });
  const name = line(accent(`@${key}`), dim(` · ${tell(place, chinesePlace(place))} · ${title}`));
  return [clip(name, width), ...wrap(words, width, dim('▏ '), dim('▏ '))];
}

function findingRows(finding: ReadFinding, width: number): Line[] {
  const { waiver, message } = finding;
  const text = waiver ? line(t.reader.waived(waiver.reason), dim(`\n${message}`)) : message;
  return wrap(text, width, line(GLYPHS[standingOfFinding(finding)], ' '));
}

/** For the pane's border. */
export function verdictLabel(evidence: Evidence | undefined): Part {
  if (!evidence?.isClaim && !evidence?.verdict) return undefined;
  const { verdict = 'not-checked' } = evidence.verdict ?? {};
  const name = t.reader.verdicts[verdict];
  if (evidence.stale) return warn(`○ ${t.reader.stale(name)}`);
  if (verdict === 'not-checked') return dim(`○ ${name}`);
  return verdict === 'supported' ? good(`✓ ${name}`) : bad(`✗ ${name}`);
}

function verdictRows({ verdict, stale, findings }: Evidence, width: number): Line[] {
  // A verdict that blocks is among the findings, with its note.
  const isTold = findings.some(isAboutVerdict);
  const note = isTold ? '' : stale ? t.reader.staleNote : verdict?.note.trim();
  return note ? wrap(line(dim(t.reader.factCheck), note), width) : [];
}

export function evidenceRows(draft: Draft, view: RunView, { width, height }: Size): Line[] {
  const [text, evidence] = [draft.current?.text ?? '', draft.evidence?.get(draft.cursor)];
  const marks = [
    ...view.comments.flatMap((comment) =>
      comment.sentence === text ? wrap(line(dim(t.reader.yourComment), comment.text), width, line(COMMENTED, ' ')) : [],
    ),
    ...(view.locks.includes(text) ? wrap(t.reader.isLocked, width, line(LOCKED, ' ')) : []),
  ];
  if (!evidence) return stacked(marks, wrap(dim(draft.evidence ? t.reader.noClaim : t.reader.checking), width));
  const groups = (context: boolean) => [
    marks,
    ...evidence.findings.map((finding) => findingRows(finding, width)),
    ...evidence.passages.map((passage) => passageRows(passage, width, context)),
    evidence.isClaim && evidence.passages.length === 0 ? wrap(dim(t.reader.noPassage), width) : [],
    verdictRows(evidence, width),
  ];
  // Where room is short, the context goes first, and then the blank rows.
  const [whole, brief] = [stacked(...groups(true)), stacked(...groups(false))];
  return [whole, brief].find((rows) => rows.length <= height) ?? brief.filter((row) => row !== BLANK);
}
