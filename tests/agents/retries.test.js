import { describe, expect, test, vi } from 'vitest';
import { Hold } from '../../src/agents/patience.ts';
import { NeedsWriter } from '../../src/harness/errors.ts';
import { say, startStandIn } from '../support/stand-in/server.js';
import { failure, rig, rigAt, serve } from './rig.js';

const WORDS = 'A sentence of some length. '.repeat(20);
const first = (plan) => (request) => ({ content: [say(WORDS)], ...(request.index === 0 && plan) });
const busy = (headers) => ({ error: { status: 429, headers } });

describe('what waiting cures', () => {
  test.each([408, 409, 429, 500, 503, 529])('a %i is retried, at no cost', async (status) => {
    const { ask, of } = await rig(first({ error: { status } }));
    expect((await ask()).text).toBe(WORDS);
    expect(of('retry')).toEqual([
      { type: 'retry', reason: expect.stringContaining(`${status}`), waitMs: expect.any(Number) },
    ]);
  });

  test.each(['cut', 'close', 'error-event', 'stall-mid'])(
    'a stream that ends by %s starts again, and is billed',
    async (stream) => {
      const { ask, deltas, of } = await rig(first({ stream }), { stallSeconds: 0.5 });
      expect((await ask()).text).toBe(WORDS);
      expect(of('retry')[0].wasted.outputTokens).toBeGreaterThan(20);
      const after = deltas.slice(deltas.findLastIndex(({ type }) => type === 'retry'));
      expect(after.map(({ text }) => text ?? '').join('')).toBe(WORDS);
    },
  );

  test('a request that gets no headers starts again', async () => {
    const { ask, of } = await rig(first({ stream: 'stall' }), { stallSeconds: 0.5 });
    expect((await ask()).text).toBe(WORDS);
    expect(of('retry')[0].reason).toContain('silent');
  });

  test.each([
    [{ 'retry-after': '7' }, 7000],
    [{ 'retry-after': '7', 'retry-after-ms': '250' }, 250],
    [{ 'retry-after': '0' }, 0],
    [{ 'retry-after': '1.5' }, 1500],
  ])('the wait obeys %j', async (headers, waitMs) => {
    const { ask, of } = await rig(first(busy(headers)));
    await ask();
    expect(of('retry').map((retry) => retry.waitMs)).toEqual([waitMs]);
  });

  test('a call beside a rate-limited one waits with it, and an abort ends the wait', async () => {
    const sleeps = [];
    const clock = {
      now: () => 0,
      sleep: (ms, signal) =>
        new Promise((_, reject) => {
          sleeps.push(ms);
          signal.addEventListener('abort', () => reject(signal.reason));
        }),
    };
    const { ask, requests, of } = await rig(first(busy({ 'retry-after': '9' })), { clock });
    const stop = new AbortController();
    const limited = failure(ask({ signal: stop.signal }));
    await vi.waitUntil(() => sleeps.length > 0, 60_000);
    const beside = failure(ask({ signal: stop.signal }));
    stop.abort('closed');
    expect(await Promise.all([limited, beside])).toEqual(['closed', 'closed']);
    expect([sleeps, of('retry').length, requests.length]).toEqual([[9000, 9000], 2, 1]);
  });
});

describe('calls side by side', () => {
  /** Time that moves to the next sleeper's end only when the test says so. */
  function steppedClock() {
    const clock = { time: 0, sleepers: [], now: () => clock.time };
    clock.sleep = (ms) => new Promise((wake) => clock.sleepers.push({ until: clock.time + ms, wake }));
    clock.step = async (sleeping) => {
      await vi.waitUntil(() => clock.sleepers.length === sleeping, 60_000);
      clock.time = Math.min(...clock.sleepers.map(({ until }) => until));
      for (const { until, wake } of clock.sleepers) if (until <= clock.time) wake();
      clock.sleepers = clock.sleepers.filter(({ until }) => until > clock.time);
    };
    return clock;
  }

  test.each([429, 503])('all keep to the longest wait that a %i asked of any of them', async (status) => {
    const [clock, sentAt, asked] = [steppedClock(), [], ['2', '9', '5']];
    const script = ({ index }) => {
      sentAt.push(clock.time);
      return index < 3 ? { error: { status, headers: { 'retry-after': asked[index] } } } : undefined;
    };
    const { ask } = await rig(script, { clock });
    const replies = Promise.all([ask(), ask(), ask()]);
    while (clock.time < 9000) await clock.step(3);
    await replies;
    expect(sentAt).toEqual([0, 0, 0, 9000, 9000, 9000]);
  });

  test('the shared wait grows in an outage, and stays short while other calls are answered', () => {
    const hold = new Hold();
    const waits = Array.from({ length: 8 }, (_, n) => {
      if (n >= 5) hold.answered();
      hold.refused({ kind: 'busy' }, '', n * 1e5, n * 1e5 + 1);
      return hold.until - n * 1e5 - 1;
    });
    expect(waits[4]).toBeGreaterThanOrEqual(6000);
    expect(Math.max(...waits.slice(5))).toBeLessThanOrEqual(500);
  });
});

describe('what pauses the run', () => {
  test('an outage, after waits that grow to minutes in all', async () => {
    const { ask, of, requests } = await rig(() => ({ error: { status: 529 } }));
    expect(await failure(ask())).toMatchObject({
      reason: 'outage',
      message: expect.stringContaining('go on later'),
    });
    const waits = of('retry').map(({ waitMs }) => waitMs);
    expect([requests.length, waits[0] <= 500, waits.at(-1) > 20_000]).toEqual([12, true, true]);
    expect(waits.reduce((a, b) => a + b)).toBeGreaterThan(120_000);
  });

  test('every stream that broke off on the way is billed', async () => {
    const { ask, of, requests } = await rig(() => ({ content: [say(WORDS)], stream: 'close' }));
    expect((await failure(ask())).reason).toBe('outage');
    expect(of('retry').filter(({ wasted }) => wasted)).toHaveLength(requests.length);
  });

  test.each([
    [{ status: 401 }, 'key', 'ANTHROPIC_API_KEY'],
    [{ status: 403 }, 'key', 'denied access'],
    [{ status: 402 }, 'spend-limit', 'Add credit'],
    [{ status: 429, code: 'enforced_spend_limit_reached' }, 'spend-limit', 'raise the limit'],
    [{ status: 400, message: 'Your credit balance is too low' }, 'spend-limit', 'Add credit'],
    [{ status: 429, message: '余额不足或无可用资源包' }, 'spend-limit', 'Add credit'],
    [{ status: 429, headers: { 'retry-after': '3600' } }, 'outage', 'in 60 minutes'],
    [{ status: 429, headers: { 'retry-after': 'Fri, 01 Jan 2100 00:00:00 GMT' } }, 'outage', 'minutes'],
    [{ status: 404, message: 'model: claude-sonnet-5-6' }, 'model', 'ANTHROPIC_MODEL'],
    [{ status: 404, body: { error: "model 'claude-sonnet-5-6' not found" } }, 'model', 'ANTHROPIC_MODEL'],
    [{ status: 400, message: 'Model Not Exist' }, 'model', 'ANTHROPIC_MODEL'],
    [{ status: 404, body: `<html>${'page '.repeat(999)}</html>` }, 'model', 'ANTHROPIC_BASE_URL'],
    [{ status: 200, body: { choices: [] } }, 'model', 'ANTHROPIC_BASE_URL'],
    [{ status: 200, body: '<html>Sign in</html>', headers: { 'content-type': 'text/html' } }, 'model', 'text/html'],
  ])('at once, case %#', async (error, reason, wayOn) => {
    const { ask, requests } = await rig(() => ({ error }));
    const thrown = await failure(ask());
    expect(thrown).toBeInstanceOf(NeedsWriter);
    expect(thrown).toMatchObject({ reason, message: expect.stringContaining(wayOn) });
    expect([requests.length, thrown.message.length < 250]).toEqual([1, true]);
  });

  test("a stream in another API's format", async () => {
    const error = { status: 200, body: 'data: {"choices":[]}\n\n', headers: { 'content-type': 'text/event-stream' } };
    const { ask } = await rig(() => ({ error }));
    expect((await failure(ask())).message).toContain('does not answer as a Messages API');
  });

  test('a redirect, which the key does not follow', async () => {
    const elsewhere = await serve();
    const { ask } = await rig(() => ({
      error: { status: 307, headers: { location: `${elsewhere.url}/v1/messages` } },
    }));
    expect((await failure(ask())).message).toContain('ANTHROPIC_BASE_URL');
    expect(elsewhere.requests).toEqual([]);
  });

  test('a refused connection, after two short waits', async () => {
    const gone = await startStandIn();
    await gone.close();
    const { ask, of } = rigAt(gone.url);
    expect(await failure(ask())).toMatchObject({
      reason: 'outage',
      message: expect.stringContaining(`${gone.url} (connection refused)`),
    });
    expect(of('retry').map(({ waitMs }) => waitMs <= 1000)).toEqual([true, true]);
  });

  test('a key or address that could not be sent, without quoting it', async () => {
    const { url, requests } = await serve();
    const mistakes = [{ apiKey: 'secret，1' }, { apiKey: 'secret\n1' }, { baseUrl: url.replace('//', '//me:secret@') }];
    for (const mistake of [...mistakes, { baseUrl: url.replace('http://', '') }]) {
      const thrown = await failure(rigAt(url, mistake).ask());
      expect(thrown.message).toContain(mistake.apiKey ? 'ANTHROPIC_API_KEY' : 'ANTHROPIC_BASE_URL');
      expect(thrown.message).not.toContain('secret');
    }
    expect(requests).toEqual([]);
  });
});

test.each([{ status: 400 }, { status: 500, headers: { 'x-should-retry': 'false' } }])(
  'a rejected request goes back to the harness: %j',
  async (error) => {
    const { ask, requests } = await rig(() => ({ error: { ...error, message: 'tools.0: bad schema' } }));
    expect(await ask()).toMatchObject({ stop: 'invalid', detail: `${error.status} tools.0: bad schema` });
    expect(requests).toHaveLength(1);
  },
);
