import { chinesePlace } from '../sources/chinese-place.ts';
import { ME, type Source } from '../sources/types.ts';
import { citedSentences } from '../text/manuscript.ts';
import type { Figure } from '../text/numerals/figures.ts';
import { dimensionOf } from '../text/numerals/units.ts';
import { type Quotation, quotationsIn } from '../text/quotations.ts';
import { sayIn, snippet } from '../text/say.ts';
import { spanAt } from '../text/spans.ts';
import type { Sentence } from '../text/types.ts';
import { advised } from './advice.ts';
import { named, passageOf, quoted, sought, subjectOf, withWaysPast } from './figures/advice.ts';
import { Lookup } from './figures/lookup.ts';
import { likelySighting } from './figures/nearest.ts';
import { type Statement, statementsOf } from './figures/statements.ts';
import { isSupposed } from './figures/supposing.ts';
import { Topic } from './figures/topic.ts';
import { findingAt } from './finding.ts';
import { holdsQuotation } from './quote.ts';
import type { Finding, Sensor, SensorInput } from './types.ts';

/** In a text that cites nothing, a higher count tells the writer no more. */
const MOST_COUNTED = 20;
const MEASURED =
  /\b(?:average[ds]?|median|per capita|life expectancy|surveys?|census|statistics|according to|index|rate|ratio|coefficient)\b|平均|人均|中位|调查|统计|数据显示|寿命|指数|系数/i;

/** "47 minutes" is a statistic in a sentence about an average, and a scene in any other. */
function isStatistic({ weight, text: written, readings: [reading] }: Figure, { text }: Sentence): boolean {
  if (weight !== 'fact') return weight === 'statistic';
  const isAmount = reading.type === 'amount' && reading.measure === 'number' && dimensionOf(reading.unit) !== undefined;
  return isAmount && (reading.value > 10 || /\d/.test(written)) && MEASURED.test(text.slice(0, 1000));
}

const severityFor = ({ author }: SensorInput) => (author === 'model' ? 'block' : 'warn');

function lacking({ lang }: SensorInput, what: string, cited: readonly Source[]): string {
  const say = sayIn(lang);
  return cited.length > 0
    ? say(
        `${what} has no citation, and was not found in this paragraph's sources (${named(cited)}). `,
        `${what}没有引用，本段的来源（${named(cited)}）中也没有找到。`,
      )
    : say(`${what} has no citation in its paragraph. `, `${what}所在的段落没有引用来源。`);
}

function statisticFinding(input: SensorInput, statement: Statement, figure: Figure, cited: Source[]): Finding {
  const say = sayIn(input.lang);
  const seen = likelySighting(new Topic(input.manuscript.visible, statement, figure), input.sources.values());
  const passage = seen && passageOf(seen);
  const cite =
    seen && passage
      ? say(
          `@${passage.key} has ${quoted(seen.held)} (${passage.place}). If that is the same thing, read it and cite [@${passage.key}], `,
          `@${passage.key}（${chinesePlace(passage.place)}）有${quoted(seen.held)}。若是同一件事，读过后请引用 [@${passage.key}]，`,
        )
      : say('Cite a source that holds it, ', '请引用确有此数的来源，');
  const message = withWaysPast(input, lacking(input, sought(figure, input.lang), cited), cite);
  return findingAt(input.manuscript, figure, {
    sensor: 'uncited',
    severity: severityFor(input),
    subject: subjectOf(statement, figure),
    message,
    passage,
  });
}

function quotationFinding(input: SensorInput, quotation: Quotation, cited: Source[]): Finding {
  const say = sayIn(input.lang);
  const words = snippet(quotation.text);
  const holder = [...input.sources.values()].find((source) => holdsQuotation(source, quotation.text));
  const fault = lacking(input, say(`The quotation “${words}”`, `引语“${words}”`), cited);
  const message = holder
    ? advised(
        input,
        fault,
        say(`It is in @${holder.key}: cite [@${holder.key}].`, `它出自 @${holder.key}：请引用 [@${holder.key}]。`),
      )
    : advised(
        input,
        fault,
        say(
          'Cite its source, paraphrase it without quotation marks, or mark it [unverified], or […]{.common} if everyone knows it.',
          '请引用出处，或去掉引号改为转述，或标记 [待核实]；尽人皆知的话用 […]{.common}。',
        ),
        say('Cite its source, or paraphrase it without quotation marks.', '请引用出处，或去掉引号改为转述。'),
      );
  const subject = quotation.text.toLowerCase().replace(/[\s\p{P}]+/gu, '');
  return findingAt(input.manuscript, quotation, { sensor: 'uncited', severity: severityFor(input), subject, message });
}

/** Each is worded only if it is reported. */
function faultsIn(input: SensorInput): { from: number; report(): Finding }[] {
  const { manuscript } = input;
  const lookup = new Lookup(input);
  const statements = statementsOf(manuscript);
  const faults = statements.flatMap((statement) => {
    const { scope, keys, figures, sentence } = statement;
    // `figure` holds a title to the piece's sources, and `citation` reports unknown keys.
    if (scope === 'sentence' || figures.length === 0 || (scope === 'piece' && keys.length > 0)) return [];
    const cited = lookup.sources(keys);
    if (cited.length === 0 && keys.length > 0) return [];
    return figures
      .filter(
        (figure) =>
          isStatistic(figure, sentence) && !lookup.holds(cited, figure) && !isSupposed(manuscript, statement, figure),
      )
      .map((figure) => ({ from: figure.from, report: () => statisticFinding(input, statement, figure, cited) }));
  });
  for (const quotation of quotationsIn(manuscript)) {
    if (!quotation.attributed || quotation.keys.length > 0) continue;
    const cited = lookup.sources(spanAt(statements, quotation.from)?.keys ?? []);
    if (cited.some((source) => holdsQuotation(source, quotation.text))) continue;
    faults.push({ from: quotation.from, report: () => quotationFinding(input, quotation, cited) });
  }
  return faults.sort((a, b) => a.from - b.from);
}

/** Prose that was never meant to carry citations gets one remark, not one a figure, so it is read no further than that needs. */
function summary(input: SensorInput, paragraphCount = 200): Finding[] {
  const { manuscript, lang } = input;
  const paragraphs = manuscript.paragraphs.slice(0, paragraphCount);
  const faults = faultsIn({ ...input, manuscript: { ...manuscript, paragraphs } });
  const isMany = faults.length > MOST_COUNTED;
  if (!isMany && paragraphCount < manuscript.paragraphs.length) return summary(input, paragraphCount * 2);
  const count = isMany ? `${MOST_COUNTED}+` : faults.length;
  const message = sayIn(lang)(
    `This text cites no source, and ${count === 1 ? 'this is its 1 statistic or attributed quotation' : `this is the first of its ${count} statistics and attributed quotations`}. To have them checked, add sources and cite them as [@key].`,
    `本文没有引用任何来源，其中有 ${count} 处统计数字或引语，这是第一处。如需核对，请添加来源并用 [@key] 引用。`,
  );
  return faults.slice(0, 1).map(({ report }) => ({ ...report(), subject: 'no sources', message }));
}

/** A statistic or an attributed quotation with no citation, which its paragraph's sources do not hold. */
export const uncited: Sensor = (input) => {
  const { manuscript, sources, author } = input;
  const isUnsourced = [...sources.keys()].every((key) => key === ME) && citedSentences(manuscript).length === 0;
  return isUnsourced && author === 'writer' ? summary(input) : faultsIn(input).map(({ report }) => report());
};
