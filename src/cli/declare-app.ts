import { type Command, Option } from 'commander';
import { tell } from '../harness/language.ts';
import { runArgument } from './options.ts';

export function declareApp(program: Command, workspace: () => string): void {
  // The bare command opens the app, so a word that names no command arrives here.
  program
    .argument('[words...]')
    .usage(tell('[options] [command]  (with no command: the app)', '[options] [command]  （不带命令则打开界面）'))
    .helpCommand(true)
    .action(async ([word]: string[]) => {
      if (word !== undefined) program.error(`error: unknown command '${word}'`);
      await (await import('./commands/open.ts')).openHome(workspace());
    });
  program
    .command('open')
    .description(tell("open a run's board in the app, and go on with it", '在界面里打开一篇文章的看板，接着往下做'))
    .argument(...runArgument())
    .action(async (run) => (await import('./commands/open.ts')).openRun(workspace(), run));
  program
    .command('demo')
    .description(
      tell(
        'watch a recorded run and decide its gates, with no key and no network',
        '看一段录好的演示，关卡由你决定；不用密钥，也不联网',
      ),
    )
    .addOption(
      new Option(
        '--lang <language>',
        tell("the piece's language (default: the screens')", '文章的语言（默认：与界面相同）'),
      ).choices(['zh', 'en']),
    )
    .action(async ({ lang }) => (await import('./commands/demo.ts')).demo(workspace(), lang));
}
