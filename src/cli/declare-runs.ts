// The usage of the commands that make, drive and look at runs.

import { type Command, Option } from 'commander';
import { tell } from '../harness/language.ts';
import { EXPORT_FORMATS } from '../harness/publish/formats.ts';
import { positive, repeated, runArgument } from './options.ts';

export function declareRunCommands(program: Command, workspace: () => string): void {
  program
    .command('new')
    .description(tell('make a run and print its id; no model is called', '新建一篇文章并输出它的编号；不调用模型'))
    .argument('<topic>', tell('the question or idea, in your own words', '你的问题或想法，用自己的话说'))
    .option(
      '--length <min-max>',
      tell(
        'such as 3000-4000 (default: 7000-10000 in Chinese, 4000-6000 in English)',
        '篇幅，如 3000-4000（默认：中文 7000-10000，英文 4000-6000）',
      ),
    )
    .addOption(
      new Option(
        '--lang <lang>',
        tell("the piece's language (default: the topic's)", '文章的语言（默认：与主题相同）'),
      ).choices(['zh', 'en']),
    )
    .option(
      '--source <path|url>',
      tell('a file, folder or page to write from (repeatable)', '写作依据的文件、文件夹或网页（可重复）'),
      repeated,
    )
    .option(
      '--style <path>',
      tell('writing whose voice to follow (repeatable)', '想学其文风的范文（可重复）'),
      repeated,
    )
    .option('--draft <file>', tell('your own draft, to be reviewed', '你自己的稿子，交给审稿'))
    .option(
      '--out <dir>',
      tell(
        'where the finished piece goes (default: output/ in the workspace)',
        '成稿放在哪里（默认：工作区的 output/）',
      ),
    )
    .option(
      '--workflow <name>',
      tell(
        'essay, light, finance, culture, review or your own (default: essay, or review with --draft)',
        '流程：essay、light、finance、culture、review 或你自己的（默认：essay；有 --draft 时为 review）',
      ),
    )
    .option(
      '--max-cost <usd>',
      tell('pause before spending more (default: 10)', '费用上限，超出之前会暂停（默认：10）'),
      positive,
    )
    .option('--confirm-chapters', tell('stop after each chapter for your word', '每写完一章就停下来等你确认'))
    .option('--no-web', tell('make no request but to the model', '除模型之外不联网'))
    .action(async (topic, options) => (await import('./commands/new.ts')).newRun(workspace(), topic, options));
  program
    .command('run')
    .description(tell('drive a run up to its next gate, or resume a paused one', '做到下一个关卡，或从暂停处继续'))
    .argument(...runArgument())
    .option('--max-cost <usd>', tell('change the cost cap', '修改费用上限'), positive)
    .option(
      '--max-tokens <n>',
      tell('change the cap for models of unknown price', '修改 token 上限，用于价格未知的模型'),
      positive,
    )
    .option('--no-web', tell('from now on, make no request but to the model', '从现在起，除模型之外不联网'))
    .option('--detach', tell('carry on in the background', '在后台继续'))
    .addOption(new Option('--unattended').hideHelp())
    .action(async (ref, options) => (await import('./commands/run.ts')).run(workspace(), ref, options));
  program
    .command('status')
    .description(tell('show where a run stands, and the gate that is waiting', '查看进度，以及等你决定的关卡'))
    .argument(...runArgument())
    .option('--json', tell('print it as JSON', '以 JSON 输出'))
    .action(async (ref, options) => (await import('./commands/status.ts')).status(workspace(), ref, options));
  program
    .command('list')
    .description(tell('list the runs of the workspace', '列出工作区里的文章'))
    .option('--json', tell('print them as JSON', '以 JSON 输出'))
    .action(async (options) => (await import('./commands/list.ts')).list(workspace(), options));
  program
    .command('tail')
    .description(
      tell(
        "print a run's log, and follow it while it is driven",
        '输出日志，并在运行时持续显示日志和各角色正在写的内容',
      ),
    )
    .argument(...runArgument())
    .option('--no-follow', tell('print the log so far, and stop', '只输出目前的日志'))
    .action(async (ref, options) => (await import('./commands/tail.ts')).tail(workspace(), ref, options));
  program
    .command('history')
    .description(
      tell(
        'list the versions of every file, with who made each and why',
        '列出每个文件的各个版本，以及是谁、为什么改的',
      ),
    )
    .argument(...runArgument())
    .option('--show <n>', tell('print a version', '输出某个版本'), positive)
    .option('--diff <n..m>', tell('compare two versions by words', '逐词比较两个版本'))
    .action(async (ref, options) => (await import('./commands/history.ts')).history(workspace(), ref, options));
  program
    .command('init')
    .description(
      tell(
        'copy the workflows, roles and style rules into the workspace, to be edited',
        '把流程、角色和文风规则复制到工作区，供你修改',
      ),
    )
    .action(async () => (await import('./commands/init.ts')).init(workspace()));
  program
    .command('export')
    .description(tell('write the piece, or the draft so far, and print its path', '导出成稿或目前的草稿，并输出路径'))
    .argument(...runArgument())
    .addOption(
      new Option('--format <format>', tell('the kind of file', '文件格式')).choices(EXPORT_FORMATS).default('md'),
    )
    .option(
      '--out <file>',
      tell(
        'where to write it (default: the output folder); no file is ever replaced',
        '写到哪里（默认：成稿文件夹）；从不覆盖已有文件',
      ),
    )
    .action(async (ref, options) => (await import('./commands/export.ts')).exportRun(workspace(), ref, options));
}
