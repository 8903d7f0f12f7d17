import {
  appendFileSync,
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, inject, test, vi } from 'vitest';
import { readHooks } from '../../../src/harness/hooks/declared.ts';
import { runHook } from '../../../src/harness/hooks/spawn.ts';
import { fingerprintOf, trust, untrustedIn } from '../../../src/harness/hooks/trust.ts';
import { commandLine } from '../../support/cli.js';
import { changing, lastAnswerIn, newPiece } from '../../support/piece.js';
import { scratch } from '../../support/scratch.js';

const HOOKS = 'knowledge/hooks.yaml';
const fingerprint = async (workspace) => fingerprintOf(workspace, await readHooks(workspace));
const warnings = (piece) => piece.view().log.flatMap(({ level, text }) => (level === 'warn' ? [text] : []));
const hookAt = (run, timeout = 60) => ({ moment: 'before-run', run, timeout });
afterEach(() => vi.unstubAllEnvs());

async function hooked(hooks, options) {
  const piece = await newPiece({ ...options, files: { [HOOKS]: JSON.stringify(hooks) } });
  trust(piece.workspace, await fingerprint(piece.workspace));
  return piece;
}

test('each of the five moments gets its JSON, once', async () => {
  const moments = ['before-run', 'before-write', 'after-chapter', 'at-gate', 'after-publish'];
  const piece = await hooked(Object.fromEntries(moments.map((moment) => [moment, 'cat >> heard.jsonl'])));
  const { output, chapters } = await piece.until();
  const lines = readFileSync(join(piece.workspace, 'heard.jsonl'), 'utf8').match(/^\{"moment".*$/gm);
  const heard = (moment) => lines.filter((line) => line.includes(`"${moment}"`)).map((line) => JSON.parse(line));
  const run = { dir: piece.dir, lang: 'en' };
  expect(heard('before-run')[0]).toMatchObject({ workspace: piece.workspace, run });
  expect(JSON.parse(lines[1])).toMatchObject({ moment: 'before-write', kind: 'document', text: expect.any(String) });
  expect(heard('after-chapter').map(({ chapter }) => chapter.id)).toEqual(chapters.map(({ id }) => id));
  const gates = heard('at-gate').map(({ gate }) => gate);
  expect(gates.map(({ kind }) => kind)).toEqual(expect.arrayContaining(['document', 'go-no-go', 'review', 'publish']));
  expect(new Set(gates.map(({ step }) => step)).size).toBe(gates.length);
  expect(existsSync(gates[0].files[0])).toBe(true);
  expect(heard('after-publish')).toMatchObject([{ output }]);
});

const NO_WALRUS = 'if grep -q walrus; then echo "No walruses." >&2; exit 2; fi';
const walrusIn =
  (step) =>
  ({ packet, answer, body }) =>
    packet.step === step && !JSON.stringify(body).includes('No walruses')
      ? changing(answer, 'write', (input) => ({ ...input, content: `${input.content.trim()} A walrus typed it.` }))
      : undefined;

test.each([
  ['before-write', 'audience', 'audience'],
  ['after-chapter', 'write', 'decide'],
])('exit 2 at %s sends the message to the role, and the text lands nowhere', async (moment, step, until) => {
  const piece = await hooked({ [moment]: NO_WALRUS }, { script: walrusIn(step) });
  expect((await piece.until(until)).gate.step).toBe(until);
  expect(piece.calls(step).map(lastAnswerIn).join()).toContain('says: No walruses.');
  const files = readdirSync(piece.dir, { recursive: true }).filter((path) => path.endsWith('.md'));
  for (const path of files) expect(piece.read(path)).not.toContain('A walrus');
});

test.each(['before-run', 'at-gate'])('exit 2 at %s pauses the run until the hook is content', async (moment) => {
  const piece = await hooked({ [moment]: 'test -d ready || { echo Not yet.; exit 2; }' });
  for (const _ of [1, 2]) {
    expect(await piece.run()).toMatchObject({
      status: 'paused',
      gate: null,
      halt: { message: expect.stringMatching(/Not yet/) },
    });
    await piece.send({ type: 'sync' });
    expect(piece.gate()).toBeNull();
    expect(piece.requests.length).toBe(moment === 'at-gate' ? 1 : 0);
  }
  cpSync(scratch(), join(piece.workspace, 'ready'), { recursive: true });
  expect((await piece.run()).gate.step).toBe('audience');
});

test('a crash and a timeout are each reported once, and block nothing', async () => {
  const piece = await hooked({ 'before-write': ['echo oops >&2; exit 1', { run: 'sleep 60', timeout: 0.1 }] });
  expect((await piece.until('frame')).gate.step).toBe('frame');
  expect(warnings(piece)).toEqual([expect.stringContaining('exit 1: oops'), expect.stringContaining('after 0.1 s')]);
});

test('a timeout ends what the hook started, and a process left behind is not waited for', async () => {
  const workspace = scratch();
  expect(await runHook(hookAt('(sleep 1; touch late) & wait', 0.1), workspace, {})).toEqual({ is: 'timed-out' });
  expect(await runHook(hookAt('(sleep 3; touch left) &'), workspace, {})).toEqual({ is: 'passed' });
  expect(existsSync(join(workspace, 'left'))).toBe(false);
  await expect.poll(() => readdirSync(workspace), { timeout: 30_000 }).toEqual(['left']);
});

test('a hook gets no key of ours under any name, and none that it prints is kept', async () => {
  const [inEnvironment, inFile] = ['from-the-environment', 'from-the-config-file'];
  const home = scratch({ 'config.json': JSON.stringify({ web: { tavily: { key: inFile } } }) });
  const given = {
    ANTHROPIC_API_KEY: inEnvironment,
    ANTHROPIC_AUTH_TOKEN: 'short',
    CREATOR_TUI_CONFIG: join(home, 'config.json'),
    COPY: `Bearer ${inEnvironment}`,
    SEARCH: inFile,
    OPENAI_API_KEY: 'other',
    BLOG_TOKEN: 'theirs',
  };
  for (const [name, value] of Object.entries(given)) vi.stubEnv(name, value);
  const { said } = await runHook(hookAt('env > env.txt; cat config.json; exit 2'), home, {});
  const names = readFileSync(join(home, 'env.txt'), 'utf8').match(/^\w+(?==)/gm);
  expect(names.filter((name) => name in given)).toEqual(['BLOG_TOKEN']);
  expect(said).toBe('{"web":{"tavily":{"key":"[key]"}}}');
});

test('untrusted hooks never run, and the writer is told once', async () => {
  const piece = await newPiece({ files: { [HOOKS]: 'before-run: touch ran\nbefore-write: touch ran' } });
  await piece.until('frame');
  expect(existsSync(join(piece.workspace, 'ran'))).toBe(false);
  expect(warnings(piece)).toEqual([expect.stringMatching(/Hooks are off.*creator-tui hooks/)]);
});

test.each([
  ['sh check.sh', 'check.sh'],
  ['./check.sh>>log.txt', 'check.sh'],
  ['sh "my tools/check.sh" 2> log.txt', 'my tools/check.sh'],
  ['sh my\\ tools/check.sh', 'my tools/check.sh'],
  ['sh -c "cat && sh check.sh"', 'check.sh'],
  ['sh "$PWD/check.sh"', 'check.sh'],
  ['echo "$(sh check.sh)"', 'check.sh'],
  ['sh < check.sh', 'check.sh'],
  ['node --require=./check.sh', 'check.sh'],
  ['sh new/not-there-yet.sh', 'new/not-there-yet.sh'],
  ['true', 'knowledge/hooks/lib/helper.py'],
  ['sh check.sh', 'new-import.py'],
  ['sh "my tools/check.sh"', 'my tools/lib/helper.sh'],
  ['true', HOOKS],
])('trust in `%s` ends when %s changes, and not when its log does', async (run, changed) => {
  const files = { 'check.sh': '', 'my tools/check.sh': '', 'knowledge/hooks/lib/helper.py': '', 'log.txt': '' };
  const workspace = scratch({
    ...files,
    'my tools/lib/helper.sh': '',
    'new/x': '',
    [HOOKS]: JSON.stringify({ 'at-gate': run }),
  });
  trust(workspace, await fingerprint(workspace));
  for (const log of ['log.txt', 'my tools/seen.log']) appendFileSync(join(workspace, log), 'a line');
  expect(untrustedIn(workspace, await fingerprint(workspace))).toEqual([]);
  appendFileSync(join(workspace, changed), '\n# more');
  expect(untrustedIn(workspace, await fingerprint(workspace))).toEqual([changed]);
});

test('trust follows a link within the workspace, and holds one that leaves it to its target', async () => {
  const [outside, files] = [scratch({ a: '', b: '' }), { 'real.sh': '', [HOOKS]: 'at-gate: ./python near.sh' }];
  const workspace = scratch(files);
  const link = (target, name) => symlinkSync(target, join(workspace, name));
  link('real.sh', 'near.sh');
  link(join(outside, 'a'), 'python');
  trust(workspace, await fingerprint(workspace));
  appendFileSync(join(workspace, 'real.sh'), '# more');
  rmSync(join(workspace, 'python'));
  link(join(outside, 'b'), 'python');
  expect(untrustedIn(workspace, await fingerprint(workspace))).toEqual(['python', 'near.sh', 'real.sh']);
});

test('the hooks command trusts one workspace, and leaves nothing in it', async () => {
  const workspace = scratch({ [HOOKS]: 'before-run: sh stop.sh', 'stop.sh': 'echo Not today.; exit 2' });
  const cli = commandLine(inject('bin'), { workspace });
  expect((await cli('hooks')).stdout).toMatch(/before-run +sh stop.sh.*stop.sh {2}\(new.*They are off/s);
  await cli('hooks', 'trust');
  expect(readdirSync(workspace, { recursive: true }).sort()).toEqual(['knowledge', HOOKS, 'stop.sh']);
  const copy = scratch();
  cpSync(workspace, copy, { recursive: true });
  expect((await cli('-C', copy, 'hooks')).stdout).toContain('They are off');
  await cli('new', 'Herons', '--no-web');
  expect(await cli('run')).toMatchObject({ code: 3, stderr: expect.stringContaining('Not today.') });
  await cli('hooks', 'untrust');
  expect((await cli('run')).stdout).toContain('Hooks are off');
  writeFileSync(join(workspace, HOOKS), 'before-lunch: eat');
  expect(await cli('hooks')).toMatchObject({ code: 2, stderr: expect.stringMatching(/before-lunch.*before-run/s) });
  rmSync(join(workspace, HOOKS));
  expect((await cli('hooks')).stdout).toContain('There are no hooks');
});

test('a hook copied from a web page keeps only the no-break spaces that it quotes', async () => {
  const workspace = scratch({ [HOOKS]: "at-gate: grep -q ' ' log".replaceAll(' ', '\u00a0') });
  expect((await readHooks(workspace)).hooks).toMatchObject([{ run: "grep -q '\u00a0' log" }]);
});
