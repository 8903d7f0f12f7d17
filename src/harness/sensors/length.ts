import { countWords } from '../text/count.ts';
import { sayIn } from '../text/say.ts';
import { spansIn } from '../text/spans.ts';
import type { Budget, Span } from '../text/types.ts';
import { advised } from './advice.ts';
import { findingAt } from './finding.ts';
import type { Finding, Sensor } from './types.ts';

export const length: Sensor = (input) => {
  const { manuscript, budgets, count, lang } = input;
  // An English piece has no Han characters to count, whatever the setting.
  const binding = count === 'han' && lang === 'zh' ? 'han' : 'length';
  const say = sayIn(lang);
  const unit = say('words', binding === 'han' ? '个汉字' : '字');

  function check(subject: string, name: string, spans: readonly Span[], { min, max }: Budget): Finding[] {
    const [first] = spans;
    const size = spans.reduce((sum, { from, to }) => sum + countWords(manuscript.visible.slice(from, to))[binding], 0);
    if (!first || (size >= min && size <= max)) return [];
    const middle = Math.round((min + max) / 2);
    const way =
      size > max
        ? say(
            `Cut at least ${size - max} (${size - middle} reaches the middle): drop the weakest passage whole.`,
            `至少删去 ${size - max} 字（删 ${size - middle} 字到中值）：最弱的一段不妨整段拿掉。`,
          )
        : say(
            `Add at least ${min - size} (${middle - size} reaches the middle): more evidence or argument, not padding.`,
            `至少补上 ${min - size} 字（补 ${middle - size} 字到中值）：要补证据或论证，不要注水。`,
          );
    const gap =
      size > max
        ? say(`That is ${size - max} over.`, `超出 ${size - max} 字。`)
        : say(`That is ${min - size} short.`, `还差 ${min - size} 字。`);
    const fault = say(
      `${name} has ${size} ${unit}; its budget is ${min}-${max}. `,
      `${name}有 ${size} ${unit}，预算是 ${min}-${max}。`,
    );
    const message = advised(input, fault, way, gap);
    const at = spansIn(manuscript.paragraphs, first)[0]?.sentences[0] ?? { from: first.from, to: first.from };
    return [findingAt(manuscript, at, { sensor: 'length', severity: 'block', subject, message })];
  }

  return [
    ...Object.entries(budgets?.chapters ?? {}).flatMap(([id, budget]) =>
      check(
        id,
        say(`Chapter ${id}`, `章节 ${id} `),
        manuscript.chapters.filter((chapter) => chapter.id === id),
        budget,
      ),
    ),
    ...(budgets?.whole
      ? check('whole', say('The piece', '全文'), [{ from: 0, to: manuscript.text.length }], budgets.whole)
      : []),
  ];
};
