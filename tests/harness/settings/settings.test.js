import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { InputError } from '../../../src/harness/errors.ts';
import { configPath, loadSettings, saveSettings } from '../../../src/harness/settings/settings.ts';
import { scratch } from '../../support/scratch.js';

const STORED = { apiKey: 'file-key', baseUrl: 'https://file.example/anthropic', model: 'file-model' };

function envWith(config) {
  const text = typeof config === 'string' ? config : JSON.stringify(config);
  return { CREATOR_TUI_CONFIG: join(scratch(config === undefined ? {} : { 'config.json': text }), 'config.json') };
}
const modeOf = (env) => statSync(env.CREATOR_TUI_CONFIG).mode & 0o777;

test('with nothing set there is no endpoint, and the file is looked for in the home folder', () => {
  expect(loadSettings(envWith())).toEqual({ roles: new Map(), web: expect.objectContaining({ privateOrigins: [] }) });
  expect(configPath({}).startsWith(process.env.HOME)).toBe(true);
});

test.each([
  [{}, { ...STORED, origin: 'config' }],
  [
    { ANTHROPIC_API_KEY: ' ', ANTHROPIC_MODEL: 'env-model' },
    { ...STORED, origin: 'config' },
  ],
  [
    { ANTHROPIC_API_KEY: 'env-key\r\n' },
    { apiKey: 'env-key', baseUrl: 'https://api.anthropic.com', origin: 'environment' },
  ],
  [{ ANTHROPIC_BASE_URL: 'https://env.example' }, undefined],
  [
    { ANTHROPIC_AUTH_TOKEN: 'token', ANTHROPIC_BASE_URL: 'https://env.example', ANTHROPIC_MODEL: 'env-model' },
    { apiKey: 'token', baseUrl: 'https://env.example', model: 'env-model', origin: 'environment' },
  ],
])('the environment %j and the file never mix', (env, endpoint) => {
  expect(loadSettings({ ...envWith(STORED), ...env }).endpoint).toEqual(endpoint);
});

test.each(['', '/', '/v1', '/v1/', '/v1/messages'])('an address may end in "%s"', (ending) => {
  expect(loadSettings(envWith({ ...STORED, baseUrl: STORED.baseUrl + ending })).endpoint.baseUrl).toBe(STORED.baseUrl);
});

test('a file as Notepad saves it is read, and made private', () => {
  const env = envWith(
    `\ufeff${JSON.stringify({ ...STORED, language: 'zh', count: 'han' }, null, 2).replaceAll('\n', '\r\n')}`,
  );
  expect(loadSettings(env)).toMatchObject({ endpoint: STORED, language: 'zh', count: 'han' });
  expect(modeOf(env)).toBe(0o600);
});

test.each([
  ['{"apiKey": secret-1}', 'not a JSON object'],
  ['{\n"apiKey": "secret-1",\n}', 'line 3'],
  ['{"api_key": "secret-1"}', 'api_key'],
  ['{"apiKey": "secret-1", "language": "fr"}', 'language'],
])('a bad file is named, never quoted, and never replaced: %s', (text, cause) => {
  const env = envWith(text);
  for (const use of [() => loadSettings(env), () => saveSettings({ count: 'han' }, env)]) {
    expect(use).toThrow(InputError);
    expect(use).toThrow(cause);
    expect(use).toThrow(env.CREATOR_TUI_CONFIG);
    expect(use).not.toThrow(/secret/);
  }
  expect(readFileSync(env.CREATOR_TUI_CONFIG, 'utf8')).toBe(text);
});

test('saving keeps other fields, replaces the endpoint whole, and takes nothing from the environment', () => {
  const env = { ...envWith(), ANTHROPIC_API_KEY: 'env-key' };
  saveSettings({ endpoint: STORED, language: 'zh' }, env);
  saveSettings({ endpoint: { apiKey: ' new-key ' } }, env);
  expect(JSON.parse(readFileSync(env.CREATOR_TUI_CONFIG, 'utf8'))).toEqual({ language: 'zh', apiKey: 'new-key' });
  expect(modeOf(env)).toBe(0o600);
});

test('the stall limit comes from either origin, and must be a number', () => {
  const env = envWith({ ...STORED, stallSeconds: 200 });
  expect(loadSettings(env).endpoint.stallSeconds).toBe(200);
  expect(loadSettings({ ...env, CREATOR_TUI_STALL_SECONDS: '2' }).endpoint.stallSeconds).toBe(2);
  expect(() => loadSettings({ ...env, CREATOR_TUI_STALL_SECONDS: 'soon' })).toThrow(InputError);
});
