// The stand-in has to carry any sources and length through the real harness, or tests built on it prove little.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { createClient } from '../../src/agents/client.ts';
import { drive } from '../../src/cli/drive.ts';
import { sendCommand } from '../../src/harness/run/drive/send.ts';
import { RunFollower } from '../../src/harness/run/view/follower.ts';
import { createRun } from '../../src/harness/run/workspace/create.ts';
import { scratch } from '../support/scratch.js';
import { article, json, serve as page, startSite } from '../support/site.js';
import { KEY, serve } from './rig.js';

// Invented for this test.
const ENGLISH = [
  'In 2019 the night ferry carried 41,000 passengers a week, and most of them were travelling to a shift.',
  'The harbour office found that 62% of riders had no car, while the morning boats ran half empty.',
  'Fares stayed the same throughout the trial, although the crews asked for a later start in winter.',
];
const CHINESE = [
  '2019年，夜间渡轮每周运送乘客4.1万人次，其中多数人是去上夜班。',
  '港务处的调查发现，没有私家车的乘客占62%，早班船却有不少空位。',
  '试运行期间票价始终没有调整，船员则希望冬天晚些开船。',
];
const NOTES = { en: `# The night ferry\n\n${ENGLISH.join('\n\n')}`, zh: `# 夜间渡轮\n\n${CHINESE.join('\n\n')}` };
const TOPICS = { en: 'The night ferry', zh: '夜间渡轮' };

afterEach(() => vi.unstubAllEnvs());

/** Takes every recommendation, up to the end or a no-go. */
async function write({ lang, notes, length = { min: 900, max: 1100 }, web }) {
  const { url, requests } = await serve();
  const workspace = scratch({ 'notes/ferry.md': notes ?? '', 'config.json': JSON.stringify({ web }) });
  vi.stubEnv('ANTHROPIC_BASE_URL', url);
  vi.stubEnv('ANTHROPIC_API_KEY', KEY);
  vi.stubEnv('CREATOR_TUI_CONFIG', join(workspace, 'config.json'));
  const sources = notes ? [join(workspace, 'notes')] : [];
  const { dir } = await createRun({ workspace, topic: TOPICS[lang], lang, length, sources, styles: [], web: true });
  const gates = [];
  for (;;) {
    await drive(dir);
    const view = new RunFollower(dir).view();
    const { gate } = view;
    if (!gate || gate.recommendation === 'no-go') return { view, gates, requests };
    expect(gate.kind, gate.message).not.toBe('stuck');
    gates.push(gate);
    const choices = Object.fromEntries(gate.items.map(({ id, recommended }) => [id, { choice: recommended ?? '' }]));
    expect(await sendCommand(dir, { type: 'approve', gate: gate.id, decision: { choices } })).toMatchObject({
      ok: true,
    });
  }
}

const refusalsIn = (requests) =>
  requests.flatMap(({ body }) => [body.messages.at(-1).content].flat().filter((block) => block.is_error));

test.each([
  ['en', 'en', { min: 2400, max: 2500 }],
  ['zh', 'zh', { min: 2000, max: 2400 }],
  ['zh', 'en', { min: 900, max: 1100 }],
  ['en', 'zh', { min: 300, max: 400 }],
])('a piece in %s from notes in %s, of %j, is never refused', async (lang, from, length) => {
  const { view, gates, requests } = await write({ lang, notes: NOTES[from], length });
  expect(refusalsIn(requests)).toEqual([]);
  expect(view.status).toBe('done');
  expect(readFileSync(view.output, 'utf8')).toMatch(/62%|2019/);
  const review = gates.find(({ kind }) => kind === 'review');
  expect(review.items.map(({ id }) => id)).toEqual(expect.arrayContaining(['C1', 'H1']));
  expect(requests.some(({ packet }) => packet.item?.instructions)).toBe(true);
});

test('with no sources it searches, fetches and cites the page', async () => {
  const site = await startSite({ '/ferry': page(article('The night ferry', [...ENGLISH, ...ENGLISH])) });
  onTestFinished(() => site.close());
  site.routes['/search'] = json({
    results: [{ url: `${site.url}/ferry`, title: 'The night ferry', content: 'A trial.' }],
  });
  const { view, requests } = await write({
    lang: 'en',
    web: { searxng: { url: site.url }, privateOrigins: [site.url] },
  });
  expect(refusalsIn(requests)).toEqual([]);
  expect(readFileSync(view.output, 'utf8')).toContain(`${site.url}/ferry`);
});

test("with no evidence, after the API's own search found nothing, it recommends no-go", async () => {
  const { view, requests } = await write({ lang: 'en' });
  expect(view.gate).toMatchObject({ kind: 'go-no-go', recommendation: 'no-go' });
  expect(requests.some(({ body }) => body.tools[0].type === 'web_search_20250305')).toBe(true);
});

test('as a command it prints its address, and answers the SDK alike, streamed or not', async () => {
  const child = spawn(process.execPath, ['tests/support/stand-in/main.js', '--port', '0']);
  onTestFinished(() => child.kill());
  const [line] = await once(createInterface(child.stdout), 'line');
  const [, baseUrl] = /^listening (http:\/\/127\.0\.0\.1:\d+)$/.exec(line);
  const { messages } = createClient({ baseUrl, apiKey: KEY, origin: 'environment' });
  const content = '<packet>\nlanguage: zh\noutputs: [{path: a.md, kind: document}]\n</packet>';
  const request = { model: 'any', max_tokens: 1000, messages: [{ role: 'user', content }] };
  const whole = await messages.create(request);
  expect(whole.content.map(({ name }) => name)).toEqual(['write', 'submit']);
  expect(await messages.stream(request).finalMessage()).toMatchObject(whole);
});
