import { describe, expect, test, vi } from 'vitest';
import { buildRequest } from '../../src/agents/request.ts';
import { replySchema } from '../../src/harness/calls/worker.ts';
import { say, toolUse } from '../support/stand-in/server.js';
import { answered, failure, KEY, PROMPT, rig } from './rig.js';

const THOUGHT = { type: 'thinking', thinking: 'Weighing it.', signature: 'sig-1' };
const WRITE = toolUse('write', { path: 'a.md', content: '第一段 "quoted" 𠮷\nsecond line' });
const markers = (body) => JSON.stringify(body).match(/cache_control/g).length;

describe('a turn', () => {
  test('streams thinking and words, and returns the calls with their price', async () => {
    const usage = {
      input_tokens: 1000,
      cache_creation_input_tokens: 2000,
      cache_read_input_tokens: 10_000,
      output_tokens: 500,
    };
    const { ask, deltas, streamed } = await rig(() => ({ content: [THOUGHT, say('Writing.'), WRITE], usage }));
    const reply = replySchema.parse(await ask());
    expect(reply).toMatchObject({
      stop: 'complete',
      text: 'Writing.',
      toolCalls: [{ name: 'write', input: WRITE.input }],
    });
    expect(reply.spend).toEqual({
      model: 'claude-sonnet-5-6',
      inputTokens: 13_000,
      cachedTokens: 10_000,
      outputTokens: 500,
      usd: expect.closeTo(0.002 + 0.005 + 0.001 + 0.005, 9),
    });
    expect(deltas[0]).toEqual({ type: 'begin' });
    expect(streamed('thinking')).toBe('Weighing it.');
    expect(streamed('prose')).toBe(`Writing.\n\n${WRITE.input.content}`);
  });

  test.each([
    ['end_turn', 'complete'],
    ['stop_sequence', 'complete'],
    ['tool_use', 'complete'],
    ['pause_turn', 'complete'],
    ['max_tokens', 'truncated'],
    ['model_context_window_exceeded', 'overflow'],
    ['refusal', 'refused'],
    ['schema_enforcement_failed', 'invalid'],
    ['something_new', 'invalid'],
  ])('%s is %s, and only a complete reply has content', async (stopReason, stop) => {
    const { ask } = await rig(() => ({ content: [say('Words'), WRITE], stopReason }));
    const reply = await ask();
    expect([reply.stop, reply.toolCalls.length, reply.text]).toEqual(
      stop === 'complete' ? [stop, 1, 'Words'] : [stop, 0, ''],
    );
    expect(reply.spend.usd).toBeGreaterThan(0);
  });

  test('a refusal carries its explanation', async () => {
    const { ask } = await rig(() => ({ stopReason: 'refusal', stopDetails: { explanation: 'Not this topic.' } }));
    expect((await ask()).detail).toBe('Not this topic.');
  });

  test('cut-off tool input is never closed into an object, whatever the stop reason claims', async () => {
    const { ask, of, requests } = await rig(() => [{ ...WRITE, json: '{"path":"a.md","content":"Half a chap' }]);
    expect(await ask()).toMatchObject({ stop: 'invalid', toolCalls: [], detail: expect.stringContaining('JSON') });
    expect(requests).toHaveLength(3);
    expect(of('retry').map(({ wasted }) => wasted.usd > 0)).toEqual([true, true]);
  });

  test('an abort in mid-stream throws its reason', async () => {
    const { ask } = await rig(() => ({ stream: 'stall-mid' }));
    const stop = new AbortController();
    const reason = new Error('closed');
    expect(await failure(ask({ signal: stop.signal, onDelta: () => stop.abort(reason) }))).toBe(reason);
  });

  test("a listener's own error is not taken for the endpoint's", async () => {
    const { ask, requests } = await rig();
    const full = new Error('disk full');
    const onDelta = ({ type }) => {
      if (type === 'prose') throw full;
    };
    expect(await failure(ask({ onDelta }))).toBe(full);
    expect(requests).toHaveLength(1);
  });

  test('the estimate covers a turn that uses all its output tokens', async () => {
    const { ask, worker } = await rig(() => [toolUse('write', { content: '字'.repeat(3000) })]);
    const estimate = worker.estimate({ prompt: PROMPT, transcript: [] }, 3000);
    const { spend } = await ask();
    expect(estimate.usd).toBeGreaterThan(spend.usd);
    expect(estimate.usd).toBeLessThan(2 * spend.usd);
  });
});

describe('the request', () => {
  test('sends a turn back as it came, after a trip through the journal', async () => {
    const { ask, requests } = await rig(() => [THOUGHT, { type: 'redacted_thinking', data: 'x' }, say(''), WRITE]);
    const reply = JSON.parse(JSON.stringify(await ask()));
    await ask({ transcript: [answered(reply, 'Now submit.')] });
    const [, assistant, user] = requests[1].body.messages;
    const { id } = reply.toolCalls[0];
    expect(assistant.content).toEqual([THOUGHT, { type: 'redacted_thinking', data: 'x' }, { ...WRITE, id }]);
    expect(user.content).toEqual([
      { type: 'tool_result', tool_use_id: id, content: 'Written.' },
      { type: 'text', text: 'Now submit.', cache_control: { type: 'ephemeral' } },
    ]);
    expect(markers(requests[1].body)).toBe(3);
  });

  test.each([
    ['truncated', { content: [WRITE], stopReason: 'max_tokens' }],
    ['empty', { content: [] }],
    ['all thought', { content: [THOUGHT, say(' ')] }],
  ])('leaves out a reply that was %s, and keeps its answer', async (_, plan) => {
    const { ask, requests } = await rig(() => plan);
    await ask({ transcript: [answered(await ask(), 'Try again.')] });
    expect(requests[1].body.messages).toHaveLength(1);
    expect(requests[1].body.messages[0].content.at(-1).text).toBe('Try again.');
  });

  test("retells another model's turn without its signature or ids", async () => {
    const { ask, requests } = await rig(() => [THOUGHT, WRITE]);
    const reply = await ask();
    await ask({ prompt: { ...PROMPT, model: 'claude-opus-5-6' }, transcript: [answered(reply)] });
    const sent = JSON.stringify(requests[1].body);
    for (const foreign of ['sig-1', reply.toolCalls[0].id]) expect(sent).not.toContain(foreign);
    for (const kept of ['第一段', 'Written.']) expect(sent).toContain(kept);
  });

  const build = (endpoint, prompt) =>
    buildRequest(
      { baseUrl: 'https://api.anthropic.com', ...endpoint },
      { prompt: { ...PROMPT, ...prompt }, transcript: [] },
    );

  test('holds no blank block, lone surrogate, $schema or fifth cache marker', () => {
    const task = [' ', 'a\ud83d', 'b', 'c', 'd', 'e'].map((text, n) => ({ text, shared: n < 5 }));
    const body = build({}, { task });
    expect(body.messages[0].content.map(({ text }) => text)).toEqual(['a\ufffd', 'b', 'c', 'd', 'e']);
    expect(markers(body)).toBe(4);
    expect(body.tools[0].input_schema).toEqual({ type: 'object', properties: {} });
  });

  test("the writer's model beats the role's, and each is asked only for what it takes", () => {
    const steering = (endpoint) => {
      const body = build(endpoint, { model: 'claude-opus-5-6', effort: 'max' });
      return [body.model, body.thinking?.type, body.output_config?.effort, body.tools[0].eager_input_streaming];
    };
    expect(steering({})).toEqual(['claude-opus-5-6', 'adaptive', 'max', true]);
    expect(steering({ model: 'claude-opus-4-5' })).toEqual(['claude-opus-4-5', undefined, 'high', true]);
    expect(steering({ model: 'claude-haiku-4-5' })).toEqual(['claude-haiku-4-5', undefined, undefined, true]);
    const deepSeek = { baseUrl: 'https://api.deepseek.com/anthropic' };
    expect(steering(deepSeek)).toEqual(['claude-opus-5-6', undefined, undefined, undefined]);
  });
});

describe('a compatible endpoint', () => {
  test('gets both key headers, and none from the surroundings', async () => {
    vi.stubEnv('ANTHROPIC_CUSTOM_HEADERS', 'Authorization: Bearer other\nX-Other: secret');
    const { ask, requests } = await rig();
    await ask().finally(() => vi.unstubAllEnvs());
    const { headers } = requests[0];
    expect(headers).toMatchObject({
      authorization: `Bearer ${KEY}`,
      'x-api-key': KEY,
      'anthropic-version': '2023-06-01',
    });
    expect(headers['x-other']).toBeUndefined();
  });

  test('may report no usage: tokens are estimated and the price is unknown', async () => {
    const { ask } = await rig(() => ({ content: [say('字'.repeat(300))], usage: null }), { model: 'qwen3' });
    const { spend } = await ask();
    expect(spend).toMatchObject({ model: 'qwen3', outputTokens: 300, usd: null });
    expect(spend.inputTokens).toBeGreaterThan(1500);
  });

  test('is left once it says one thing over and over, but not for rows that are alike', async () => {
    const rows = Array.from({ length: 400 }, (_, n) => ({ id: `s${n}`, verdict: 'supported' }));
    const plans = [
      { content: [say(`Well. ${'## The reader\n\nThey would trust it.\n\n'.repeat(400)}`)], stream: 'stall-mid' },
      [toolUse('write', { data: rows })],
    ];
    const { ask } = await rig(() => plans.shift(), { model: 'small' });
    expect([(await ask()).stop, (await ask()).stop]).toEqual(['truncated', 'complete']);
  });

  test.each([
    ['cuts the prompt to its context', { input_tokens: 4096 }, 'overflow'],
    ['counts only what it had not cached', { input_tokens: 300 }, 'complete'],
    ['reads most of the prompt from its cache', { input_tokens: 4096, cache_read_input_tokens: 20_480 }, 'complete'],
  ])('that %s', async (_, usage, stop) => {
    const { ask } = await rig(() => ({ usage }), { model: 'small' });
    expect((await ask({ prompt: { ...PROMPT, task: [{ text: 'Word '.repeat(20_000) }] } })).stop).toBe(stop);
  });

  test('is told of a tool error in the text as well', async () => {
    const { ask, requests } = await rig(() => [WRITE], { model: 'qwen3' });
    const reply = await ask();
    const results = [{ id: reply.toolCalls[0].id, text: 'No such path.', isError: true }];
    await ask({ transcript: [{ reply, answer: { results } }] });
    expect(requests[1].body.messages[2].content[0]).toMatchObject({ content: 'Error: No such path.', is_error: true });
  });

  test('that takes less output is asked for less from then on', async () => {
    const error = { status: 400, message: 'Invalid max_tokens value, the valid range of max_tokens is [1, 8192]' };
    const { ask, requests } = await rig(({ body }) => (body.max_tokens > 8192 ? { error } : undefined), {
      model: 'small',
    });
    expect([(await ask()).stop, (await ask()).stop]).toEqual(['complete', 'complete']);
    expect(requests.map(({ body }) => body.max_tokens)).toEqual([32_768, 16_384, 8192, 8192]);
  });

  test.each([
    { status: 400, message: 'prompt is too long: 40000 tokens > 32000 maximum' },
    {
      status: 400,
      type: 'exceed_context_size_error',
      message: 'request (9000 tokens) exceeds the available context size',
    },
    { status: 500, message: 'Context size has been exceeded.' },
    { status: 400, message: 'Invalid request: Your request exceeded model token limit: 262144' },
    { status: 413, body: '<html>Too large</html>' },
  ])('with a full context is not sent the request again: %j', async (error) => {
    const { ask, requests } = await rig(() => ({ error }), { model: 'small' });
    expect(await ask()).toMatchObject({ stop: 'overflow', spend: { inputTokens: 0 } });
    expect(requests).toHaveLength(1);
  });
});

describe('an echoed key', () => {
  test('is in no reply or delta, wherever the stream splits it', async () => {
    const text = Array.from({ length: 48 }, (_, n) => `${'.'.repeat(n)}${KEY}`).join(' ');
    const { ask, streamed } = await rig(() => [
      { ...THOUGHT, thinking: text },
      say(text),
      toolUse('write', { content: text }),
    ]);
    const reply = await ask();
    expect(JSON.stringify(reply)).not.toContain(KEY);
    const masked = text.replaceAll(KEY, '[key]');
    expect([reply.text, streamed('thinking'), streamed('prose')]).toEqual([masked, masked, `${masked}\n\n${masked}`]);
  });

  test.each([400, 401, 402, 403, 404, 429, 500])('is in no message about a %i', async (status) => {
    const { ask, deltas } = await rig(() => ({ error: { status, message: `${'x'.repeat(180)} ${KEY} \x1b[2J` } }));
    const outcome = await ask().catch((error) => [error.stack, error.cause]);
    const shown = JSON.stringify([outcome, deltas]);
    expect(shown).toContain('[key]');
    expect(shown).not.toMatch(/sk-test|u001b/);
  });

  test('that is a placeholder word stays a word in prose', async () => {
    const { ask, streamed } = await rig(() => [say('We ran ollama')], { apiKey: 'ollama' });
    expect([(await ask()).text, streamed('prose')]).toEqual(['We ran ollama', 'We ran ollama']);
  });
});
