// The reader on a Chinese draft of 100,000 characters and 1,000 cited figures, in a real pseudo-terminal.
import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { openWorkspace } from '../tests/ui/workspace.js';
import { cpuSeconds, percentiles, timeKey } from './support/keys.js';

const [SENTENCES, KEYS, IDLE_SECONDS] = [2500, 150, 5];
const words = (n, length) =>
  Array.from({ length }, (_, i) => String.fromCharCode(0x6000 + (((n * 40 + i) * 7919) % 9973))).join('');
const claim = (n) => `${words(n, 30)}达到${1000 + n}万吨`;
const isCited = (n) => n % 5 < 2;

const megabytes = (pid) => (Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)])) / 1024).toFixed(0);

/** Every fiftieth figure is in no source. */
function sentence(n) {
  const text = isCited(n) ? `${claim(n % 50 ? n : n + SENTENCES)}[@yearbook]` : words(n, 41);
  return `${n % 125 ? '' : `## 章${words(n, 2)}\n\n`}${text}。${n % 5 === 4 ? '\n\n' : ''}`;
}

export default async function ({ bin }) {
  const numbers = Array.from({ length: SENTENCES }, (_, n) => n);
  const source = numbers.map((n) => `${words(n + 7, 20)}${claim(n).slice(20)}。\n\n`).join('');
  const files = { 'draft.md': numbers.map(sentence).join(''), 'yearbook.md': source };
  // The reviewers never answer, so the run is at work throughout.
  const workspace = await openWorkspace(bin, { files, script: () => new Promise(() => {}) });
  try {
    await workspace.cli(
      'new',
      'A draft',
      '--draft',
      'draft.md',
      '--source',
      'yearbook.md',
      '--no-web',
      '--max-cost',
      '99',
    );
    const app = workspace.start(['open'], { cols: 120, rows: 40 });
    await app.see('waiting for the model');
    await sleep(2000);
    const unopened = megabytes(app.pid);
    const [start, spent] = [performance.now(), cpuSeconds(app.pid)];
    await app.press('r', / 1\/\d+ /);
    const shown = performance.now() - start;
    const times = { 'next sentence': [], 'next finding': [], 'next page': [] };
    const position = () => / (\d+)\/\d+ /.exec(app.screen())?.[1];
    const moved = (key) => {
      const before = position();
      return timeKey(app, key, () => position() !== before);
    };
    const early = [];
    while (!app.screen().includes('n/N')) early.push(await moved('j'));
    const checked = performance.now() - start;
    console.log(`processor time until the evidence is in: ${(cpuSeconds(app.pid) - spent).toFixed(2)} s`);
    console.log(
      `${(await workspace.status()).length.count} characters: text in ${shown.toFixed(0)} ms, evidence in ${checked.toFixed(0)} ms`,
    );
    if (early.length > 0) console.log(`next sentence, while the sensors run: ${percentiles(early)}`);
    for (let n = 0; n < KEYS; n++) times['next sentence'].push(await moved('j'));
    for (let n = 0; n < KEYS; n++) times['next finding'].push(await moved('n'));
    await app.press('g');
    for (let n = 0; n < KEYS / 2; n++) times['next page'].push(await moved(' '));
    for (const [name, list] of Object.entries(times)) console.log(`${name}: ${percentiles(list)}`);
    const before = cpuSeconds(app.pid);
    await sleep(IDLE_SECONDS * 1000);
    console.log(
      `no key pressed, reviewers at work: ${(((cpuSeconds(app.pid) - before) * 100) / IDLE_SECONDS).toFixed(1)}% of a core`,
    );
    console.log(`memory: ${unopened} MB on the board, ${megabytes(app.pid)} MB in the reader`);
  } finally {
    await workspace.close();
  }
}
