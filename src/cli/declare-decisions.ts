// The usage of the commands by which the writer decides. None calls a model.

import { type Command, Option } from 'commander';
import { tell } from '../harness/language.ts';

import { repeated, runArgument } from './options.ts';

const decide = () => import('./commands/decide.ts');

export function declareDecisionCommands(program: Command, workspace: () => string): void {
  /** `NAME [RUN] TEXT`: with one argument, that is the text. */
  const withText = (name: 'answer' | 'research' | 'length', what: string, description: string) =>
    program
      .command(name)
      .description(description)
      .usage(`[options] [run] <${what}>`)
      .argument(`<run|${what}>`)
      .argument(`[${what}]`)
      .action(async (first: string, second?: string) =>
        (await decide())[name](workspace(), second === undefined ? undefined : first, second ?? first),
      );

  program
    .command('approve')
    .description(tell('decide the gate that run or status last showed', '批准 run 或 status 上次显示的关卡'))
    .argument(...runArgument())
    .option(
      '--decide <id=choice>',
      tell(
        'a choice for one item: H1=A, H2=reject, H3=compromise:TEXT (repeatable)',
        '对某一条的选择：H1=A、H2=reject、H3=compromise:文字（可重复）',
      ),
      repeated,
    )
    .option(
      '--recommended',
      tell('take the recommendation for the other items; never a waiver', '其余各条按推荐的办；从不替你豁免'),
    )
    .option(
      '--add <chapter=text>',
      tell('at a review, an item of your own (repeatable)', '审稿时加一条你自己的意见（可重复）'),
      repeated,
    )
    .addOption(
      new Option(
        '--budget <way>',
        tell('at a review, if your choices break a budget', '审稿时，若你的选择突破了字数预算：增删正文，还是调整预算'),
      ).choices(['refit', 'move']),
    )
    .action(async (ref, options) => (await import('./commands/approve.ts')).approve(workspace(), ref, options));
  program
    .command('reject')
    .description(tell('send the work back, with a note', '退回并附上意见'))
    .argument(...runArgument())
    .requiredOption('-m, --message <text>', tell('what should change', '哪里要改'))
    .action(async (ref, { message }) => (await decide()).reject(workspace(), ref, message));
  withText(
    'answer',
    'text',
    tell("answer a role's question; your words become part of the source @me", '回答角色的提问；你的话会存入资料 @me'),
  );
  withText(
    'research',
    'question',
    tell('at go/no-go, have one more question researched', '决定写不写时，再补查一个问题'),
  );
  withText('length', 'min-max', tell('at an outline, change the length of the piece', '看大纲时，改变全文篇幅'));
  program
    .command('again')
    .description(tell('at the publish gate, ask for another round of review', '发表之前，再审一轮'))
    .argument(...runArgument())
    .action(async (ref) => (await decide()).again(workspace(), ref));
  program
    .command('rollback')
    .description(tell('go back to just after a step; every version is kept', '回退到某一步刚做完时；所有版本都会保留'))
    .argument(...runArgument())
    .requiredOption(
      '--to <step>',
      tell("a step's id from status, or `undo`", 'status 里显示的步骤编号，或用 undo 撤销回退'),
    )
    .action(async (ref, { to }) => (await decide()).rollback(workspace(), ref, to));
  program
    .command('abandon')
    .description(tell('stop a run for good; its research and drafts are kept', '放弃这一篇；研究和草稿都会保留'))
    .argument(...runArgument())
    .action(async (ref) => (await decide()).abandon(workspace(), ref));
}
