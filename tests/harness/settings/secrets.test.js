import { expect, onTestFinished, test, vi } from 'vitest';
import { holdsSecret } from '../../../src/harness/settings/secrets.ts';
import { changing, lastAnswerIn, newPiece } from '../../support/piece.js';

const noise = (length) => 'aB3dE7gH2jK5mN6p'.repeat(8).slice(0, length);

test.each([
  `sk-ant-api03-${noise(95)}`,
  `sk-proj-${noise(60)}`,
  `密钥是sk-${noise(32)}。`,
  `tvly-dev-${noise(32)}`,
  `ghp_${noise(36)}`,
  `AKIA${noise(16).toUpperCase()}`,
  `AIza${noise(35)}`,
  `-----BEGIN RSA PRIVATE KEY-----\n${noise(64)}`,
])('a key’s shape is known (%#)', (text) => {
  expect(holdsSecret({ items: [{ excerpt: `It was ${text} then` }] }, [])).toBe(true);
});

test.each([
  'https://news.example/sk-hynix-2025-third-quarter-memory-chip-earnings-beat',
  'A key starts with sk-ant- or looks like sk-xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx1.',
  'AKIAIOSFODNN7EXAMPLE',
  'ASIAPACIFICECONOMIES',
  `commit ${'9f86d081'.repeat(8)}`,
  'The file began -----BEGIN PRIVATE KEY----- and went on.',
])('%s is no secret', (text) => {
  expect(holdsSecret(text, [])).toBe(false);
});

test('a write that holds a configured key is refused, without the key being said again', async () => {
  const key = 'a-key-of-no-known-shape';
  vi.stubEnv('ANTHROPIC_AUTH_TOKEN', key);
  onTestFinished(() => vi.unstubAllEnvs());
  const piece = await newPiece({
    script: ({ turn, answer }) =>
      turn ? undefined : changing(answer, 'write', (input) => ({ ...input, content: `${input.content}\n${key}` })),
  });
  const { gate } = await piece.run();
  expect(lastAnswerIn(piece.requests[1])).toMatch(/holds an API key.*Not accepted/s);
  expect(lastAnswerIn(piece.requests[1]) + piece.read(gate.files[0].path)).not.toContain(key);
});
