import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, test } from 'vitest';
import { commandLine } from '../support/cli.js';
import { changing, newPiece } from '../support/piece.js';
import { json } from '../support/site.js';
import { say } from '../support/stand-in/server.js';
import { SEARCH_KEY, webPiece } from '../support/web-piece.js';
import { hurried, KEY } from './rig.js';

const SHORT = { length: { min: 400, max: 600 } };

function filesHolding(dir, secret) {
  const files = readdirSync(dir, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  expect(files.length).toBeGreaterThan(5);
  return files
    .map(({ parentPath, name }) => join(parentPath, name))
    .filter((path) => readFileSync(path).includes(secret));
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
    script: ({ packet, answer }) =>
      mishaps.shift() ?? [
        { type: 'thinking', thinking: KEY, signature: KEY },
        say(KEY),
        ...changing(packet.step === 'write' ? changing(answer, 'write', echo) : answer, 'submit', (input) => ({
          ...input,
          summary: KEY,
        })),
      ],
  });
  const piece = hurried(made);
  const pauses = [];
  for (let view = await piece.until(); view.halt; view = await piece.until()) pauses.push(view.halt.message);
  expect(pauses).toEqual([expect.stringContaining('[key]'), expect.stringContaining('[key]')]);
  expect(piece.article()).toMatch(/It was \\?\[key/);
  const cli = commandLine(inject('bin'), { workspace: made.workspace });
  for (const format of ['html', 'wechat']) expect((await cli('export', '--format', format)).code).toBe(0);
  expect(filesHolding(made.workspace, KEY)).toEqual([]);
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
