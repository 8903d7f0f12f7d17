// A call's stored prompt as an outside agent reads it, in pages that fit a tool result.
import { Refusal } from '../../harness/calls/tool.ts';
import type { Exchange } from '../../harness/calls/worker.ts';
import { paragraphs } from '../../harness/text/say.ts';
import type { OpenTurn } from './worker.ts';

/** About 12,000 tokens of Chinese. Claude Code cuts a result at 25,000. */
const PAGE_BYTES = 36_000;
const NEWLINE = 10;

const terms = (id: string, { prompt }: OpenTurn): string =>
  `Work each packet in a fresh context. If you have seen another packet of this piece, stop here and give this one's id to a new subagent, which calls read_packet: a reviewer who has read another role's work is no longer independent.
Use only this server's tools, each with packet "${id}". This packet has: ${prompt.tools.map(({ name }) => name).join(', ')}. Do not open or change the run's files yourself.`;

const retold = ({ reply, answer }: Exchange): string[] => [
  ...reply.toolCalls.map(({ name, input }) => `You called ${name}: ${JSON.stringify(input)}`),
  ...answer.results.map(({ text }) => text),
  answer.text ?? '',
];

/** Cuts at a line's end where one is near, and never inside a character. */
function pagesOf(text: string): string[] {
  const bytes = Buffer.from(text);
  const pages: string[] = [];
  for (let from = 0, to = 0; from < bytes.length; from = to) {
    to = Math.min(bytes.length, from + PAGE_BYTES);
    const line = bytes.subarray(from, to).lastIndexOf(NEWLINE);
    if (to < bytes.length && line > PAGE_BYTES / 2) to = from + line + 1;
    while (((bytes[to] ?? 0) & 0xc0) === 0x80) to--;
    pages.push(bytes.toString('utf8', from, to));
  }
  return pages;
}

export function packetPage(id: string, turn: OpenTurn, page: number): string {
  const { prompt, transcript } = turn;
  const pages = pagesOf(
    paragraphs(
      terms(id, turn),
      ...[...prompt.system, ...prompt.task].map(({ text }) => text),
      transcript.length > 0 && 'Work on this packet has begun. What was done so far still stands:',
      ...transcript.flatMap(retold),
    ),
  );
  const text = pages[page - 1];
  if (text === undefined) throw new Refusal(`This packet has pages 1 to ${pages.length}.`);
  const onward =
    page < pages.length
      ? `Read on before you begin: call read_packet with page ${page + 1}.`
      : 'That is the whole packet. Work it now, and end with submit.';
  return paragraphs(`Packet ${id}, page ${page} of ${pages.length}.`, text, onward);
}
