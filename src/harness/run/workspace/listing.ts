// A workspace's runs as their stored summaries give them. It loads nothing that reads a journal, so home opens at once.

import fs from 'node:fs';
import { basename, join } from 'node:path';
import { ifPossible } from '../../sandbox/disk-fault.ts';
import { inside } from '../../sandbox/paths.ts';
import { holderOf } from '../store/holder.ts';
import { journalPath, RUNS } from '../store/layout.ts';
import { readRebuildable } from '../store/rebuildable.ts';
import { type StoredSummary, summaryPath, summarySchema } from '../view/summary.ts';
import type { RunSummary } from '../view/types.ts';

export const isRun = (dir: string): boolean => fs.existsSync(journalPath(dir));

export function runDirs(workspace: string): string[] {
  const folder = inside(workspace, RUNS);
  return (fs.existsSync(folder) ? fs.readdirSync(folder) : []).map((name) => join(folder, name)).filter(isRun);
}

export function rowOf(dir: string, summary: StoredSummary): RunSummary {
  const running = summary.status === 'ready' && holderOf(dir)?.driving;
  return { ...summary, id: basename(dir), dir, status: running ? 'running' : summary.status };
}

export function blankRow(dir: string, updatedAt: number): RunSummary {
  const id = basename(dir);
  return { id, dir, topic: id, status: 'ready', gate: null, step: null, count: 0, usd: null, updatedAt };
}

/** A row is `behind` when its journal has grown since the summary was made, or there is none. */
export const storedRuns = (workspace: string): { row: RunSummary; behind: boolean }[] =>
  runDirs(workspace).map((dir) => {
    const { size, mtimeMs } = fs.statSync(journalPath(dir));
    const summary = ifPossible(() => readRebuildable(summaryPath(dir), summarySchema));
    const row = summary && ifPossible(() => rowOf(dir, summary));
    return { row: row ?? blankRow(dir, mtimeMs), behind: !row || summary.size !== size };
  });

export const newestFirst = (rows: RunSummary[]): RunSummary[] => rows.sort((a, b) => b.updatedAt - a.updatedAt);
