import { onTestFinished } from 'vitest';
import { createWorker } from '../../src/agents/worker.ts';
import { pieceAt } from '../support/piece.js';
import { startStandIn } from '../support/stand-in/server.js';

export const KEY = 'sk-test-0123456789abcdef';

export const PROMPT = {
  system: [{ text: 'Rules. '.repeat(400), shared: true }, { text: 'The brief.' }],
  task: [{ text: 'Inputs. '.repeat(400), shared: true }, { text: 'The task.' }],
  tools: [{ name: 'write', description: 'Writes.', schema: { $schema: 'x', type: 'object', properties: {} } }],
  effort: 'high',
};

/** Time that passes only by sleeping, and at once. */
export function instantClock() {
  let now = 0;
  return {
    now: () => now,
    async sleep(ms, signal) {
      signal.throwIfAborted();
      now += ms;
    },
  };
}

export async function serve(script) {
  const server = await startStandIn({ script });
  onTestFinished(() => server.close());
  return server;
}

/** A real worker on `baseUrl`. `ask` takes one turn; `deltas` gathers what all turns streamed. */
export function rigAt(baseUrl, { clock = instantClock(), ...endpoint } = {}) {
  const worker = createWorker({ baseUrl, apiKey: KEY, origin: 'environment', ...endpoint }, { clock });
  const deltas = [];
  const of = (type) => deltas.filter((delta) => delta.type === type);
  return {
    worker,
    deltas,
    of,
    streamed: (type) => of(type).reduce((all, { text }) => all + text, ''),
    ask: (request = {}) =>
      worker.reply({
        callId: 'step/item/1/1',
        prompt: PROMPT,
        transcript: [],
        onDelta: (delta) => deltas.push(delta),
        signal: new AbortController().signal,
        ...request,
      }),
  };
}

export async function rig(script, options) {
  const server = await serve(script);
  return { ...rigAt(server.url, options), url: server.url, requests: server.requests };
}

export const answered = (reply, text) => ({
  reply,
  answer: { results: reply.toolCalls.map(({ id }) => ({ id, text: 'Written.', isError: false })), text },
});

export const failure = (promise) =>
  promise.then(
    (reply) => Promise.reject(new Error(`It replied: ${JSON.stringify(reply)}`)),
    (error) => error,
  );

/** The same run, with a worker that waits no real time and holds a key worth hiding. */
export function hurried({ dir, server }, { tools, ...endpoint } = {}) {
  const given = { baseUrl: server.url, apiKey: KEY, origin: 'environment', ...endpoint };
  return pieceAt(dir, server, { tools, worker: createWorker(given, { clock: instantClock() }) });
}

export function latch() {
  let open;
  const opened = new Promise((resolve) => (open = resolve));
  return { open, opened };
}
