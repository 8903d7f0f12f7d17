// The usage of the commands that steer a run between its gates.
import { type Command, Option } from 'commander';
import { tell } from '../harness/language.ts';
import { INTENTS } from '../harness/steering/understanding.ts';

export function declareSteering(program: Command, workspace: () => string): void {
  const body = () => import('./commands/note.ts');
  program
    .command('note')
    .description(tell('ask about the run, or steer it, in your own words', '用你自己的话询问进展，或给这篇提要求'))
    .usage('[options] [run] <text>')
    .argument('<run|text>')
    .argument('[text]')
    .addOption(
      new Option(
        '--as <intent>',
        tell('say what the note is; going back needs it', '指明这句话的用意；回退必须指明'),
      ).choices(INTENTS),
    )
    .action(async (first: string, second: string | undefined, options) =>
      (await body()).note(workspace(), second === undefined ? undefined : first, second ?? first, options.as),
    );
  program
    .command('skip')
    .description(tell('go on without a review call that paused the run', '跳过导致暂停的那次审稿，继续往下'))
    .argument('[run]')
    .action(async (ref) => (await body()).skip(workspace(), ref));
}
