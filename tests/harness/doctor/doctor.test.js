import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, onTestFinished, test } from 'vitest';
import { commandLine } from '../../support/cli.js';
import { scratch } from '../../support/scratch.js';
import { json, serve, startSite } from '../../support/site.js';
import { say, startStandIn, toolUse } from '../../support/stand-in/server.js';

const FOUND = json({ results: [{ url: 'https://press.example/', title: 'Presses', content: 'A history.' }] });
const echoing = ({ body }) => (body.tools?.[0].name === 'echo' ? [toolUse('echo', { word: 'heron' })] : undefined);

async function clinic({ files, script = echoing, search = FOUND, config = () => ({}) } = {}) {
  const [server, site] = await Promise.all([startStandIn({ script }), startSite({ '/search': search })]);
  onTestFinished(() => Promise.all([server.close(), site.close()]));
  const stored = { web: { searxng: { url: site.url } }, ...config(site) };
  const home = scratch({ 'config.json': JSON.stringify(stored) });
  const env = { HOME: home, CREATOR_TUI_CONFIG: join(home, 'config.json') };
  const cli = commandLine(inject('bin'), { url: server.url, workspace: scratch(files), env });
  async function failures(...flags) {
    const { code, stdout } = await cli('doctor', '--json', ...flags);
    const failed = JSON.parse(stdout).probes.filter(({ state }) => state === 'failed');
    expect(code).toBe(failed.length ? 1 : 0);
    return failed.map(({ subject, message }) => `${subject}: ${message}`);
  }
  return { cli, home, server, failures };
}

const contents = (dir) =>
  readdirSync(dir, { recursive: true, withFileTypes: true }).map((entry) => {
    const path = join(entry.parentPath, entry.name);
    return [path, entry.isFile() && readFileSync(path, 'utf8')];
  });

test('a sound set-up passes every probe, and nothing of the writer’s is changed or sent', async () => {
  const files = {
    'knowledge/memory/style_guidelines.md': '- Never end on a question. (2027-01-02, a-run)\n',
    'knowledge/hooks.yaml': 'after-publish: echo >> uploaded',
    'knowledge/workflows/mine.yml': '',
  };
  const { cli, home, server } = await clinic({ files });
  await cli('hooks', 'trust');
  const before = [cli.workspace, home].map(contents);
  const { code, stdout } = await cli('doctor');
  for (const subject of ['memory', 'knowledge', 'sandbox', 'hooks', 'endpoint', 'tools', 'search'])
    expect(stdout).toContain(`✓ ${subject}`);
  expect(stdout).toMatch(/1 of your 1 preferences.*Nothing reads knowledge\/workflows\/mine.yml/s);
  expect(code).toBe(0);
  expect([cli.workspace, home].map(contents)).toEqual(before);
  expect(JSON.stringify(server.requests)).not.toContain('Never end');
});

test.each([
  ['a refused key', { script: () => ({ error: { status: 401 } }) }, [/^endpoint: .*Check ANTHROPIC_API_KEY/]],
  ['a model that calls no tool', { script: () => [say('heron')] }, [/^tools: .*Set ANTHROPIC_MODEL/]],
  ['a search that fails', { search: serve('', { status: 403 }) }, [/^search: .*web.searxng/]],
  [
    'an endpoint with no search of its own',
    {
      config: () => ({ web: {} }),
      script: (request) => echoing(request) ?? (request.body.tools && { error: { status: 400 } }),
    },
    [/^search: .*may not offer search.*web.tavily/],
  ],
  [
    'a role’s endpoint that is no API, and a mistyped role',
    {
      config: (site) => ({
        endpoints: { other: { baseUrl: site.url, apiKey: 'any' } },
        roles: { RedTeam: { endpoint: 'other' }, RedTaem: 'x' },
      }),
    },
    [/^settings: .*RedTaem.*Use one of/, /^endpoint: .*endpoints\.other\./],
  ],
  ['a faulty config file', { config: () => ({ modle: 'x' }) }, [/^settings: .*modle.*The fields are/]],
  [
    'a faulty file of each sort',
    {
      files: {
        'knowledge/workflows/mine.yaml': 'steps: 3',
        'knowledge/roles/Unused.md': '---\neffort: heroic\n---\nTry.',
        'knowledge/style/mine.yaml': '- [',
        'knowledge/skills/mine/SKILL.md': 'No front matter.',
      },
    },
    ['workflows/mine', 'roles/Unused', 'style/mine', 'skills/mine'].map((path) =>
      RegExp(`^knowledge: .*${path}.*Mend the file`, 's'),
    ),
  ],
  [
    'memory under a name that is not read',
    { files: { 'knowledge/memory/style.md': '- Be brief.' } },
    [/^memory: .*style.md reaches no prompt. Move/],
  ],
  [
    'memory that is not text',
    { files: { 'knowledge/memory/user_profile.md': Buffer.from([0, 1, 2, 3, 0, 0, 0, 7, 1]) } },
    [/^memory: .*user_profile.md/],
  ],
  [
    'hooks that are not trusted',
    { files: { 'knowledge/hooks.yaml': 'at-gate: "true"' } },
    [/^hooks: .*creator-tui hooks/],
  ],
])('%s fails its own probe, with the fix', async (_, setUp, expected) => {
  const failures = await (await clinic(setUp)).failures();
  for (const pattern of expected) expect(failures).toContainEqual(expect.stringMatching(pattern));
  for (const failure of failures)
    expect(
      expected.some((pattern) => pattern.test(failure)),
      failure,
    ).toBe(true);
});

test('a hook that cannot start fails without being run, and one that crashes fails when it is', async () => {
  const hooks = 'at-gate: [no-such-program-here, ./plain.sh]\nafter-publish: cat > heard.json; exit 7';
  const { cli, failures } = await clinic({ files: { 'knowledge/hooks.yaml': hooks, 'plain.sh': 'true' } });
  await cli('hooks', 'trust');
  expect(await failures()).toEqual([expect.stringContaining('Install it'), expect.stringContaining('chmod +x')]);
  expect(existsSync(join(cli.workspace, 'heard.json'))).toBe(false);
  expect((await failures('--run-hooks'))[2]).toMatch(/after-publish.*exit 7.*Mend it/);
  expect(JSON.parse(readFileSync(join(cli.workspace, 'heard.json')))).toMatchObject({ probe: true });
});
