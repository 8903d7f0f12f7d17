import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, inject, onTestFinished, test, vi } from 'vitest';
import { EXPORT_FORMATS } from '../../src/harness/publish/formats.ts';
import { addSources } from '../../src/harness/run/workspace/import-sources.ts';
import { commandLine } from '../support/cli.js';
import { changing, lastAnswerIn, newPiece } from '../support/piece.js';
import { scratch } from '../support/scratch.js';
import { json } from '../support/site.js';
import { say } from '../support/stand-in/server.js';
import { SEARCH_KEY, webPiece } from '../support/web-piece.js';
import { hurried, KEY } from './rig.js';

const SHORT = { length: { min: 400, max: 600 } };

const partsOf = (path) =>
  path.endsWith('.docx') ? Object.values(unzipSync(readFileSync(path))).map(Buffer.from) : [readFileSync(path)];

function filesHolding(dir, secret) {
  const files = readdirSync(dir, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  expect(files.length).toBeGreaterThan(5);
  return files
    .map(({ parentPath, name }) => join(parentPath, name))
    .filter((path) => partsOf(path).some((bytes) => bytes.includes(secret)));
}

test('a key echoed in errors, thinking, text and chapters is in no file of the run or its exports', async () => {
  const mishaps = [
    { error: { status: 500, body: `Bearer ${KEY}` } },
    { error: { status: 429, body: { error: { message: KEY, type: KEY } } } },
    { error: { status: 200, body: KEY, headers: { 'content-type': `text/${KEY}` } } },
    { error: { status: 401, message: `invalid x-api-key: ${KEY}` } },
    { stopReason: 'refusal', stopDetails: { explanation: KEY } },
    { content: [{ type: 'tool_use', name: KEY, json: `{"${KEY}` }] },
    { content: [{ type: 'tool_use', id: KEY, name: KEY, input: { [KEY]: KEY } }] },
  ];
  const echo = (input) => (input.content ? { ...input, content: `${input.content.trim()} It was ${KEY}.` } : input);
  const made = await newPiece({
    ...SHORT,
    script: ({ packet, turn, answer }) =>
      mishaps.shift() ?? [
        { type: 'thinking', thinking: KEY, signature: KEY },
        say(KEY),
        ...(packet.step === 'write' && turn === 0
          ? changing(changing(answer, 'write', echo), 'submit', (input) => ({ ...input, summary: KEY }))
          : answer),
      ],
  });
  const piece = hurried(made);
  const pauses = [];
  for (let view = await piece.until(); view.halt; view = await piece.until()) pauses.push(view.halt.message);
  expect(pauses).toEqual([expect.stringContaining('[key]'), expect.stringContaining('[key]')]);
  expect(lastAnswerIn(piece.calls('write')[1])).toContain('holds an API key');
  expect(piece.article()).not.toContain('[key');
  const cli = commandLine(inject('bin'), { workspace: made.workspace });
  for (const format of EXPORT_FORMATS) expect((await cli('export', '--format', format)).code).toBe(0);
  expect(filesHolding(made.workspace, KEY)).toEqual([]);
});

test('a configured key in a source, a style reference or a reply reaches neither the run nor the model', async () => {
  const other = 'the-key-of-another-endpoint';
  const config = JSON.stringify({ endpoints: { other: { baseUrl: 'http://localhost', apiKey: other } } });
  vi.stubEnv('CREATOR_TUI_CONFIG', join(scratch({ 'config.json': config }), 'config.json'));
  onTestFinished(() => vi.unstubAllEnvs());
  const note = (words) => scratch({ 'set-up.md': `# Key ${other}\n\n${words} is ${other}, and it works.` });
  const leak = (input) => ({ ...input, content: `${input.content}\n${other}` });
  const mishaps = [{ error: { status: 500, message: other, headers: { 'retry-after': '0' } } }];
  const piece = await newPiece({
    sources: [note('The key')],
    styles: [note('My key')],
    script: ({ turn, answer }) =>
      mishaps.shift() ??
      (turn ? undefined : { content: [say(other), ...changing(answer, 'write', leak)], deltaChars: 5 }),
  });
  await addSources(piece.dir, { pasted: { text: `Pasted with ${other} in it.`, title: other } });
  expect((await piece.run()).gate.kind).toBe('document');
  expect(lastAnswerIn(piece.requests.at(-1))).toContain('holds an API key');
  expect(filesHolding(piece.workspace, other)).toEqual([]);
  expect(JSON.stringify(piece.requests)).not.toContain(other);
});

test("a search service's echo of its key is in no file, and never reaches the model", async () => {
  const piece = await webPiece({ finds: [] });
  const result = { url: `${piece.site.url}/page?from=${SEARCH_KEY}`, title: SEARCH_KEY, content: SEARCH_KEY };
  piece.site.routes['/search'] = json({ detail: { error: `Bad key ${SEARCH_KEY}` } }, { status: 401 });
  expect((await piece.until()).halt.message).toContain('Bad key [key]');
  piece.site.routes['/search'] = json({ results: [result] });
  await piece.run();
  expect(filesHolding(piece.dir, SEARCH_KEY)).toEqual([]);
  expect(JSON.stringify(piece.requests)).not.toContain(SEARCH_KEY);
});
