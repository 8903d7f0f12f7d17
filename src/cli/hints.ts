// A message names a command in its short form. Before it is printed, the workspace and the run are put in.
import { resolve } from 'node:path';
import type { Command } from 'commander';
import { shellWord } from '../harness/text/shell-word.ts';

const HINT = /(?<![\w/.-])creator-tui ([a-z]+(?:-[a-z]+)?)(?: ([a-z]+))?/g;

let program: Command | undefined;
let runRef: string | undefined;

export function hintFrom(usage: Command): void {
  program = usage;
}

/** Hints are about this run from now on. */
export function hintAt(ref: string): void {
  runRef = ref;
}

const commandIn = (parent: Command | undefined, name: string | undefined) =>
  parent?.commands.find((command) => command.name() === name);

/** The words that name the run to a command, if it takes one. */
function runFor(command: Command): string[] {
  if (!runRef) return [];
  const run = shellWord(runRef);
  if (command.options.some(({ long }) => long === '--run')) return ['--run', run];
  return /^run\b/.test(command.registeredArguments[0]?.name() ?? '') ? [run] : [];
}

export function pasteable(message: string): string {
  const typed = program?.opts<{ C?: string }>().C;
  return message.replace(HINT, (hint, name: string, next: string | undefined) => {
    const command = commandIn(program, name);
    if (!command) return hint;
    const sub = commandIn(command, next);
    const run = runFor(sub ?? command);
    const place = typed === undefined ? [] : ['-C', shellWord(resolve(typed))];
    return ['creator-tui', ...place, name, ...(sub ? [next, ...run] : [...run, next])].filter(Boolean).join(' ');
  });
}
