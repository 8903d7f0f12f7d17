// A whole essay from the command line against the stand-in, at the usual size and at ten times it.
import { execFile } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startStandIn } from '../tests/support/stand-in/server.js';
import { inScratch } from './support/prose.js';

const SIZES = { usual: 1, 'ten times': 10 };
const USUAL = { characters: 10_000, sources: 50 };
const COMMON = [
  ...'的一是在有和人这中大为上个国我以要他时来用们生到作地于出就分对成会可主发动同工也能下过子说产种面而方后多定行学法所民得经之进着等部度家电力里如水化高自理起小物现实加量都体制机当使点从业本去把性好应开它合还因由其些然前外天政日那社义事平形相全表间样与关各重新线内数正心反你明看原又么利比或但质气第向道命此变条只没结解问意建公无系军很情者最立代想已通并提直题',
];
/** Each process notes its own CPU time and peak memory as it ends. */
const METER = `process.on('exit', () => require('node:worker_threads').isMainThread &&
  require('node:fs').appendFileSync('usage.jsonl', JSON.stringify(process.resourceUsage()) + '\\n'));`;

/** About 4,000 characters of random words, with a year and a share in every third sentence. */
function sourceText(seed) {
  let state = seed + 1;
  const below = (count) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  };
  const words = (count) => Array.from({ length: count }, () => COMMON[below(COMMON.length)]).join('');
  const sentence = (_, n) => `${words(12)}，${n % 3 ? words(12) : `${1980 + below(45)}年占${below(900) / 10}%`}。`;
  const paragraphs = Array.from({ length: 27 }, () => Array.from({ length: 6 }, sentence).join(''));
  return `# ${words(8)}\n\n${paragraphs.join('\n\n')}\n`;
}

const bytesIn = (dir) =>
  readdirSync(dir, { recursive: true }).reduce((sum, name) => {
    const stats = statSync(join(dir, name));
    return sum + (stats.isFile() ? stats.size : 0);
  }, 0);

const COMMANDS = [
  ['status'],
  ['list'],
  ['tail', '--no-follow'],
  ['history'],
  ['sources', 'list'],
  ['note', '花了多少钱？'],
  ['memory'],
  ['stats'],
  ['export', '--format', 'html'],
  ['export', '--format', 'docx'],
];

async function secondsOf(cli) {
  const seconds = {};
  for (const args of COMMANDS) {
    const start = performance.now();
    await cli(...args);
    seconds[args.join(' ')] = +((performance.now() - start) / 1000).toFixed(2);
  }
  return seconds;
}

async function essay(bin, workspace, times) {
  mkdirSync(join(workspace, 'notes'));
  for (let n = 0; n < USUAL.sources * times; n++) writeFileSync(join(workspace, `notes/n${n}.md`), sourceText(n));
  writeFileSync(join(workspace, 'meter.cjs'), METER);
  let [requests, sent] = [0, 0];
  const script = ({ headers }) => {
    requests++;
    sent += Number(headers['content-length']);
    return { usage: { input_tokens: 1000, output_tokens: 100 } };
  };
  const server = await startStandIn({ keep: false, script });
  const env = { PATH: process.env.PATH, HOME: workspace, ANTHROPIC_BASE_URL: server.url, ANTHROPIC_API_KEY: 'dummy' };
  const profile = process.env.PROFILE_DIR && times > 1 ? ['--cpu-prof', '--cpu-prof-dir', process.env.PROFILE_DIR] : [];
  const cli = (...args) =>
    new Promise((resolve, reject) =>
      execFile(
        process.execPath,
        [...profile, '-r', './meter.cjs', bin, ...args],
        { cwd: workspace, env, maxBuffer: 2 ** 28 },
        (failure, stdout) => (failure && failure.code !== 3 ? reject(failure) : resolve({ waits: !!failure, stdout })),
      ),
    );
  try {
    const length = String(USUAL.characters * times);
    await cli(
      'new',
      '城市该怎样安排夜班公交？',
      '--source',
      'notes',
      '--length',
      length,
      '--max-cost',
      '1000',
      '--no-web',
    );
    for (let gates = 0; (await cli('run')).waits && gates < 12; gates++) await cli('approve', '--recommended');
    const status = JSON.parse((await cli('status', '--json')).stdout);
    if (status.state !== 'done') throw new Error(`The run is ${status.state}: ${JSON.stringify(status.gate)}`);
    const usages = readFileSync(join(workspace, 'usage.jsonl'), 'utf8').trim().split('\n').map(JSON.parse);
    const whole = {
      characters: status.length.count,
      chapters: status.chapters.length,
      sources: USUAL.sources * times,
      requests,
      'CPU s': usages.reduce((sum, usage) => sum + usage.userCPUTime + usage.systemCPUTime, 0) / 1e6,
      'peak MB': Math.max(...usages.map(({ maxRSS }) => maxRSS)) / 1024,
      'stored MB': bytesIn(status.dir) / 2 ** 20,
      'sent MB': sent / 2 ** 20,
    };
    return { whole, commands: await secondsOf(cli) };
  } finally {
    await server.close();
  }
}

const mapped = (row, change) => Object.fromEntries(Object.entries(row).map(([name, n]) => [name, change(n, name)]));

export default async function ({ bin }) {
  const [rows, commands] = [{}, {}];
  for (const [name, times] of Object.entries(SIZES))
    ({ whole: rows[name], commands: commands[name] } = await inScratch((dir) => essay(bin, dir, times)));
  rows.ratio = mapped(rows['ten times'], (n, name) => n / rows.usual[name]);
  console.table(mapped(rows, (row) => mapped(row, (n) => +n.toFixed(1))));
  console.table(
    mapped(commands.usual, (usual, name) => ({ 'usual, s': usual, 'ten times, s': commands['ten times'][name] })),
  );
}
