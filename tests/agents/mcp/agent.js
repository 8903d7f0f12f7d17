// The official client, with the stand-in deciding what to call.
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { inject, onTestFinished } from 'vitest';
import { scratch } from '../../support/scratch.js';
import { answerFor } from '../../support/stand-in/answer.js';
import { readCall } from '../../support/stand-in/call.js';

export async function connect(workspace, env = {}) {
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: [inject('bin'), '-C', workspace, 'mcp'],
    env: { HOME: scratch(), LANG: 'C.UTF-8', ...env },
  });
  const client = new Client({ name: 'test', version: '1.0.0' });
  await client.connect(transport);
  onTestFinished(() => client.close());

  async function call(name, input = {}) {
    const { content, isError } = await client.callTool({ name, arguments: input });
    return { text: content[0].text, refused: Boolean(isError) };
  }

  /** With every page read. Where no packet is due, only `text`. */
  async function take(first) {
    const { text } = await (first ? call('read_packet', { packet: first }) : call('next_packet'));
    const [, packet, pages] = /^Packet (\S+), page 1 of (\d+)\./.exec(text) ?? [];
    if (!packet) return { text };
    const texts = [text];
    for (let page = 2; page <= Number(pages); page++) texts.push((await call('read_packet', { packet, page })).text);
    const whole = texts.map((page) => page.slice(page.indexOf('\n\n') + 2, page.lastIndexOf('\n\n'))).join('');
    const opening = whole.slice(whole.indexOf('<date>'));
    const body = { system: opening, messages: [{ role: 'user', content: opening }] };
    return {
      packet,
      texts,
      text: whole,
      body,
      terms: readCall(body).packet,
      use: (name, input) => call(name, { packet, ...input }),
    };
  }

  const plan = ({ body }) => answerFor(readCall(body)).filter(({ type }) => type === 'tool_use');

  async function work(taken) {
    for (;;)
      for (const [n, use] of plan(taken).entries()) {
        const { text, refused } = await taken.use(use.name, use.input);
        if (/This (packet is finished|attempt has ended)/.test(text)) return;
        const id = `${taken.body.messages.length}-${n}`;
        if (refused && /Call next_packet|Waiting for the writer|Paused/.test(text)) throw new Error(text);
        taken.body.messages.push(
          { role: 'assistant', content: [{ ...use, id }] },
          { role: 'user', content: [{ type: 'tool_result', tool_use_id: id, content: text, is_error: refused }] },
        );
      }
  }
  return { client, transport, call, take, plan, work };
}
