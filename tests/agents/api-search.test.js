// The real SDK, against a loopback server that sends the documented blocks.
import { expect, test } from 'vitest';
import { apiSearch } from '../../src/agents/api-search.ts';
import { webSettingsSchema } from '../../src/harness/web/settings.ts';
import { webTools } from '../../src/harness/web/tools.ts';
import { inTurn, json, serve } from '../support/site.js';
import { siteFor, toolContext, use } from '../support/tool-context.js';
import { KEY } from './rig.js';

const URL = 'https://news.test/trams';
const ASKED = { type: 'server_tool_use', id: 'srvtoolu_1', name: 'web_search', input: {} };
const answered = (content) => ({ type: 'web_search_tool_result', tool_use_id: ASKED.id, content });
const FOUND = answered([
  { type: 'web_search_result', url: URL, title: 'Trams', page_age: 'May 1, 2025', encrypted_content: 'x' },
]);
const CITED = {
  type: 'text',
  text: 'A sentence of the model’s own.',
  citations: [
    {
      type: 'web_search_result_location',
      url: URL,
      title: 'Trams',
      cited_text: 'Ridership rose.',
      encrypted_index: 'y',
    },
  ],
};

function reply(blocks, stop = 'end_turn', { cut = false } = {}) {
  const usage = { input_tokens: 5000, output_tokens: 100, server_tool_use: { web_search_requests: 1 } };
  const events = [
    {
      type: 'message_start',
      message: { id: 'm', role: 'assistant', content: [], usage: { input_tokens: 50, output_tokens: 1 } },
    },
    ...blocks.flatMap((content_block, index) => [
      { type: 'content_block_start', index, content_block },
      { type: 'content_block_stop', index },
    ]),
    ...(cut ? [] : [{ type: 'message_delta', delta: { stop_reason: stop }, usage }, { type: 'message_stop' }]),
  ];
  return serve(events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join(''), {
    type: 'text/event-stream',
  });
}

const error = (status, type, message) =>
  json({ type: 'error', error: { type, message } }, { status, headers: { 'retry-after': '0' } });

async function searching(...handlers) {
  const site = await siteFor({ '/v1/messages': inTurn(...handlers) });
  const search = apiSearch({ baseUrl: site.url, apiKey: KEY, origin: 'environment' });
  const [tool] = webTools({ settings: webSettingsSchema.parse({}), search });
  const context = toolContext();
  const outcome = await use(tool, { query: 'tram ridership' }, context).catch((failure) => failure);
  return { outcome, context, sent: site.requests.map(({ body }) => JSON.parse(body)) };
}

test('sends the query alone, returns the results with what was cited, and charges tokens and search', async () => {
  const { outcome, context, sent } = await searching(reply([ASKED, FOUND, CITED]));
  expect(sent).toMatchObject([
    { messages: [{ role: 'user', content: 'tram ridership' }], tools: [{ type: 'web_search_20250305', max_uses: 1 }] },
  ]);
  expect(outcome).toContain(`${URL}\nTrams\n(updated May 1, 2025) Ridership rose.`);
  expect(outcome).not.toContain(CITED.text);
  expect(context.seen.charged.map(({ usd }) => usd)).toEqual([expect.closeTo(0.01 + 0.001 + 0.01, 6)]);
});

test('a key echoed in a result is masked', async () => {
  const echoed = answered([{ ...FOUND.content[0], title: `Trams ${KEY}`, url: `${URL}?key=${KEY}` }]);
  const { outcome } = await searching(reply([ASKED, echoed]));
  expect(outcome).toContain('Trams [key]');
  expect(outcome).not.toContain(KEY);
});

test('a paused turn is sent back unchanged', async () => {
  const { outcome, sent } = await searching(reply([ASKED], 'pause_turn'), reply([FOUND]));
  expect(outcome).toContain(URL);
  expect(sent[1].messages[1]).toEqual({ role: 'assistant', content: [ASKED] });
});

test('an empty list is an empty search', async () => {
  expect((await searching(reply([ASKED, answered([])]))).outcome).toContain('worked, and found nothing');
});

test.each([
  ['an overloaded API', error(529, 'overloaded_error', 'Overloaded'), 1],
  ['a stream that breaks off', reply([ASKED], 'end_turn', { cut: true }), 2],
  [
    'an error inside a 200',
    reply([ASKED, answered({ type: 'web_search_tool_result_error', error_code: 'unavailable' })]),
    2,
  ],
  ['an answer from memory', reply([CITED]), 2],
])('%s is tried again, and whatever began is charged', async (_name, first, charges) => {
  const { outcome, context } = await searching(first, reply([ASKED, FOUND]));
  expect(outcome).toContain(URL);
  expect(context.seen.charged).toHaveLength(charges);
});

test.each([
  [
    'query_too_long',
    undefined,
    reply([ASKED, answered({ type: 'web_search_tool_result_error', error_code: 'query_too_long' })]),
  ],
  ['401 Invalid key', 'search', error(401, 'authentication_error', 'Invalid key')],
  ['may not offer search', 'search', error(400, 'invalid_request_error', 'Web search is not enabled')],
  ['no search of its own', 'search', reply([{ ...ASKED, type: 'tool_use' }], 'tool_use')],
])('%s is named at once', async (cause, reason, handler) => {
  const { outcome, sent } = await searching(handler);
  expect(outcome.message).toMatch(new RegExp(`the Messages API failed: .*${cause}`));
  expect([outcome.reason, sent.length]).toEqual([reason, 1]);
});

test("another vendor's endpoint has none", () => {
  expect(apiSearch({ baseUrl: 'https://api.deepseek.com/anthropic', apiKey: 'dummy-key' })).toBeUndefined();
});
