import { afterEach, expect, test } from 'vitest';
import { setLanguage } from '../../src/ui/messages/index.ts';
import { noticeRows } from '../../src/ui/run/notice.ts';
import { StreamText } from '../../src/ui/run/stream-text.ts';
import { frameOf } from '../../src/ui/shell/frame.ts';
import type { Layer } from '../../src/ui/shell/layer.ts';
import { line, textOf, widthOf } from '../../src/ui/text/line.ts';
import { flow } from '../../src/ui/text/wrap.ts';

afterEach(() => setLanguage('en'));

test('a Chinese label moves to the next row whole', () => {
  expect(flow(['承认更难协调', '+23', false, '推荐'], '  ', 21).map(textOf)).toEqual(['承认更难协调  +23', '推荐']);
});

test.each(['en', 'zh'] as const)('a long demo notice is cut and offers the rest, in %s', (lang) => {
  setLanguage(lang);
  const rows = noticeRows('这个数字是故意写错的。 It was planted. '.repeat(20), { width: 80, height: 22 });
  expect(rows).toHaveLength(4);
  expect(Math.max(...rows.map(widthOf))).toBeLessThan(80);
  expect(textOf(rows[3] ?? [])).toMatch(/… +! \S/);
  expect(noticeRows('Planted.', { width: 80, height: 22 }).map(textOf)).toEqual([' ! Planted.']);
});

test('a stream shows no chapter anchors, and bullets as the gate will', () => {
  const stream = new StreamText(() => [{ type: 'prose', at: 0, text: '## Tolls <!-- c2 -->\n- Claim: they paid' }]);
  stream.catchUp();
  expect(stream.layOut(40).map(textOf)).toEqual(['Tolls', '· Claim: they paid']);
});

test('a modal keeps its margin when another opens over it', () => {
  const layer = (x: number, y: number, modal: boolean): Layer => ({
    modal,
    keys: () => [],
    draw: () => [{ x, y, rows: [line('text')] }],
  });
  const placed = (layers: Layer[]) =>
    frameOf({ layers, keysOf: () => [], listening: true }, { width: 80, height: 24 })
      .blocks.slice(0, -1)
      .map(({ x, y, rows }) => ({ x, y, rows }));
  const gate = [layer(0, 1, false), layer(5, 3, true)];
  expect(placed([...gate, layer(30, 12, true)]).slice(0, 3)).toEqual(placed(gate));
});
