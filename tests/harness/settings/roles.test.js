import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, onTestFinished, test } from 'vitest';
import { endpointFor, loadSettings } from '../../../src/harness/settings/settings.ts';
import { commandLine, DUMMY_KEY } from '../../support/cli.js';
import { newPiece, notesIn } from '../../support/piece.js';
import { scratch } from '../../support/scratch.js';
import { startStandIn } from '../../support/stand-in/server.js';

const OTHER_KEY = 'other-vendor-key-90210';
const configured = (config) => ({
  CREATOR_TUI_CONFIG: join(scratch({ 'config.json': JSON.stringify(config) }), 'config.json'),
});

test('another vendor’s model reviews, and each key goes only to its own endpoint', async () => {
  const [main, other] = await Promise.all([startStandIn(), startStandIn()]);
  onTestFinished(() => Promise.all([main.close(), other.close()]));
  const config = configured({
    endpoints: { other: { baseUrl: other.url, apiKey: OTHER_KEY, model: 'their-model' } },
    roles: { RedTeam: { endpoint: 'other' }, PeerReviewer: 'claude-opus-5-6' },
  });
  const cli = commandLine(inject('bin'), { url: main.url, env: { ...config, ANTHROPIC_MODEL: 'claude-haiku-5-5' } });
  await cli('new', 'Keyboards', '--draft', join(notesIn('en'), 'origins.md'), '--source', notesIn('en'), '--no-web');
  expect((await cli('run')).code).toBe(3);

  const seen = ({ requests }) => [
    ...new Set(requests.map(({ packet, body, headers }) => `${packet.role} ${body.model} ${headers['x-api-key']}`)),
  ];
  expect(seen(other)).toEqual([`RedTeam their-model ${OTHER_KEY}`]);
  expect(seen(main).sort()).toEqual([
    `FactChecker claude-haiku-5-5 ${DUMMY_KEY}`,
    `PeerReviewer claude-opus-5-6 ${DUMMY_KEY}`,
    `ReviewSynthesizer claude-haiku-5-5 ${DUMMY_KEY}`,
  ]);
  expect(JSON.stringify(other.requests)).not.toContain(DUMMY_KEY);
  expect(JSON.stringify(main.requests)).not.toContain(OTHER_KEY);
  for (const entry of readdirSync(cli.workspace, { recursive: true, withFileTypes: true }))
    if (entry.isFile()) expect(readFileSync(join(entry.parentPath, entry.name), 'utf8')).not.toContain(OTHER_KEY);
});

test('a named endpoint takes nothing from the environment', () => {
  const env = configured({
    endpoints: { own: { baseUrl: 'http://127.0.0.1:1/v1', apiKey: OTHER_KEY } },
    roles: { A: { endpoint: 'own' } },
  });
  const endpoint = endpointFor(loadSettings({ ...env, ANTHROPIC_API_KEY: DUMMY_KEY, ANTHROPIC_MODEL: 'x' }), 'A');
  expect(endpoint).toEqual({ name: 'own', origin: 'config', baseUrl: 'http://127.0.0.1:1', apiKey: OTHER_KEY });
});

test.each([
  [{ endpoints: { own: { apiKey: OTHER_KEY } } }, /endpoints.own.baseUrl/],
  [{ endpoints: { own: { baseUrl: 'http://127.0.0.1:1' } } }, /endpoints.own.apiKey/],
  [{ roles: { A: { endpoint: 'constructor' } } }, /"roles.A" names the endpoint "constructor"/],
])('half an endpoint is an error, never completed from another (%#)', (config, message) => {
  expect(() => loadSettings({ ...configured(config), ANTHROPIC_API_KEY: DUMMY_KEY })).toThrow(message);
});

test.each(['endpoint: other', 'baseUrl: http://127.0.0.1:1'])('a workspace’s role cannot say %s', async (line) => {
  const files = { 'knowledge/roles/RedTeam.md': `---\n${line}\n---\nAttack.` };
  await expect(newPiece({ files })).rejects.toThrow(/RedTeam.md/);
});
