import fc from 'fast-check';
import stringWidth from 'string-width';
import { describe, expect, test } from 'vitest';
import type { StreamEntry } from '../../src/harness/run/view/types.ts';
import { StreamText } from '../../src/ui/run/stream-text.ts';
import { changes } from '../../src/ui/text/changes.ts';
import { fit, type Line, line, textOf, widthOf } from '../../src/ui/text/line.ts';
import { markdown } from '../../src/ui/text/markdown.ts';
import { wrap } from '../../src/ui/text/wrap.ts';

const texts = (rows: readonly Line[]) => rows.map((row) => textOf(row).trimEnd());
const pieces = [
  '写',
  '作',
  '，',
  '。',
  '“',
  '”',
  '——',
  'word',
  'a',
  ' ',
  ' ',
  '\n',
  '1,200',
  '👩‍👩‍👧',
  'é',
  '𠮷',
  'x'.repeat(30),
];
const mixed = fc.array(fc.constantFrom(...pieces), { maxLength: 60, size: 'max' });

describe('wrapping', () => {
  test('keeps English words whole', () => {
    expect(texts(wrap('the veto points of 1978', 10))).toEqual(['the veto', 'points of', '1978']);
  });

  test('starts no row with a closing mark and ends none with an opening one', () => {
    expect(texts(wrap('一二三四，五六“七八”。', 8))).toEqual(['一二三', '四，五六', '“七八”。']);
  });

  test('loses no character and overflows no width', () => {
    fc.assert(
      fc.property(mixed, fc.integer({ min: 4, max: 40 }), (parts, width) => {
        const rows = wrap(parts.join(''), width);
        expect(Math.max(...rows.map(widthOf))).toBeLessThanOrEqual(width);
        expect(texts(rows).join('').replace(/\s/g, '')).toBe(parts.join('').replace(/\s/g, ''));
        expect(widthOf(fit(line(parts.join('')), width))).toBe(width);
      }),
      { seed: 1 },
    );
  });

  test('escape sequences in any text are gone before it is drawn', () => {
    expect(textOf(line('a\x1b[2J\x1b]0;title\x07b\x9b\u202ec'))).toBe('abc');
  });
});

describe('Markdown', () => {
  test('is shown without its markup and comments', () => {
    const text = '<!-- c1 -->\n## 标题 <!-- c2 -->\n\n**重点。**正文[@a]\n接着\n\n1. one\n   - two\n\n> said <b>so</b>';
    expect(texts(markdown(text)(30))).toEqual([
      '标题',
      '',
      '重点。正文[@a]',
      '接着',
      '',
      '1. one',
      '   · two',
      '',
      '▏ said <b>so</b>',
    ]);
  });

  const table = '| 年份 | 说明 |\n|---|---|\n| 2020 | 人口普查显示老年人口继续增加 |';

  test('a table lines up by cells and wraps inside its columns', () => {
    expect(texts(markdown(table)(22))).toEqual([
      '年份  说明',
      `────  ${'─'.repeat(16)}`,
      '2020  人口普查显示老年',
      '      人口继续增加',
    ]);
  });

  test('a table that cannot fit becomes a list', () => {
    expect(texts(markdown(table)(12)).slice(0, 2)).toEqual(['年份: 2020', '说明: 人口普']);
  });
});

test('a diff reads without colour, and folds what did not change', () => {
  const same = 'Nothing happens here. '.repeat(100);
  const shown = texts(changes(`${same}Zoning caused it. ${same}`, `${same}Zoning slowed it. ${same}`)(400)).join('\n');
  expect(shown).toContain('Zoning [-caused-]{+slowed+} it.');
  expect(texts(changes('One.\n', 'One.\n\nTwo.\n')(80)).filter(Boolean)).toEqual(['One.', '{+Two.+}']);
  expect(shown.length).toBeLessThan(250);
});

test('a rewrite is shown as the old text and then the new', () => {
  const [before, after] = [
    'That is little help to those who cite it',
    'Even so it is why some want governments to act',
  ];
  expect(texts(changes(before, after)(80))).toEqual([`[-${before}-]`, `{+${after}+}`]);
});

describe('a stream', () => {
  function streamOf() {
    const entries: StreamEntry[] = [];
    const stream = new StreamText(() => entries);
    return (entry: object, width = 20) => {
      entries.push({ at: 0, ...entry } as StreamEntry);
      stream.catchUp();
      return texts(stream.layOut(width));
    };
  }

  test('wrapped as it arrives is what it would be wrapped whole', () => {
    fc.assert(
      fc.property(mixed, (parts) => {
        fc.pre(parts.length > 0);
        const add = streamOf();
        expect(parts.map((text) => add({ type: 'prose', text }, 36)).at(-1)).toEqual(texts(wrap(parts.join(''), 36)));
      }),
      { seed: 2 },
    );
  });

  test('shows thinking, tools and waits as what they are, and takes back a failed turn', () => {
    const add = streamOf();
    add({ type: 'thinking', text: 'hmm' });
    add({ type: 'tool', name: 'read', text: '@a' });
    add({ type: 'turn' });
    expect(add({ type: 'prose', text: 'cut off' })).toEqual(['┆ hmm', '→ reading @a', 'cut off']);
    add({ type: 'reset' });
    add({ type: 'wait', text: 'Rate limited', until: 1 });
    expect(add({ type: 'prose', text: 'whole' }, 30)).toEqual(['┆ hmm', '→ reading @a', '◔ Rate limited', 'whole']);
  });
});

test("the bundle's quick measure of width agrees with the library", async () => {
  const { readFileSync } = await import('node:fs');
  const source = readFileSync('scripts/shims/string-width.js', 'utf8').replace('export default', 'return');
  const quick = new Function('require', source)(() => ({ default: () => undefined }));
  const characters = Array.from({ length: 0x10000 }, (_, code) => String.fromCharCode(code));
  const known = characters.filter((character) => quick(character) !== undefined);
  expect(known.length).toBeGreaterThan(20_000);
  expect(known.filter((character) => quick(character) !== stringWidth(character))).toEqual([]);
});
