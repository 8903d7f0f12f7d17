// The findings as a compiler shows them: the place, the sentence with the span marked, and the source's passage.

import chalk from 'chalk';
import stringWidth from 'string-width';
import type { FileReport, PlacedFinding } from '../../harness/check/check.ts';
import type { CheckSources } from '../../harness/check/sources.ts';
import { tell } from '../../harness/language.ts';
import { sensorName } from '../../harness/sensors/advice.ts';
import { chinesePlace } from '../../harness/sources/chinese-place.ts';
import { inert } from '../../harness/text/inert.ts';
import { locate } from '../../harness/text/manuscript.ts';
import { snippet } from '../../harness/text/say.ts';
import type { Budget, Manuscript } from '../../harness/text/types.ts';
import { count as number } from '../../ui/text/format.ts';
import { breakLines } from '../../ui/text/wrap.ts';

/** How much of a very long sentence, span or passage is shown, in characters. */
const SHOWN = 240;
const COLOURS = { block: chalk.red, warn: chalk.yellow } as const;

const columns = (): number => Math.min(Math.max(process.stdout.columns || 100, 40), 120);
const oneLine = (text: string): string => inert(text.toWellFormed()).replace(/\s*\n[\s>]*/g, ' ');
const counted = (n: number, noun: string, zh: string): string =>
  tell(`${number(n)} ${noun}${n === 1 ? '' : 's'}`, `${number(n)} ${zh}`);

/** The sentence as typed, in three parts: before the span, the span, and after it. */
function partsOf(manuscript: Manuscript, { from, to }: PlacedFinding): [string, string, string] {
  const start = Math.min(from, locate(manuscript, from).sentence?.from ?? from);
  const end = Math.max(to, locate(manuscript, to - 1).sentence?.to ?? to);
  const slice = (a: number, b: number) => oneLine(manuscript.text.slice(a, b));
  const before = from - start > SHOWN ? `…${slice(from - SHOWN, from)}` : slice(start, from);
  if (to - from > SHOWN) return [before, slice(from, from + SHOWN), '…'];
  return [before, slice(from, to), end - to > SHOWN ? `${slice(to, to + SHOWN)}…` : slice(to, end)];
}

function excerpt(manuscript: Manuscript, finding: PlacedFinding, margin: string): string[] {
  const [before, span, after] = partsOf(manuscript, finding);
  const colour = COLOURS[finding.severity];
  const whole = before + span + after;
  return breakLines(whole, columns() - margin.length - 3).flatMap((row, i) => {
    const line = whole.slice(row.from, row.to);
    const [from, to] = [Math.max(0, before.length - row.from), Math.max(0, before.length + span.length - row.from)];
    const [left, marked] = [line.slice(0, from), line.slice(from, to)];
    const label = i === 0 ? String(finding.line).padStart(margin.length) : margin;
    const text = `${chalk.dim(`${label} |`)} ${left}${colour(marked)}${line.slice(to)}`;
    const carets = `${chalk.dim(`${margin} |`)} ${' '.repeat(stringWidth(left))}${colour('^'.repeat(stringWidth(marked)))}`;
    return marked ? [text, carets] : text;
  });
}

function findingText({ name, manuscript }: FileReport, finding: PlacedFinding): string {
  const { line, column, severity, sensor, message, passage } = finding;
  const margin = ' '.repeat(Math.max(3, String(line).length));
  const note = (text: string) =>
    breakLines(text, columns() - margin.length - 3).map(
      ({ from, to }, i) => `${margin} ${chalk.dim(i ? ' ' : '=')} ${text.slice(from, to)}`,
    );
  const label = tell(
    `${severity}[${sensor}]:`,
    `${severity === 'block' ? '必须改' : '提醒'}[${sensorName(sensor, 'zh')}]:`,
  );
  const place = chalk.bold(`${oneLine(name)}:${line}:${column}:`);
  return [
    `${place} ${COLOURS[severity].bold(label)} ${oneLine(message)}`,
    ...(sensor === 'length' ? [] : excerpt(manuscript, finding, margin)),
    ...(passage
      ? note(
          oneLine(
            `@${passage.key}, ${tell(passage.place, chinesePlace(passage.place))}: ${snippet(passage.text, SHOWN * 2)}`,
          ),
        )
      : []),
    '',
  ].join('\n');
}

function summary({ name, manuscript, lang, findings }: FileReport, budget?: Budget): string {
  const blocks = findings.filter(({ severity }) => severity === 'block').length;
  const size =
    lang === 'zh'
      ? counted(manuscript.length, 'character', '字') +
        tell(` (${number(manuscript.han)} Han)`, `（汉字 ${number(manuscript.han)}）`)
      : counted(manuscript.length, 'word', '词');
  const tally = [
    ...(blocks > 0 ? [COLOURS.block(counted(blocks, 'block', '处必须改'))] : []),
    ...(findings.length > blocks ? [COLOURS.warn(counted(findings.length - blocks, 'warning', '处提醒'))] : []),
  ];
  const of = budget ? `${tell(', budget', '，预算')} ${number(budget.min)}-${number(budget.max)}` : '';
  return `${chalk.bold(oneLine(name))}: ${tally.join(tell(', ', '，')) || chalk.green(tell('no findings', '没有发现问题'))} · ${size}${of}`;
}

export function asText(reports: readonly FileReport[], { sources, skipped }: CheckSources, budget?: Budget): string {
  const keys = Array.from(sources.keys(), (key) => `@${key}`).join(' ');
  return `${[
    ...reports.flatMap((report) => report.findings.map((finding) => findingText(report, finding))),
    ...skipped.map(({ name, reason }) =>
      chalk.dim(oneLine(tell(`Skipped ${name}: ${reason}`, `未读入 ${name}：${reason}`))),
    ),
    ...(sources.size > 0
      ? [chalk.dim(oneLine(`${tell('Read', '已读入')} ${counted(sources.size, 'source', '份资料')}: ${keys}`))]
      : []),
    ...reports.map((report) => summary(report, budget)),
  ].join('\n')}\n`;
}
