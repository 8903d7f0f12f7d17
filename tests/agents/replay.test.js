import { expect, test } from 'vitest';
import { createReplayWorker } from '../../src/agents/replay.ts';
import { recordingSchema } from '../../src/harness/calls/recording.ts';
import { replySchema } from '../../src/harness/calls/worker.ts';

const content = '夜班车上的人𠮷。'.repeat(200);
const turns = [
  { text: 'Writing.', toolCalls: [{ id: 't1', name: 'write', input: { path: 'a.md', content } }] },
  { text: '', toolCalls: [{ id: 't2', name: 'submit', input: { status: 'success' } }] },
];
const recording = recordingSchema.parse({ calls: { 'write/c1/1/1': turns } });

function ask(speed, request) {
  const signal = new AbortController().signal;
  return createReplayWorker(recording, () => speed).reply({
    callId: 'write/c1/1/1',
    prompt: { task: [] },
    transcript: [],
    onDelta() {},
    signal,
    ...request,
  });
}

test.each([Infinity, 20])('replays a turn as prose, at no cost (speed %d)', async (speed) => {
  const deltas = [];
  const reply = replySchema.parse(await ask(speed, { onDelta: (delta) => deltas.push(delta) }));
  expect(reply).toMatchObject({ stop: 'complete', ...turns[0], spend: { usd: 0, outputTokens: 0 } });
  expect(deltas[0]).toEqual({ type: 'begin' });
  expect(deltas.map(({ text }) => text ?? '').join('')).toBe(`Writing.\n\n${content}`);
});

test('goes on from the transcript', async () => {
  expect(await ask(1, { transcript: [{}] })).toMatchObject(turns[1]);
});

test.each([{ callId: 'write/c1/2/1' }, { callId: 'constructor' }, { transcript: [{}, {}] }])(
  'says so past the recording: %j',
  (request) =>
    expect(ask(0, request)).rejects.toMatchObject({
      reason: 'writer',
      message: expect.stringContaining('leaves the recording'),
    }),
);

test('stops on abort', async () => {
  const stop = new AbortController();
  await expect(ask(1, { signal: stop.signal, onDelta: () => stop.abort('closed') })).rejects.toBe('closed');
});
