// The usage of the commands that get a run going again.
import type { Command } from 'commander';
import { tell } from '../harness/language.ts';
import { runArgument } from './options.ts';

const load = () => import('./commands/recover.ts');

export function declareRecover(program: Command, workspace: () => string): void {
  const onRun = (name: string, description: string) =>
    program
      .command(name)
      .description(description)
      .argument(...runArgument());

  onRun(
    'recover',
    tell('copy the sound part of a damaged run to a new one', '把损坏的一篇中完好的部分复制成新的一篇'),
  ).action(async (ref) => (await load()).recover(workspace(), ref));
  onRun('take-over', tell('free a run that another computer holds', '接管被另一台电脑占用的一篇')).action(async (ref) =>
    (await load()).takeOverRun(workspace(), ref),
  );
  onRun('output', tell('show or choose the folder that a run publishes to', '查看或选定成稿存放的文件夹'))
    .option('--to <dir>', tell('the folder to use from now on', '今后使用的文件夹'))
    .action(async (ref, { to }) => (await load()).output(workspace(), ref, to));
  program
    .command('allow-link')
    .description(tell('follow a link to a folder that you made in the workspace', '允许跟随你在工作区里建的文件夹链接'))
    .argument('<path>', tell('the link, such as runs or output', '链接，比如 runs 或 output'))
    .action(async (path) => (await load()).allow(workspace(), path));
}
