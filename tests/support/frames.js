// Whether what the app drew is whole, at each of the sizes that it must work at.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import stringWidth from 'string-width';
import { screenSvg, THEMES } from '../../scripts/screen-svg.js';

export const SIZES = [
  [80, 24],
  [120, 40],
  [200, 60],
];

const CSI = '\x1b[';
const ROW = /^(\d+)H.\[2K/;

/** The frames in what was written, each as its changed rows: `{ y, right }`, counted from 1. */
function framesIn(output) {
  return output
    .split(`${CSI}?2026l`)
    .slice(0, -1)
    .map((frame) =>
      frame.split(new RegExp(`.\\[(?=${ROW.source.slice(1).replace(/[()]/g, '')})`)).flatMap((row) => {
        const y = Number(ROW.exec(row)?.[1]);
        const blocks = row.split(/.\[(?=\d+G)/).slice(1);
        const ends = blocks.map(
          (block) => parseInt(block, 10) - 1 + stringWidth(stripVTControlCharacters(CSI + block)),
        );
        return y ? { y, right: Math.max(0, ...ends) } : [];
      }),
    );
}

/** The corners of the lit panes whose border does not close. Dim ones may lie behind a modal. */
function openBorders({ cols, rows, buffer }) {
  const cell = (x, y) => buffer.active.getLine(y)?.getCell(x);
  const at = (x, y) => cell(x, y)?.getChars() ?? '';
  const corners = Array.from({ length: cols * rows }, (_, i) => [i % cols, Math.floor(i / cols)]).filter(
    ([x, y]) => at(x, y) === '╭' && !cell(x, y).isDim(),
  );
  const closes = ([x, y]) => {
    let [right, bottom] = [x, y + 1];
    while (right < cols && at(right, y) !== '╮') right++;
    while (/[│├]/.test(at(x, bottom)) && /[│┃┤]/.test(at(right, bottom))) bottom++;
    return at(x, bottom) === '╰' && at(right, bottom) === '╯';
  };
  // A notice lies over a corner of the pane beneath it.
  return corners.some(closes) ? [] : corners;
}

/** Resizes, and waits for a whole frame at that size that shows `wanted`. Throws if anything lies outside the window. */
export async function resized(app, [cols, rows], wanted) {
  if (cols !== app.term.cols || rows !== app.term.rows) {
    const from = app.output.length;
    const whole = (frame) => frame.length === rows && frame.at(-1).y === rows;
    app.resize(cols, rows);
    await app.see(() => !app.pending && framesIn(app.output.slice(from)).some(whole));
    const frames = framesIn(app.output.slice(from));
    const outside = frames
      .slice(frames.findIndex(whole))
      .flatMap((frame) => frame.filter(({ y, right }) => y > rows || right > cols));
    if (outside.length > 0) throw new Error(`Row ${outside[0].y} overflows ${cols}x${rows}:\n${app.screen()}`);
    const cleared = ['2J', '3J'].some((clear) => app.output.includes(CSI + clear, from));
    if (cleared) throw new Error('The screen was cleared, which flickers.');
  }
  const screen = await app.see(wanted);
  const [open] = openBorders(app.term);
  if (open) throw new Error(`The border at ${open} does not close at ${cols}x${rows}:\n${screen}`);
  const [spaced] = /\S*： [^ │┃]\S*/.exec(screen) ?? [];
  if (spaced) throw new Error(`A full-width colon brings its own space: ${spaced}`);
  return screen;
}

/**
 * The screen in hand shows `wanted` and is whole at every size; then the first size comes back.
 * With `PICTURES=DIR` in the environment, each is also saved there under `name`.
 */
export async function atEverySize(app, wanted, name) {
  const first = [app.term.cols, app.term.rows];
  await app.see(wanted);
  for (const size of [...SIZES.filter((size) => String(size) !== String(first)), first]) {
    await resized(app, size, wanted);
    if (!process.env.PICTURES || !name) continue;
    mkdirSync(process.env.PICTURES, { recursive: true });
    for (const [theme, colours] of Object.entries(THEMES))
      writeFileSync(join(process.env.PICTURES, `${name}-${size[0]}-${theme}.svg`), screenSvg(app.term, colours));
  }
}
