// An endpoint that limits the rate, and one with a small context.
import { expect, test } from 'vitest';
import { StreamReader } from '../../src/harness/run/store/streams.ts';
import { newPiece } from '../support/piece.js';
import { scratch } from '../support/scratch.js';
import { Pen } from '../support/stand-in/prose.js';

const limited = (seconds) => ({ error: { status: 429, headers: { 'retry-after': String(seconds) } } });

test('429 from chapter 3 is waited out in sight, then pauses, and resuming pays for nothing twice', async () => {
  const plan = { c3: [limited(0.2), limited(0.2)], endless: true };
  const answered = [];
  const piece = await newPiece({
    script({ packet, body }) {
      const refusal = packet.step === 'write' ? plan[packet.item.id]?.shift() : undefined;
      if (refusal) return refusal;
      if (packet.step === 'voice' && plan.endless) return limited(0);
      answered.push(JSON.stringify(body.messages));
    },
  });
  const { status, halt, log, calls } = await piece.until();
  const waits = new StreamReader(piece.dir, calls.find(({ id }) => id.startsWith('write/c3')).id)
    .read()
    .filter(({ type }) => type === 'wait');
  expect(waits.map(({ at, until }) => until - at)).toEqual([200, 200]);
  expect(log.filter(({ text }) => /busy \(429.*trying again in 1 s/.test(text))).toHaveLength(2);
  expect([status, halt]).toEqual(['paused', { cause: 'outage', message: expect.stringContaining('rate-limited') }]);
  plan.endless = false;
  expect((await piece.until()).status).toBe('done');
  expect(new Set(answered).size).toBe(answered.length);
});

test('ten sources of 50,000 Han characters are cut to fit 32k tokens, and the writer is told', async () => {
  const source = (n) => `# 夏时制笔记${'甲乙丙丁戊己庚辛壬癸'[n]}\n\n${new Pen('zh', n).paragraphs(56_000, [])}`;
  const files = Object.fromEntries(Array.from({ length: 10 }, (_, n) => [`note${n}.md`, source(n)]));
  expect(files['note0.md'].match(/\p{sc=Han}/gu).length).toBeGreaterThan(50_000);
  const tokensIn = (body) => Buffer.byteLength(JSON.stringify(body)) / 3;
  const refused = [];
  const piece = await newPiece({
    lang: 'zh',
    model: 'small',
    sources: [scratch(files)],
    script({ packet, turn, body, answer }) {
      if (tokensIn(body) > 32_000) {
        refused.push(JSON.stringify(body));
        return { error: { status: 400, message: `prompt is too long: ${tokensIn(body)} tokens > 32000 maximum` } };
      }
      // As a model would, it starts to read the sources through.
      const reads = Object.keys(files).map((name) => ({
        type: 'tool_use',
        name: 'read',
        input: { path: `@${name.slice(0, -3)}` },
      }));
      return packet.step === 'research' && turn === 0 ? [...answer, ...reads] : undefined;
    },
  });
  const { gate, log } = await piece.until('outline');
  expect(gate).toMatchObject({ kind: 'go-no-go', recommendation: 'go' });
  expect(refused.length).toBeGreaterThan(0);
  expect(new Set(refused).size).toBe(refused.length);
  expect(log.map(({ text }) => text).join('\n')).toMatch(/超出了这个模型的上下文.*删减/);
});
