import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import * as z from 'zod';
import { hurried, latch } from '../../agents/rig.js';
import { newPiece, pieceAt } from '../../support/piece.js';
import { scratch } from '../../support/scratch.js';
import { say } from '../../support/stand-in/server.js';

const SHORT = { length: { min: 400, max: 600 } };
const REVIEWERS = ['red', 'facts', 'peer'];

/** Bills each reply that `chosen` picks for all the output that its request allows. */
const greedy = (chosen, more) => (request) =>
  chosen(request) ? { usage: { input_tokens: 5000, output_tokens: request.body.max_tokens }, ...more } : undefined;

test.each([
  ['ends just in time', {}],
  ['is cut off', { stopReason: 'max_tokens' }],
])('the cap holds when every reply side by side takes all that it may and %s', async (_, more) => {
  let spending = true;
  const script = greedy(({ packet }) => spending && packet.step === 'research', more);
  const piece = await newPiece({ ...SHORT, maxCost: 1, script });
  const { halt, cost, calls } = await piece.until();
  expect(halt.cause).toBe('cap');
  expect(cost.usd).toBeLessThanOrEqual(1);
  expect(cost.usd).toBeGreaterThan(0.5);
  expect(calls.filter(({ status }) => status === 'failed')).toEqual([]);
  spending = false;
  await piece.send({ type: 'set-cap', usd: 10 });
  expect((await piece.until('outline')).gate.kind).toBe('go-no-go');
});

test('the cap holds when streams break off and are billed again and again', async () => {
  const script = () => ({ stream: 'close', content: [say('字'.repeat(12_000))] });
  const piece = hurried(await newPiece({ maxCost: 0.6, script }));
  const { halt, cost } = await piece.run();
  expect([halt.cause, cost.usd <= 0.6, piece.requests.length > 1]).toEqual(['cap', true, true]);
});

test("a tool's fees are held against the cap before any is paid", async () => {
  const fee = { model: 'search', inputTokens: 0, cachedTokens: 0, outputTokens: 0, usd: 0.5 };
  const run = vi.fn((_, context) => context.charge(fee) ?? 'Found.');
  const tool = { name: 'calculate', description: 'Costs.', input: z.object({}), describe: () => '', fee, run };
  const uses = Array.from({ length: 3 }, () => ({ type: 'tool_use', name: 'calculate', input: {} }));
  const script = ({ packet, turn }) => (packet.step === 'research' && turn === 0 ? uses : undefined);
  const { halt, cost } = await hurried(await newPiece({ maxCost: 2, script }), { tools: [tool] }).until();
  expect([halt.cause, cost.usd <= 2, run.mock.calls.length]).toEqual(['cap', true, 3]);
});

test('with most of the default cap spent, the reviewers still work side by side', async () => {
  const all = latch();
  const waiting = new Set();
  let reviews = 0;
  const piece = await newPiece({
    ...SHORT,
    async script({ packet, index }) {
      if (index === 0) return { usage: { input_tokens: 1, output_tokens: 600_000 } };
      if (!REVIEWERS.includes(packet.step)) return undefined;
      // The first to begin warms the cache for the rest.
      if (reviews++ === 0) return undefined;
      if (waiting.add(packet.step + packet.item?.id).size >= 3) all.open();
      await all.opened;
    },
  });
  const { gate, cost } = await piece.until('decide');
  expect([gate.kind, cost.usd > 6]).toEqual(['review', true]);
});

test('a turn that is aborted, or killed, in mid-stream is metered once', async () => {
  let stalls = true;
  const script = () =>
    stalls ? { stream: 'stall-mid', content: [say('字'.repeat(6000))] } : { error: { status: 401 } };
  const piece = await newPiece({ script });
  const stop = new AbortController();
  const running = piece.run({ signal: stop.signal });
  const owed = () => JSON.parse(readFileSync(join(piece.dir, '.creator/owed.json'), 'utf8'))[0].spend.outputTokens;
  await vi.waitFor(() => expect(owed()).toBeGreaterThan(2000), 60_000);
  // What a kill at this moment leaves on the disk.
  const killed = pieceAt(join(scratch(), 'run'), piece.server);
  cpSync(piece.dir, killed.dir, { recursive: true, filter: (path) => !/\/(lock|inbox)[^/]*$/.test(path) });
  stop.abort();
  const aborted = (await running).cost.usd;
  expect(aborted).toBeGreaterThan(0.025);

  stalls = false;
  expect((await piece.run()).cost.usd).toBe(aborted);
  const metered = (await killed.run()).cost.usd;
  expect(metered).toBeGreaterThan(aborted * 0.7);
  expect((await killed.run()).cost.usd).toBe(metered);
});

test('a model of unknown price shows none, and a token cap binds', async () => {
  const piece = await newPiece({ model: 'local-model' });
  await piece.send({ type: 'set-cap', tokens: 30_000 });
  const { cost, halt } = await piece.until();
  expect(cost.usd).toBeNull();
  expect(cost.tokens).toBeLessThanOrEqual(30_000);
  expect(halt.message).toContain('30000 tokens');
});
