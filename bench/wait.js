// A default essay from the command line, through the gauge, beside the same method done plainly.
import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parse, stringify } from 'yaml';
import { gaugePath, startGauge } from '../tests/support/gauge.js';
import { shared } from '../tests/support/scratch.js';
import { startStandIn } from '../tests/support/stand-in/server.js';
import { plainDesign } from './support/plain-design.js';

const PACE = { ttft: 500, tps: 200 };
const TOPICS = { en: 'Why has poverty barely moved?', zh: '人口政策的转向，赶得上老龄化吗？' };
const essay = () => parse(readFileSync(new URL('../knowledge/workflows/essay.yaml', import.meta.url), 'utf8'));

/** Every gate is decided at once, so all the time is waiting. */
async function write(bin, lang, workflow) {
  const workspace = mkdtempSync(join(tmpdir(), 'creator-tui-bench-'));
  mkdirSync(join(workspace, 'knowledge/workflows'), { recursive: true });
  writeFileSync(join(workspace, 'knowledge/workflows/plain.yaml'), stringify(plainDesign(essay())));
  const server = await startStandIn({ keep: false });
  const gauge = await startGauge({ upstream: server.url, thinking: true, ...PACE });
  const env = { PATH: process.env.PATH, HOME: workspace, ANTHROPIC_BASE_URL: gauge.url, ANTHROPIC_API_KEY: 'dummy' };
  let [starts, ms] = [0, 0];
  async function cli(...args) {
    const began = performance.now();
    const failure = await new Promise((done) =>
      execFile(process.execPath, [bin, ...args], { cwd: workspace, env }, done),
    );
    ms += performance.now() - began;
    starts++;
    if (failure && failure.code !== 3) throw failure;
    return failure?.code ?? 0;
  }
  try {
    await cli('new', TOPICS[lang], '--source', shared(`data/packs/${lang}`), '--workflow', workflow, '--no-web');
    while ((await cli('run')) === 3) await cli('approve', '--recommended');
    return { ...(await gauge.report()), seconds: ms / 1000, starts };
  } finally {
    await Promise.all([gauge.close(), server.close()]);
    rmSync(workspace, { recursive: true, force: true });
  }
}

const row = (report) => ({
  'wait, s': +report.seconds.toFixed(1),
  'no request in flight, s': +(report.seconds - report.busySeconds).toFixed(2),
  'start-ups': report.starts,
  requests: report.requests,
  rejected: report.rejected,
  'tokens out': report.outputTokens,
  $: +report.dollars.toFixed(2),
  'input $ / uncached': +(report.inputDollars / report.inputDollarsUncached).toFixed(2),
});

export default async function ({ bin }) {
  if (!gaugePath) return console.log('Skipped: it needs the gauge and the source packs in ../shared.');
  for (const lang of Object.keys(TOPICS)) {
    const ours = await write(bin, lang, 'essay');
    const plain = await write(bin, lang, 'plain');
    console.table({ [`${lang} essay`]: row(ours), [`${lang} plain`]: row(plain) });
    console.log(`Wait against the plain design: ${(ours.seconds / plain.seconds).toFixed(2)} (aim: 0.50 or less)`);
  }
}
