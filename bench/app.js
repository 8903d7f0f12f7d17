// The app in a real pseudo-terminal: its first frame beside pi's, then its cost while idle and while three calls stream.
import { cpSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { KEY, startApp, userEnv } from '../tests/support/pty.js';
import { scratch } from '../tests/support/scratch.js';
import { say } from '../tests/support/stand-in/server.js';
import { NOTES } from '../tests/ui/notes.js';
import { atReview } from '../tests/ui/review.js';
import { openWorkspace } from '../tests/ui/workspace.js';
import { cpuSeconds, median, megabytes, percentiles, timeKey } from './support/keys.js';
import { installPeer } from './support/peer.js';

const PI = ['@mariozechner/pi-coding-agent', '0.73.1', 'dist/cli.js'];
const SIZE = { cols: 120, rows: 40 };
const ROUNDS = 7;
/** One Han character to a delta. A timer runs a little late, so this gives just over 100 a second. */
const TOKENS = { deltaChars: 1, paceMs: 8 };

const han = (n) => String.fromCharCode(0x4e00 + ((n * 7919) % 20_000));
const sentence = (n) =>
  `${Array.from({ length: 48 }, (_, i) => han((n % 400) * 48 + i + Math.floor(n / 400))).join('')}。`;
const paragraph = (n) =>
  `${n % 20 ? '' : `## 章${han(n)}\n\n`}${[0, 1, 2, 3, 4].map((i) => sentence(5 * n + i)).join('')}`;
/** 100,000 characters in 21 chapters. Each paragraph ends with a figure to look up. */
const LONG = Array.from({ length: 410 }, (_, n) => `${paragraph(n)}运河全长${1700 + n}公里[@修建]。`).join('\n\n');

async function usage({ pid }, seconds = 10) {
  const before = cpuSeconds(pid);
  await sleep(seconds * 1000);
  return `${(((cpuSeconds(pid) - before) / seconds) * 100).toFixed(1)}% of a core, ${megabytes(pid).toFixed(0)} MB`;
}

/** From when start-up is over, and for long enough that one late garbage collection does not decide the figure. */
const idleUsage = (app) => sleep(12_000).then(() => usage(app, 30));

/** A key is pressed as soon as the frame shows, so that a frame which cannot answer yet is found out. */
async function startOnce({ start, frame, key, answer }) {
  const began = performance.now();
  const app = start();
  await app.see(frame);
  const frameMs = performance.now() - began;
  await app.press(key, answer);
  const keyMs = performance.now() - began;
  await sleep(300);
  const peak = megabytes(app.pid, 'VmHWM');
  await app.close();
  return { frameMs, keyMs, peak };
}

/** The programs take turns, so that a busy machine slows them alike. The first round only warms the disk cache. */
async function compareStarts(programs) {
  const rounds = [];
  for (let round = 0; round <= ROUNDS; round++) {
    const results = [];
    for (const program of programs) results.push(await startOnce(program));
    rounds.push(results);
  }
  const typical = (i, field) => median(rounds.slice(1).map((results) => results[i][field]));
  for (const [i, { name }] of programs.entries()) {
    const [frame, key, peak] = ['frameMs', 'keyMs', 'peak'].map((field) => typical(i, field).toFixed(0));
    const ratio = i > 0 && programs[0].isPeer && (frame / typical(0, 'frameMs')).toFixed(2);
    const share = ratio ? ` (${ratio} of pi's; aim: at most 0.25)` : '';
    console.log(`${name}: first frame ${frame} ms${share}, first key shown at ${key} ms, peak memory ${peak} MB`);
  }
}

/** With an empty home and its offline switch, it contacts nothing. */
function pi(url) {
  const bin = installPeer(...PI);
  const start = () => startApp(bin, ['--offline'], { cwd: scratch(), env: userEnv(url, { PI_OFFLINE: '1' }), ...SIZE });
  return bin ? [{ name: `pi ${PI[1]}`, isPeer: true, start, frame: '────', key: '§', answer: '§' }] : [];
}

async function backAndForth(app, ...moves) {
  const times = [];
  for (let i = 0; i < 50; i++) for (const [key, wanted] of moves) times.push(await timeKey(app, key, wanted));
  return percentiles(times);
}

async function home(workspace) {
  await workspace.create();
  await workspace.runTo('audience');
  const { dir, id } = await workspace.status();
  const many = scratch();
  for (let n = 0; n < 500; n++) cpSync(dir, `${many}/runs/${id}-${n}`, { recursive: true });
  const ours = (name, cwd) => {
    const start = () => workspace.start([], { ...SIZE, cwd });
    return { name, start, frame: 'q quit', key: '?', answer: '╭ Keys' };
  };
  const crowded = ours('home, 500 runs', many);
  await compareStarts([...pi(workspace.env.ANTHROPIC_BASE_URL), ours('home, one run', workspace.cwd), crowded]);

  const app = crowded.start();
  await app.see('q quit');
  console.log(`home, 500 runs, idle: ${await idleUsage(app)}`);
  const last = () => /▸/.test(app.lines().at(-3));
  console.log(`home, 500 runs, key to screen: ${await backAndForth(app, ['G', last], ['g', () => !last()])}`);
  await app.close();

  const waiting = workspace.start(['open'], SIZE);
  await waiting.see('y approve');
  console.log(`at a gate, idle: ${await idleUsage(waiting)}`);
  await waiting.close();
}

async function openReader(app) {
  await app.press('r', / 1\/\d{4} /);
  await app.see('sentences to look at');
}

const readerKeys = async (app) =>
  `by sentence ${await backAndForth(app, ['j', / 2\/\d{4} /], ['k', / 1\/\d{4} /])}; ` +
  `end to end ${await backAndForth(app, ['G', / (\d{4})\/\1 /], ['g', / 1\/\d{4} /])}`;

async function streaming(workspace) {
  await workspace.cli('new', '运河', '--workflow', 'review', '--draft', 'long.md', '--source', 'notes', '--no-web');
  const app = workspace.start(['open'], SIZE);
  await app.see(/Fact check +20\/21/, 300_000);
  await app.see((screen) => screen.match(/ writing ╮/g)?.length === 3);
  await sleep(5000);
  console.log(`three calls streaming Chinese at 100 tokens a second each: ${await usage(app)}`);
  console.log(`key to screen meanwhile: ${await backAndForth(app, ['G', /▸ ○ Lessons/], ['g', /▸ ✓/])}`);
  await openReader(app);
  await sleep(5000);
  console.log(`reader, 100,000 characters, while they stream: ${await usage(app)}`);
  console.log(`key to screen meanwhile: ${await readerKeys(app)}`);
  await app.close();
}

async function readingAtRest(bin) {
  const options = [{ label: '加上限定', edits: [{ chapter: 'c1', old: '运河全长1700', new: '据说运河全长1700' }] }];
  const items = [{ id: 'H1', group: 'high', title: '开头说得太满', options, recommended: 'A' }];
  const flags = ['--source', `${scratch(NOTES.zh.files)}/notes`, '--max-cost', '1000'];
  const workspace = await atReview(bin, { draft: LONG, items, flags });
  try {
    const app = workspace.start(['open'], SIZE);
    await app.see('y approve');
    await app.press(KEY.esc, 'd decide');
    await openReader(app);
    console.log(`reader, 100,000 characters, idle: ${await idleUsage(app)}`);
  } finally {
    await workspace.close();
  }
}

export default async function ({ bin }) {
  const text = Array.from({ length: 3000 }, (_, n) => `第${n}句说运河沟通南北，沿河的城市因它而兴。`).join('');
  // The fact check's other chapters finish at once, so that exactly three calls stream.
  const streamed = new Set();
  const script = ({ packet: { role, outputs } }) => {
    if (!['findings', 'verdicts'].includes(outputs[0].kind) || streamed.has(role)) return undefined;
    streamed.add(role);
    return { content: [say(text)], ...TOKENS };
  };
  const workspace = await openWorkspace(bin, { lang: 'zh', script, files: { 'long.md': LONG } });
  try {
    await home(workspace);
    await streaming(workspace);
  } finally {
    await workspace.close();
  }
  await readingAtRest(bin);
}
