// The Model Context Protocol, over standard input and output.
import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import * as z from 'zod';
import manifest from '../../../package.json' with { type: 'json' };
import { toolsOffered } from '../../harness/calls/answer.ts';
import type { Tool } from '../../harness/calls/tool.ts';
import { messageOf } from '../../harness/errors.ts';
import type { Outside } from './outside.ts';

const INSTRUCTIONS = `creator-tui takes a writer's non-fiction piece through a series of roles. Each packet is one role's job.
Call next_packet, read all its pages, do the job with this server's tools alone, and end with submit.
Work each packet in a fresh context: if you can start subagents, start one for each packet and have it call next_packet itself. Reviewers must not see each other's work.
At a gate, stop and tell the writer. Never decide a gate, and never open or change the run's files.`;

const packet = z.string().describe("The packet's id.");

async function resultOf(work: () => Promise<string>) {
  try {
    return { content: [{ type: 'text' as const, text: await work() }] };
  } catch (error) {
    return { content: [{ type: 'text' as const, text: messageOf(error) }], isError: true };
  }
}

function createServer(outside: Outside, lent: readonly Tool[]): McpServer {
  const server = new McpServer({ name: manifest.name, version: manifest.version }, { instructions: INSTRUCTIONS });
  server.registerTool(
    'next_packet',
    {
      description: "Takes the next role's job in the writer's piece, or says what the piece is waiting for.",
      inputSchema: z.object({ run: z.string().optional().describe("A run's id, only if the writer names one.") }),
    },
    ({ run }) => resultOf(() => outside.next(run)),
  );
  server.registerTool(
    'read_packet',
    {
      description: 'Gives a page of a packet, with any work that has been done on it.',
      inputSchema: z.object({ packet, page: z.number().default(1) }),
      annotations: { readOnlyHint: true },
    },
    (input) => resultOf(() => outside.read(input.packet, input.page)),
  );
  for (const { name, description, input } of toolsOffered(lent)) {
    const inputSchema = z.object({ ...(input instanceof z.ZodObject && input.shape), packet });
    server.registerTool(name, { description, inputSchema }, ({ packet: id, ...rest }) =>
      resultOf(() => outside.use(String(id), name, rest)),
    );
  }
  return server;
}

export const serve = (outside: Outside, lent: readonly Tool[]) => serveStdio(() => createServer(outside, lent));
