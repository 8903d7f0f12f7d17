// What the writer must settle before a piece leaves: blocking findings, and the marks that let a figure past the sensors.

import type { GateItem } from '../run/gate.ts';
import type { Run } from '../run/run.ts';
import { stillOpen } from '../run/sensing.ts';
import { sensorName } from '../sensors/advice.ts';
import type { Finding, Waiver } from '../sensors/types.ts';
import { isUnchecked } from '../sensors/unverified.ts';
import { locate } from '../text/manuscript.ts';
import { clip, oneLine } from '../text/say.ts';
import type { Step } from '../workflow/schema.ts';
import { plainChoices } from './parts.ts';

/** By the id of their gate item. What is wrong with one sentence is one decision. */
export function openFindings(run: Run, findings: readonly Finding[]): Map<string, Finding[]> {
  const manuscript = run.manuscript();
  const groups = new Map<unknown, Finding[]>();
  for (const finding of stillOpen(findings, manuscript, run.state.waivers)) {
    const sentence =
      finding.sensor === 'length' || isUnchecked(finding) ? undefined : locate(manuscript, finding.from).sentence;
    groups.set(sentence ?? finding, [...(groups.get(sentence ?? finding) ?? []), finding]);
  }
  return new Map([...groups.values()].map((group, index) => [`F${index + 1}`, group]));
}

function nameOf(run: Run, finding: Finding): string {
  if (isUnchecked(finding)) return run.say('not checked', '未核查');
  return finding.subject.startsWith('verdict:')
    ? run.say('fact check', '事实核查')
    : sensorName(finding.sensor, run.lang);
}

export function findingItems(run: Run, step: Step, findings: readonly Finding[]): GateItem[] {
  return [...openFindings(run, findings)].flatMap(([id, group]) => {
    const [first] = group;
    if (!first) return [];
    const mend = isUnchecked(first) ? ['check'] : step.back ? ['fix'] : [];
    const isLength = first.sensor === 'length';
    return {
      id,
      group: 'finding',
      chapters: [first.chapter],
      recommended: null,
      title: isLength ? first.message : `${nameOf(run, first)}: ${clip(oneLine(first.text), 60)}`,
      quote: isLength ? undefined : locate(run.manuscript(), first.from).sentence?.text,
      views: group.flatMap((finding) => [
        { who: nameOf(run, finding), text: finding.message },
        ...(finding.passage ? [{ who: `@${finding.passage.key}`, text: finding.passage.text }] : []),
      ]),
      choices: plainChoices(...mend, 'waive'),
    };
  });
}

/** Each as the waiver that confirms it. */
export function unconfirmedMarks(run: Run): (Waiver & { chapter: string })[] {
  const { paragraphs, text } = run.manuscript();
  const confirmed = (mark: Waiver) =>
    run.state.waivers.some(({ sensor, subject }) => sensor === mark.sensor && subject === mark.subject);
  return paragraphs
    .flatMap(({ chapter, sentences }) =>
      sentences.flatMap((sentence) =>
        sentence.marks
          .filter(({ kind }) => kind !== 'unverified')
          .map(({ kind, inner }) => ({
            chapter,
            sensor: kind,
            subject: text.slice(inner.from, inner.to),
            sentence: sentence.text,
          })),
      ),
    )
    .filter((mark) => !confirmed(mark));
}

export function markItems(run: Run, step: Step): GateItem[] {
  const marks = unconfirmedMarks(run);
  if (!marks.length) return [];
  const who = (kind: string) =>
    kind === 'common' ? run.say('common knowledge', '常识') : run.say('hypothetical', '假设');
  return [
    {
      id: 'marks',
      group: 'marks',
      recommended: null,
      title: run.say(`Passages that cite no source (${marks.length})`, `没有引用来源的片段（${marks.length} 处）`),
      chapters: [...new Set(marks.map(({ chapter }) => chapter))],
      views: marks.map(({ sensor, subject }) => ({ who: who(sensor), text: subject })),
      choices: plainChoices('confirm', ...(step.back ? ['fix'] : [])),
    },
  ];
}
