import { sentencesIn } from '../text/manuscript.ts';
import { sayIn, snippet } from '../text/say.ts';
import type { Manuscript, Sentence } from '../text/types.ts';
import { claimsOf, isClaim, verdictFinder } from './claims.ts';
import { findingAt, keySubject } from './finding.ts';
import type { Finding, Sensor, SensorInput, Verdict } from './types.ts';

const BAD = { overstated: '夸大了来源', unsupported: '没有来源支持', contradicted: '与来源矛盾' } as const;

const isMarked = ({ marks }: Sentence): boolean => marks.some(({ kind }) => kind === 'unverified');

function remainingMarks({ manuscript, publishing, lang }: SensorInput): Finding[] {
  return sentencesIn(manuscript)
    .filter(isMarked)
    .flatMap(({ marks, text }) =>
      marks
        .filter(({ kind }) => kind === 'unverified')
        .map((mark) =>
          findingAt(manuscript, mark, {
            sensor: 'unverified',
            severity: publishing ? 'block' : 'warn',
            subject: 'mark:unverified',
            message: sayIn(lang)(
              `“${snippet(text)}” is still marked as unverified. Cite a source that holds it and remove the mark, or cut the claim.`,
              `“${snippet(text)}”仍标着待核实。请引用载有此事的来源并去掉标记，或删去这句。`,
            ),
          }),
        ),
    );
}

function openVerdicts({ manuscript, sources, lang }: SensorInput, verdicts: readonly Verdict[]): Finding[] {
  const say = sayIn(lang);
  const claims = claimsOf(manuscript, sources);
  const verdictFor = verdictFinder(claims, verdicts);
  return claims.flatMap((claim) => {
    const { verdict, stale } = verdictFor(claim);
    const report = (subject: string, message: string) => [
      findingAt(manuscript, claim, {
        sensor: 'unverified',
        severity: 'block',
        subject: `${subject}:${keySubject(claim.keys)}`,
        message,
        passage: verdict?.passages[0],
      }),
    ];
    if (!verdict)
      return report(
        'unchecked',
        say('This claim has not been fact-checked. Run the fact check on it.', '这句还没有经过事实核查。请运行核查。'),
      );
    if (stale) {
      const change =
        verdict.sentence === claim.sentence
          ? say('its sources have changed since', '此后来源有变动')
          : say(`the sentence then read “${snippet(verdict.sentence)}”`, `当时这句是“${snippet(verdict.sentence)}”`);
      return report(
        'unchecked',
        say(`The verdict is stale: ${change}. Run the fact check again.`, `核查结论已过期：${change}。请重新核查。`),
      );
    }
    if (verdict.verdict === 'supported') return [];
    const note = verdict.note.trim() ? say(' Its note: ', '核查意见：') + snippet(verdict.note, 300) : '';
    if (verdict.verdict === 'not-checked')
      return report(
        'unchecked',
        say('The fact check could not judge this claim; run it again.', '事实核查未能判断这句，请重新核查。') + note,
      );
    const message = say(
      `The fact check found this claim ${verdict.verdict}. Say only what the source says, or cite one that bears it out.`,
      `事实核查认为这句${BAD[verdict.verdict]}。请只写来源说了的，或另引能支持它的来源。`,
    );
    return report(`verdict:${verdict.verdict}`, message + note);
  });
}

/** A mark is a role's honest way past a block, so it hears nothing of one; the writer is reminded. */
export const unverified: Sensor = (input) => [
  ...(input.publishing || input.author === 'writer' ? remainingMarks(input) : []),
  ...(input.publishing?.verdicts ? openVerdicts(input, input.publishing.verdicts) : []),
];

/** The chapters in which over a fifth of the claims (sentences cited, common or unverified) are marked unverified. */
export function overMarked(manuscript: Manuscript): string[] {
  const tallies = new Map<string, { claims: number; marked: number }>();
  for (const { chapter, sentences } of manuscript.paragraphs) {
    const tally = tallies.get(chapter) ?? { claims: 0, marked: 0 };
    tally.marked += sentences.filter(isMarked).length;
    tally.claims += sentences.filter((sentence) => isClaim(sentence) || isMarked(sentence)).length;
    tallies.set(chapter, tally);
  }
  return [...tallies].filter(([, { claims, marked }]) => marked * 5 > claims).map(([chapter]) => chapter);
}
