// `stats`, `memory` and `new` in a workspace with 500 finished runs and 5,000 entries.
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { commandLine } from '../tests/support/cli.js';
import { scratch } from '../tests/support/scratch.js';
import { startStandIn } from '../tests/support/stand-in/server.js';

const [RUNS, ENTRIES] = [500, 5000];
const NOTES = fileURLToPath(new URL('../demo/en/sources', import.meta.url));

export default async function ({ bin }) {
  const server = await startStandIn({ keep: false });
  const entries = Array.from(
    { length: ENTRIES },
    (_, i) => `- On subject ${i}, name the year of every figure. (2026-01-01, run-${i})\n`,
  );
  const cli = commandLine(bin, {
    url: server.url,
    workspace: scratch({ 'knowledge/memory/style_guidelines.md': entries.join('') }),
  });
  const time = async (label, ...args) => {
    const start = performance.now();
    const { code, stderr } = await cli(...args);
    if (code !== 0) throw new Error(stderr);
    console.log(`${label}: ${Math.round(performance.now() - start)} ms`);
  };
  try {
    await cli('new', 'Are we stuck with the wrong keyboard?', '--source', NOTES, '--length', '800-1000', '--no-web');
    await cli.finish();
    const { dir } = await cli.status();
    const copies = Array.from({ length: RUNS - 1 }, (_, n) => `${dir}-${n}`);
    for (const copy of copies) cpSync(dir, copy, { recursive: true });
    await time(`stats, ${RUNS} runs`, 'stats', '--json');
    await time(`memory list, ${ENTRIES} entries`, 'memory');
    await time('memory add', 'memory', 'add', 'Never write "paradigm".');
    await time('memory harden', 'memory', 'harden', 'paradigm');
    await time('new, with the warning and the offer', 'new', 'Is QWERTY the wrong keyboard?', '--no-web');
    for (const copy of copies) rmSync(join(copy, '.creator', 'facts.json'));
    await time('stats, first time on runs of an older release', 'stats', '--json');
  } finally {
    await server.close();
    rmSync(cli.workspace, { recursive: true, force: true });
  }
}
