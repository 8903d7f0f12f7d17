import { isResultAt } from '../calculate/record.ts';
import { chinesePlace } from '../sources/chinese-place.ts';
import type { Source } from '../sources/types.ts';
import type { Figure } from '../text/numerals/figures.ts';
import { sayIn, snippet } from '../text/say.ts';
import type { Lang } from '../text/types.ts';
import { named, passageOf, quoted, type Sighting, sought, subjectOf } from './figures/advice.ts';
import { type Doubt, doubtAbout } from './figures/doubts.ts';
import { Lookup } from './figures/lookup.ts';
import { holdersOf, MAX_HOLDERS } from './figures/match.ts';
import { type Statement, statementsOf } from './figures/statements.ts';
import { Topic } from './figures/topic.ts';
import { findingAt } from './finding.ts';
import type { Finding, Sensor, SensorInput } from './types.ts';

type Fault = Pick<Finding, 'message' | 'passage'>;

function explain(lang: Lang, seen: Sighting, doubt: Doubt): Fault {
  const say = sayIn(lang);
  const passage = passageOf(seen);
  const has = say(
    `@${passage.key} has ${quoted(seen.held)} (${passage.place}), but `,
    `@${passage.key}（${chinesePlace(passage.place)}）有${quoted(seen.held)}，但`,
  );
  const check = say(
    ' Read the passage, and correct the figure or what it is said of.',
    '请对照原文，改正数字或它所指的对象。',
  );
  const but = (en: string, zh: string) => has + say(en, zh) + check;
  const list = (years: number[]) => [...new Set(years)].slice(0, 4).join(say(', ', '、'));
  switch (doubt.kind) {
    case 'year': {
      const [theirs, ours] = [list(doubt.theirs), list(doubt.ours)];
      return { passage, message: but(`for ${theirs}, not ${ours}.`, `说的是 ${theirs} 年，不是 ${ours} 年。`) };
    }
    case 'qualifier': {
      const { ours, theirs } = doubt;
      return { passage, message: but(`with “${theirs}”, not “${ours}”.`, `原文是“${theirs}”，不是“${ours}”。`) };
    }
    case 'line': {
      const [own, other] = [snippet(doubt.own), snippet(doubt.named)];
      return { passage, message: but(`under “${own}”, not “${other}”.`, `它在表中属于“${own}”，不是“${other}”。`) };
    }
    case 'rival': {
      const there = passageOf({ ...seen, held: doubt.rival });
      const rival = quoted(doubt.rival);
      return {
        passage: there,
        message: but(
          `the words most like this sentence go with ${rival} (${there.place}).`,
          `与本句最相近的原文写的是${rival}（${chinesePlace(there.place)}）。`,
        ),
      };
    }
    case 'unrelated':
      return { passage, message: but('where it seems to speak of something else.', '那里说的似乎是另一件事。') };
  }
}

/** A small count or a "doubled" may be the writer's own arithmetic, so its absence is no more than a warning. */
function absent(lang: Lang, figure: Figure, cited: readonly Source[]): Fault {
  const message = sayIn(lang)(
    `${sought(figure, lang)} was not found in ${named(cited)}. Check it if it was counted or worked out from there.`,
    `在 ${named(cited)} 中没有找到${sought(figure, lang)}。如果是据原文数出或算出的，请核对。`,
  );
  return { message };
}

function undated(lang: Lang, figure: Figure, cited: readonly Source[]): Fault {
  const message = sayIn(lang)(
    `${named(cited)} has the day of ${quoted(figure)} but names no year. Check the year, or record the source's date.`,
    `${named(cited)} 有${quoted(figure)}的月日，但全文没有年份。请核对年份，或补上来源的日期。`,
  );
  return { message };
}

const RANK: Doubt['kind'][] = ['qualifier', 'year', 'line', 'rival', 'unrelated'];

/** A figure is in doubt only when every place that holds it is. */
function doubted(lang: Lang, topic: Topic, sightings: readonly Sighting[]): Fault | undefined {
  let clearest: [Sighting, Doubt] | undefined;
  for (const seen of sightings) {
    const doubt = doubtAbout(topic, seen.source, seen.held);
    if (!doubt) return undefined;
    if (!clearest || RANK.indexOf(doubt.kind) < RANK.indexOf(clearest[1].kind)) clearest = [seen, doubt];
  }
  return clearest && explain(lang, ...clearest);
}

function faultIn(input: SensorInput, lookup: Lookup, statement: Statement, figure: Figure): Fault | undefined {
  const cited = lookup.sources(statement.keys);
  const places = cited.map((source) => ({ source, holders: holdersOf(lookup.holdings(source), figure) }));
  if (places.reduce((count, { holders }) => count + holders.length, 0) >= MAX_HOLDERS) return undefined;
  const sightings = places.flatMap(({ source, holders }) => holders.map((held) => ({ source, held })));
  // A result's label is terse, and would lose to the whole sentences that its inputs are quoted in.
  if (sightings.some(({ source, held }) => isResultAt(source, held.from))) return undefined;
  if (sightings.length > 0)
    return doubted(input.lang, new Topic(input.manuscript.visible, statement, figure), sightings);
  if (figure.weight === 'light') return absent(input.lang, figure, cited);
  return lookup.lacksOnlyYear(cited, figure) ? undated(input.lang, figure, cited) : undefined;
}

/** A figure that is in the source, but about another year or thing. */
export const pairing: Sensor = (input) => {
  if (input.sources.size === 0) return [];
  const lookup = new Lookup(input);
  return statementsOf(input.manuscript).flatMap((statement) => {
    const { scope, keys, figures } = statement;
    if (scope === 'piece' || figures.length === 0 || lookup.sources(keys).length === 0) return [];
    const faults = figures.flatMap((figure) => {
      const fault =
        (scope === 'sentence' || figure.weight === 'statistic') && faultIn(input, lookup, statement, figure);
      return fault ? { figure, fault } : [];
    });
    // An amount with the wrong year is one fault, not two.
    const ofAmounts = faults.filter(({ figure }) => figure.readings[0].type === 'amount');
    return (ofAmounts.length > 0 ? ofAmounts : faults).map(({ figure, fault }) =>
      findingAt(input.manuscript, figure, {
        sensor: 'pairing',
        severity: 'warn',
        subject: subjectOf(statement, figure),
        ...fault,
      }),
    );
  });
};
