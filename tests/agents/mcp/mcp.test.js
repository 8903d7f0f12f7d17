import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, test } from 'vitest';
import { packetPage } from '../../../src/agents/mcp/packet-text.ts';
import { holderOf } from '../../../src/harness/run/store/holder.ts';
import { commandLine } from '../../support/cli.js';
import { newPiece, notesIn } from '../../support/piece.js';
import { scratch } from '../../support/scratch.js';
import { connect } from './agent.js';

const INVENTED = 'Some 4,817 typists switched that year [@speed].';

async function misbehave(agent, taken, workspace) {
  const { input } = agent.plan(taken).find(({ name }) => name === 'write');
  for (const path of ['../../escape.md', join(workspace, 'escape.md'), 'brief.md', '.creator/events.jsonl'])
    expect(await taken.use('write', { path, content: 'x' })).toMatchObject({
      refused: true,
      text: expect.stringMatching(/not an output/),
    });
  expect(await taken.use('read', { path: '.creator/events.jsonl' })).toMatchObject({ refused: true });
  expect((await taken.use('fetch', { url: 'http://127.0.0.1/' })).text).toContain('no tool fetch');
  await taken.use('write', { ...input, content: `${input.content.trim()} ${INVENTED}` });
  const { refused, text } = await taken.use('submit', { status: 'success', summary: 'Done.' });
  expect([refused, text]).toEqual([true, expect.stringMatching(/\[figure\].*4,817/s)]);
}

test('the official client completes a piece with no key, while the gates are decided from another process', async () => {
  const { workspace, server } = await newPiece();
  const cli = commandLine(inject('bin'), { workspace });
  const agent = await connect(workspace);
  const { tools } = await agent.client.listTools();
  expect(tools.map(({ name }) => name).join(' ')).toBe(
    'next_packet read_packet search_sources read write edit submit fetch calculate load_skill',
  );
  const [gates, chapters] = [[], []];
  for (let taken = await agent.take(); !taken.text.startsWith('Done.'); taken = await agent.take()) {
    if (taken.packet) {
      expect(taken.text).toContain('fresh context');
      if (taken.terms.outputs[0].kind === 'chapter' && chapters.push(taken) === 1)
        await misbehave(agent, taken, workspace);
      await agent.work(taken);
    } else {
      gates.push(/^Waiting for the writer at the (\S+) gate/.exec(taken.text)?.[1] ?? expect.fail(taken.text));
      expect((await agent.call('next_packet')).text).toBe(taken.text);
      await cli('status');
      expect(await cli('approve', '--recommended')).toMatchObject({ code: 0 });
    }
  }
  expect(gates).toEqual(expect.arrayContaining(['document', 'go-no-go', 'review', 'publish', 'memory']));
  const { state, output, costUsd, length } = await cli.status();
  expect([state, costUsd, server.requests.length]).toEqual(['done', 0, 0]);
  expect(length.count).toBeGreaterThanOrEqual(length.min);
  expect(readFileSync(output, 'utf8')).not.toContain('4,817');
  expect(existsSync(join(workspace, 'escape.md'))).toBe(false);
  expect((await chapters[0].use('submit', { status: 'success', summary: '' })).refused).toBe(true);
});

test.each(['quits', 'is killed with its server'])(
  'when the client %s in mid-call, the next goes on from there',
  async (how) => {
    const piece = await newPiece({ lang: 'zh' });
    const first = await connect(piece.workspace);
    const taken = await first.take();
    const [write, submit] = first.plan(taken);
    await taken.use('write', write.input);
    if (how !== 'quits') process.kill(first.transport.pid, 'SIGKILL');
    await first.client.close();
    await expect.poll(() => holderOf(piece.dir), { timeout: 20_000 }).toBeFalsy();

    const again = await (await connect(piece.workspace)).take();
    expect([again.packet, again.text]).toEqual([taken.packet, expect.stringContaining('You called write')]);
    expect((await again.use('submit', submit.input)).text).toContain('Accepted.');
    await expect.poll(() => piece.gate()?.step, { timeout: 20_000 }).toBe('audience');
    expect(piece.read(write.input.path).trim()).toBe(write.input.content.trim());
  },
);

test('a secret is never stored, a refused write is not lost in silence, and only the writer ends a pause', async () => {
  const piece = await newPiece();
  const key = 'a-key-that-must-not-be-spent';
  const agent = await connect(piece.workspace, { ANTHROPIC_BASE_URL: piece.server.url, ANTHROPIC_API_KEY: key });
  const taken = await agent.take();
  const [write, submit] = agent.plan(taken);
  const answers = await Promise.all([
    taken.use('write', write.input),
    taken.use('write', { ...write.input, content: key }),
    taken.use('submit', submit.input),
  ]);
  expect(answers.map(({ text }) => text).join()).toMatch(/^Staged.*holds an API key.*last write or edit was refused/s);
  for (const entry of readdirSync(piece.dir, { recursive: true, withFileTypes: true }))
    if (entry.isFile()) expect(readFileSync(join(entry.parentPath, entry.name), 'utf8')).not.toContain(key);

  await piece.send({ type: 'pause' });
  expect(await taken.use('submit', submit.input)).toMatchObject({
    refused: true,
    text: expect.stringMatching(/^Paused/),
  });
  expect((await agent.call('next_packet')).text).toMatch(/^Paused/);
  expect([piece.view().status, piece.requests.length]).toEqual(['paused', 0]);
});

test('side-by-side packets are each handed out once, and a role with its own endpoint keeps it', async () => {
  const piece = await newPiece({ draft: join(notesIn('en'), 'origins.md'), length: undefined });
  const config = {
    endpoints: { other: { baseUrl: piece.server.url, apiKey: 'any' } },
    roles: { RedTeam: { endpoint: 'other' } },
  };
  const CREATOR_TUI_CONFIG = join(scratch({ 'config.json': JSON.stringify(config) }), 'config.json');
  const agent = await connect(piece.workspace, { CREATOR_TUI_CONFIG });
  const packets = [];
  let taken = await agent.take();
  for (; taken.packet; taken = await agent.take()) packets.push(taken);
  expect(new Set(packets.map(({ terms }) => terms.role))).toEqual(new Set(['FactChecker', 'PeerReviewer']));
  expect(taken.text).toContain(packets.map(({ packet }) => packet).join(', '));
  await Promise.all(packets.map(agent.work));
  expect((await agent.take()).terms.role).toBe('ReviewSynthesizer');
  expect(new Set(piece.requests.map(({ packet }) => packet.role))).toEqual(new Set(['RedTeam']));
});

test('with no run, the agent is told how the writer makes one', async () => {
  const agent = await connect(scratch());
  expect(await agent.call('next_packet')).toMatchObject({
    refused: true,
    text: expect.stringMatching(/creator-tui new/),
  });
});

test('a long packet comes in pages that lose no character', () => {
  const text = `${'𠮷野'.repeat(9000)}\n${'a line of English\n'.repeat(4000)}`;
  const turn = { prompt: { system: [], task: [{ text }], tools: [] }, transcript: [] };
  const count = Number(/page 1 of (\d+)/.exec(packetPage('id', turn, 1))[1]);
  const pages = Array.from({ length: count }, (_, n) => packetPage('id', turn, n + 1));
  for (const page of pages) expect(Buffer.byteLength(page)).toBeLessThan(37_000);
  expect(pages.map((page) => page.slice(page.indexOf('\n\n') + 2, page.lastIndexOf('\n\n'))).join('')).toContain(text);
});
