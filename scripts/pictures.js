// Usage: node scripts/pictures.js [BIN]. Plays the demo in the built app and saves its screens under docs/.
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { KEY, startApp, userEnv } from '../tests/support/pty.js';
import { scratch } from '../tests/support/scratch.js';
import { screenSvg } from './screen-svg.js';

const bin = resolve(process.argv[2] ?? 'dist/main.js');
const VERSIONS = [
  { suffix: '', LANG: 'en_GB.UTF-8', approve: 'y approve', adopt: 'a adopt', back: 'esc back' },
  { suffix: '-zh', LANG: 'zh_CN.UTF-8', approve: 'y 批准', adopt: 'a 采纳', back: 'esc 返回' },
];

/** A later chapter, well under way. */
function isWriting(screen) {
  const [, chapter, written, least] = /╭ \S+ · (.*?) ─+ (\d+) \/ (\d+)-/.exec(screen) ?? [];
  return chapter && written > least * 0.6 && /[2-9]\/\d +│/.test(screen);
}

/** The reader lights a figure where it stands in its source. */
function litCells({ cols, rows, buffer }) {
  const cell = (i) => buffer.active.getLine(1 + Math.floor(i / cols)).getCell(i % cols);
  return Array.from({ length: cols * (rows - 1) }, (_, i) => cell(i)).filter((each) => each.isBgPalette());
}

async function picture({ suffix, LANG, approve, adopt, back }) {
  const app = startApp(bin, ['demo'], { cwd: scratch(), env: userEnv(undefined, { LANG }), cols: 112, rows: 32 });
  const save = (name, svg = screenSvg(app.term)) =>
    writeFileSync(new URL(`../docs/${name}${suffix}.svg`, import.meta.url), svg);

  /** Approves each gate on the way. The picture is taken in the very frame that is `wanted`. */
  async function take(name, wanted) {
    let svg;
    const arrived = (screen) => {
      if (wanted(screen)) svg = screenSvg(app.term);
      return svg !== undefined;
    };
    for (;;) {
      await app.see((screen) => arrived(screen) || screen.includes(approve));
      if (svg) return save(name, svg);
      await app.press('y', (screen) => !screen.includes(approve));
    }
  }

  try {
    await take('board', isWriting);
    await take('review', (screen) => screen.includes(adopt));
    await app.press('v', (screen) => screen.includes(back) && / \d+\/\d+ ╮/.test(screen));
    await app.press(']', () => true);
    await app.see(/│ +[✓✗!?]|@\S+/);
    while (!litCells(app.term).some((cell) => /\d/.test(cell.getChars()))) await app.press(KEY.down);
    save('reader');
  } finally {
    await app.close();
  }
}

await Promise.all(VERSIONS.map(picture));
