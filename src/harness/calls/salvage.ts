// Some models answer in text where a tool call was asked for. A whole JSON object there is taken as the data.

import { LIMITS } from '../limits.ts';
import { nestsDeeperThan } from '../text/nesting.ts';
import type { Output } from './workbench.ts';
import type { ToolCall } from './worker.ts';

const MOST_STARTS = 20;

function objectIn(text: string): unknown {
  const fenced = Array.from(text.matchAll(/```(?:json)?\n([^`]*)```/g), (match) => match[1] ?? '');
  const starts = Array.from(text.matchAll(/\{\s*"/g), (match) => match.index).slice(0, MOST_STARTS);
  for (const candidate of [...fenced, ...starts.map((start) => text.slice(start, text.lastIndexOf('}') + 1))]) {
    try {
      return JSON.parse(candidate);
    } catch {}
  }
  return undefined;
}

export function salvage(text: string, [output, ...others]: readonly Output[]): ToolCall[] {
  const data = output?.kind.form === 'data' && !others.length ? objectIn(text) : undefined;
  if (nestsDeeperThan(data, LIMITS.dataDepth)) return [];
  if (!output?.kind.schema.safeParse(data).success || data === undefined) return [];
  return [
    { id: '', name: 'write', input: { path: output.path, data } },
    { id: '', name: 'submit', input: { status: 'success', summary: '' } },
  ];
}
