import type { Source } from '../../sources/types.ts';
import { cachedByText } from '../../text/memo.ts';
import { type Amount, type Figure, type Moment, numeralsIn } from '../../text/numerals/figures.ts';
import { spansIn } from '../../text/spans.ts';
import type { Span } from '../../text/types.ts';
import { impliedBy } from './implied.ts';
import { type Cell, cellFinder, cellReadings } from './tables.ts';

/** A figure of a source. One from its title or date has an empty span. */
export interface Held extends Figure {
  cell?: Cell;
}

/** The figures of a source, or of the parts of it that a call was shown, ready to be looked up by value. */
export interface Holdings {
  figures: readonly Held[];
  /** By size, without sign. */
  amounts: { size: number; amount: Amount; held: Held }[];
  /** Under each of `dateKeys`. */
  dates: Map<string, { date: Moment; held: Held }[]>;
}

/** Addresses and note marks hold digits that are no figures, and markup may stand inside one. */
const NOT_PROSE = /\bhttps?:\/\/[^\s)>\]，。]{1,2000}|\[\^?\d{1,3}\]|\*+|\\(?=[%.$])/gm;

export const dateKey = ({ year, month, day }: Omit<Moment, 'type'>): string =>
  `${year ?? ''}-${month ?? ''}-${day ?? ''}`;

/** A date is filed under every coarser date that it implies. */
function dateKeys({ year, lastYear, month, day }: Moment): string[] {
  if (lastYear) return ['periods'];
  const keys = [{ year }, { month }, { day }, { year, month }, { month, day }, { year, month, day }].map(dateKey);
  if (year !== undefined) keys.push('years');
  else keys.push(`undated ${dateKey({ month })}`, `undated ${dateKey({ month, day })}`);
  return [...new Set(keys)].filter((key) => key !== dateKey({}));
}

function indexed(figures: readonly Held[], extra: readonly Held[]): Holdings {
  const holdings: Holdings = { figures, amounts: [], dates: new Map() };
  for (const held of [...figures, ...extra]) {
    for (const reading of held.readings) {
      if (reading.type === 'amount') holdings.amounts.push({ size: Math.abs(reading.value), amount: reading, held });
      else {
        for (const key of dateKeys(reading)) {
          const filed = holdings.dates.get(key);
          if (filed) filed.push({ date: reading, held });
          else holdings.dates.set(key, [{ date: reading, held }]);
        }
      }
    }
  }
  holdings.amounts.sort((a, b) => a.size - b.size);
  return holdings;
}

export const heldIn = cachedByText((text): Held[] => {
  const cellOf = cellFinder(text);
  const figures: Held[] = numeralsIn(text.replace(NOT_PROSE, (hidden) => '\0'.repeat(hidden.length)));
  for (const held of figures) {
    const cell = cellOf(held);
    if (!cell) continue;
    held.cell = cell;
    // `concat` allocates no spare room, which a table of a million cells would feel.
    held.readings = held.readings.concat(cellReadings(text, held, cell)) as Held['readings'];
  }
  return figures;
});

// By text, since a source may be loaded anew for each check; then by record, which the writer may correct.
const byText = cachedByText(() => new Map<string, { implied: Figure[]; whole?: Holdings }>());

export function holdingsOf(source: Source, shown?: readonly Span[]): Holdings {
  const figures = heldIn(source.text);
  const record = `${source.meta.title}\n${source.meta.date}`;
  const byRecord = byText(source.text);
  const known = byRecord.get(record) ?? { implied: impliedBy(source, figures) };
  byRecord.set(record, known);
  if (!shown) {
    known.whole ??= indexed(figures, known.implied);
    return known.whole;
  }
  const seen = (all: readonly Held[]) =>
    [...new Set(shown.flatMap((span) => spansIn(all, span)))].sort((a, b) => a.from - b.from);
  return indexed(seen(figures), [...known.implied.filter(({ to }) => to === 0), ...seen(known.implied)]);
}
