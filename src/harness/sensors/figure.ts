import { chinesePlace } from '../sources/chinese-place.ts';
import type { Source } from '../sources/types.ts';
import type { Figure } from '../text/numerals/figures.ts';
import { sayIn } from '../text/say.ts';
import { advised } from './advice.ts';
import { named, passageOf, quoted, sought, subjectOf, withWaysPast } from './figures/advice.ts';
import { Lookup } from './figures/lookup.ts';
import { likelySighting, nearestTo, sightingOf } from './figures/nearest.ts';
import { type Statement, statementsOf } from './figures/statements.ts';
import { isSupposed } from './figures/supposing.ts';
import { Topic } from './figures/topic.ts';
import { isWorkedOut } from './figures/worked.ts';
import { findingAt } from './finding.ts';
import type { Finding, Sensor, SensorInput } from './types.ts';

function explain(
  input: SensorInput,
  statement: Statement,
  missing: Figure,
  cited: Source[],
): Pick<Finding, 'message' | 'passage'> {
  const say = sayIn(input.lang);
  const [what, where] = [sought(missing, input.lang), named(cited)];
  const unseen = input.shown && sightingOf(missing, cited);
  if (unseen) {
    const passage = passageOf(unseen);
    const fault = say(
      `${what} is in no passage of ${where} that this call was shown. @${passage.key} has ${quoted(unseen.held)} at ${passage.place}.`,
      `本次调用读到的 ${where} 段落里没有${what}。@${passage.key}（${chinesePlace(passage.place)}）有${quoted(unseen.held)}。`,
    );
    const way = say(
      'Read it with `search_sources`, and keep the figure only if it is about the same thing.',
      '请先用 `search_sources` 读原文，说的是同一件事才可保留。',
    );
    return { message: advised(input, fault, way), passage };
  }
  const topic = new Topic(input.manuscript.visible, statement, missing);
  const nearest = nearestTo(topic, cited);
  const passage = nearest && passageOf(nearest);
  const elsewhere = missing.weight === 'statistic' && likelySighting(topic, input.sources.values());
  const parts = [
    statement.scope === 'piece'
      ? say(
          `${what} was not found in the sources that this piece cites (${where}). `,
          `本文引用的来源（${where}）中都没有找到${what}。`,
        )
      : say(`${what} was not found in ${where}. `, `在 ${where} 中没有找到${what}。`),
    nearest &&
      say(
        `The nearest is ${quoted(nearest.held)} (@${passage?.key}, ${passage?.place}). `,
        `最接近的是${quoted(nearest.held)}（@${passage?.key}，${chinesePlace(passage?.place)}）。`,
      ),
    elsewhere &&
      say(
        `@${elsewhere.source.key} has ${quoted(elsewhere.held)}. `,
        `@${elsewhere.source.key} 里有${quoted(elsewhere.held)}。`,
      ),
  ];
  const remedy = say(
    "Use the source's figure, cite a source that holds this one, ",
    '请改用来源中的数字，或引用确有此数的来源，',
  );
  return { message: withWaysPast(input, parts.filter(Boolean).join(''), remedy), passage };
}

/** A number, date or amount that the cited source does not hold. */
export const figure: Sensor = (input) => {
  if (input.sources.size === 0) return [];
  const lookup = new Lookup(input);
  const statements = statementsOf(input.manuscript);
  const inBody = new Set(
    statements.flatMap(({ scope, figures }) => (scope === 'piece' ? [] : figures.map(({ id }) => id))),
  );
  const isOwed = (statement: Statement, each: Figure): boolean => {
    if (statement.scope === 'sentence') return each.weight !== 'light';
    // A heading may name a year that its chapter speaks of.
    const isNewDate = each.weight === 'fact' && each.readings[0].type === 'date' && !inBody.has(each.id);
    return (each.weight === 'statistic' || isNewDate) && !isSupposed(input.manuscript, statement, each);
  };
  return statements.flatMap((statement) => {
    if (statement.scope === 'paragraph' || statement.figures.length === 0) return [];
    const cited = lookup.sources(statement.keys);
    if (cited.length === 0) return [];
    return statement.figures
      .filter(
        (each) =>
          isOwed(statement, each) &&
          !lookup.holds(cited, each) &&
          !lookup.lacksOnlyYear(cited, each) &&
          !isWorkedOut(each, statement.figures),
      )
      .map((each) =>
        findingAt(input.manuscript, each, {
          sensor: 'figure',
          severity: 'block',
          subject: subjectOf(statement, each),
          ...explain(input, statement, each, cited),
        }),
      );
  });
};
