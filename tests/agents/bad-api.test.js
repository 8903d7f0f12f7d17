// Whole runs against an endpoint that fails. soak/bad-api.js does the first of these fifty times, through the gauge.
import { readdirSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { newPiece } from '../support/piece.js';
import { say } from '../support/stand-in/server.js';
import { picker } from '../support/stand-in/text.js';
import { hurried, latch } from './rig.js';

const SHORT = { length: { min: 400, max: 600 } };
const FAULTS = [
  ...[429, 500, 529].map((status) => ({ error: { status } })),
  ...['stall', 'cut', 'close', 'stall-mid', 'error-event'].map((stream) => ({ stream })),
];

test('with 30% of requests failing in every way, a run ends in the same article', async () => {
  const clean = await newPiece(SHORT);
  await clean.until();
  const pick = picker('faults');
  const [faults, dice] = [[], Array.from({ length: 10 }, (_, n) => n < 3)];
  const script = () => (pick(dice) ? FAULTS[faults.push(1) % FAULTS.length] : undefined);
  const piece = hurried(await newPiece({ ...SHORT, script }), { stallSeconds: 1 });
  expect((await piece.until()).status).toBe('done');
  expect(faults.length).toBeGreaterThanOrEqual(FAULTS.length);
  expect(piece.article()).toBe(clean.article());
});

test.each([
  ['outage', { status: 529 }],
  ['spend-limit', { status: 429, code: 'enforced_spend_limit_reached' }],
  ['key', { status: 401 }],
])('a pause for the %s keeps what calls beside it were receiving', async (cause, error) => {
  const [asked, paused, answered] = [latch(), latch(), []];
  let failing = true;
  const script = async ({ packet, body }) => {
    const question = failing && packet.step === 'research' && packet.item.id;
    if (question === 'q3') return asked.opened.then(() => ({ error }));
    if (question === 'q2') {
      asked.open();
      await paused.opened;
    }
    answered.push(JSON.stringify(body.messages));
  };
  const piece = hurried(await newPiece({ ...SHORT, script }));
  const running = piece.until();
  await vi.waitUntil(() => piece.view().halt, { timeout: 60_000, interval: 100 });
  paused.open();
  expect(await running).toMatchObject({ status: 'paused', halt: { cause } });
  expect(piece.view().halt.message).not.toMatch(/run again|creator-tui/);
  failing = false;
  expect((await piece.until('outline')).gate.kind).toBe('go-no-go');
  expect(new Set(answered).size).toBe(answered.length);
});

test('a pause ends a wait for the endpoint, and nothing more is sent', async () => {
  const piece = await newPiece({ script: () => ({ error: { status: 429, headers: { 'retry-after': '290' } } }) });
  const running = piece.run();
  await vi.waitUntil(() => piece.view().log.some(({ text }) => text.includes('in 290 s')), 60_000);
  await piece.send({ type: 'pause' });
  expect((await running).halt.cause).toBe('writer');
  expect(piece.requests).toHaveLength(1);
});

test('a refusal is no result, whatever came with it', async () => {
  const piece = await newPiece({
    script: () => ({ stopReason: 'refusal', stopDetails: { explanation: 'Not this.' } }),
  });
  expect((await piece.run()).gate).toMatchObject({ kind: 'stuck', message: expect.stringContaining('Not this.') });
  expect(readdirSync(piece.dir)).not.toContain('audience_profile.md');
});

test('a prompt that cannot be made smaller is sent once, and the writer is told what to change', async () => {
  const piece = await newPiece({ script: () => ({ error: { status: 400, message: 'prompt is too long' } }) });
  expect((await piece.run()).gate).toMatchObject({ kind: 'stuck', message: expect.stringContaining('32,768') });
  const bodies = piece.requests.map(({ body }) => JSON.stringify(body));
  expect(new Set(bodies).size).toBe(bodies.length);
});

test('a model that only talks is handed over after six turns, in words meant for the writer', async () => {
  const piece = await newPiece({ script: () => [say('I would be glad to help.')] });
  expect((await piece.run()).gate).toMatchObject({ kind: 'stuck', message: expect.stringContaining('another model') });
  expect(piece.requests).toHaveLength(6);
  expect(JSON.stringify([piece.gate().items, piece.view().log])).not.toContain('Use write');
});
