// What the writer must settle before a piece leaves: blocking findings, and the marks that let a figure past the sensors.

import type { GateItem } from '../run/gate.ts';
import type { Run } from '../run/run.ts';
import { stillOpen } from '../run/sensing.ts';
import { sensorName } from '../sensors/advice.ts';
import { isBadVerdict, isUnchecked } from '../sensors/subjects.ts';
import type { Finding, Waiver } from '../sensors/types.ts';
import { locate } from '../text/manuscript.ts';
import { snippet } from '../text/say.ts';
import type { Step } from '../workflow/schema.ts';
import { plainChoices } from './parts.ts';

/** More unchecked claims than this mean that a check did not run, which is one decision. */
const UNCHECKED_APART = 3;

/** By the id of their gate item. What is wrong with one sentence is one decision. */
export function openFindings(run: Run, findings: readonly Finding[]): Map<string, Finding[]> {
  const manuscript = run.manuscript();
  const groups = new Map<unknown, Finding[]>();
  const open = stillOpen(findings, manuscript, run.state.waivers);
  const neverRan = open.filter(isUnchecked).length > UNCHECKED_APART;
  const keyOf = (finding: Finding) => {
    if (isUnchecked(finding)) return neverRan ? 'unchecked' : finding;
    return (finding.sensor !== 'length' && locate(manuscript, finding.from).sentence) || finding;
  };
  for (const finding of open) groups.set(keyOf(finding), [...(groups.get(keyOf(finding)) ?? []), finding]);
  return new Map([...groups.values()].map((group, index) => [`F${index + 1}`, group]));
}

function nameOf(run: Run, finding: Finding): string {
  if (isUnchecked(finding)) return run.say('not checked', '未核查');
  return isBadVerdict(finding) ? run.say('fact check', '事实核查') : sensorName(finding.sensor, run.lang);
}

const uncheckedItem = (run: Run, id: string, claims: readonly Finding[]): GateItem => ({
  id,
  group: 'finding',
  chapters: [...new Set(claims.map(({ chapter }) => chapter))],
  recommended: null,
  title: run.say(`not checked: ${claims.length} claims`, `未核查：${claims.length} 条论断`),
  views: claims.map(({ chapter, from, text }) => ({
    who: chapter,
    text: locate(run.manuscript(), from).sentence?.text ?? text,
  })),
  choices: plainChoices('check', 'waive'),
});

export function findingItems(run: Run, step: Step, findings: readonly Finding[]): GateItem[] {
  return [...openFindings(run, findings)].flatMap(([id, group]) => {
    const [first] = group;
    if (!first) return [];
    if (isUnchecked(first) && group.length > 1) return uncheckedItem(run, id, group);
    const mend = isUnchecked(first) ? ['check'] : step.back ? ['fix'] : [];
    const isLength = first.sensor === 'length';
    return {
      id,
      group: 'finding',
      chapters: [first.chapter],
      recommended: null,
      title: isLength ? first.message : `${nameOf(run, first)}${run.say(': ', '：')}${snippet(first.text, 60)}`,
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
