// Fifty whole pieces through the gauge, which fails 30% of requests in all its ways. Each must end in the article that
// a sound endpoint gives, with no pause, no finished turn asked for twice, and a cost that matches the gauge's bill.
import assert from 'node:assert/strict';
import { readFileSync, rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { commandLine } from '../tests/support/cli.js';
import { gaugePath, startGauge } from '../tests/support/gauge.js';
import { startStandIn } from '../tests/support/stand-in/server.js';

const RUNS = Number(process.env.SOAK_RUNS ?? 50);
const AT_ONCE = 13;
const KINDS = ['429', '500', '529', 'stall', 'cut', 'stall-mid', 'error-event'];
const FAULTS = KINDS.map((kind) => `${kind}:${(0.3 / KINDS.length).toFixed(4)}`).join(',');
const NOTES = fileURLToPath(new URL('../demo/en/sources', import.meta.url));
const NEW = ['new', 'Are we stuck with the wrong keyboard?', '--length', '400-600', '--source', NOTES, '--no-web'];
const WAITING = 3;
/** Long enough that a loaded machine is not taken for a stall, which would have a sound reply asked for again. */
const STALL_SECONDS = '30';

async function writePiece(bin, upstream, faults) {
  const gauge = await startGauge({ upstream, thinking: true, ttft: 0, ...faults });
  try {
    const cli = commandLine(bin, { url: gauge.url, env: { CREATOR_TUI_STALL_SECONDS: STALL_SECONDS } });
    await cli(...NEW);
    let ran = await cli('run');
    for (let gates = 0; ran.code === WAITING && gates < 12; gates++) {
      await cli('approve', '--recommended');
      ran = await cli('run');
    }
    assert.equal(ran.code, 0, `${cli.workspace}\n${ran.stdout}${ran.stderr}`);
    const { output, costUsd } = await cli.status();
    return { article: readFileSync(output, 'utf8'), costUsd, report: await gauge.report(), workspace: cli.workspace };
  } finally {
    await gauge.close();
  }
}

export default async function ({ bin }) {
  if (!gaugePath) return;
  const model = await startStandIn({ keep: false });
  const clean = await writePiece(bin, model.url, {});
  const seeds = Array.from({ length: RUNS }, (_, n) => n + 1);
  const passed = [];
  async function lane() {
    for (let seed = seeds.shift(); seed; seed = seeds.shift()) {
      try {
        const { article, costUsd, report, workspace } = await writePiece(bin, model.url, { faults: FAULTS, seed });
        assert.equal(article, clean.article, `${workspace} holds another article.`);
        assert.deepEqual([report.rejected, report.repeated], [0, 0], `${workspace}: rejected and repeated requests`);
        assert.ok(Math.abs(costUsd / report.dollars - 1) < 0.1, `${workspace}: $${costUsd} for $${report.dollars}`);
        passed.push({ costUsd, ...report });
        rmSync(workspace, { recursive: true });
        console.log(`seed ${seed}: ${report.faults} of ${report.requests} requests failed`);
      } catch (error) {
        console.error(`seed ${seed} FAILED: ${error.message}`);
      }
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, lane));
  await model.close();

  const sum = (of) => passed.reduce((total, run) => total + (of(run) ?? 0), 0);
  const byKind = KINDS.map((kind) => `${sum((run) => run.faultKinds[kind])} ${kind}`).join(', ');
  console.log(`${passed.length} of ${RUNS} runs ended in the same article.`);
  console.log(`${sum((run) => run.faults)} of ${sum((run) => run.requests)} requests failed: ${byKind}.`);
  console.log(
    `Metered $${sum((run) => run.costUsd).toFixed(2)}; the gauge billed $${sum((run) => run.dollars).toFixed(2)}.`,
  );
  assert.equal(passed.length, RUNS);
}
