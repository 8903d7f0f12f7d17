// The usage of `sources`.

import { type Command, Option } from 'commander';
import { tell } from '../harness/language.ts';

import { repeated, runArgument } from './options.ts';

const body = () => import('./commands/sources.ts');

export function declareSourceCommands(program: Command, workspace: () => string): void {
  const sources = program
    .command('sources')
    .description(tell("add, list, show and correct a run's sources", '添加、列出、查看和更正资料'));
  const sub = (name: string, description: string) =>
    sources.command(name).description(description).option('--run <run>', runArgument()[1]);
  sub('add', tell('store files, folders or pages, also in mid-run', '存入文件、文件夹或网页，中途也可以'))
    .argument('[path|url...]')
    .option('--paste <title>', tell('store the text on standard input', '存入来自标准输入的文字'))
    .action(async (refs, options) => (await body()).add(workspace(), refs, options));
  sub('list', tell('list what was read, and what was skipped and why', '列出读入了什么，跳过了什么以及原因'))
    .argument(...runArgument())
    .option('--json', tell('print them as JSON', '以 JSON 输出'))
    .action(async (ref, options) => (await body()).list(workspace(), { run: ref, ...options }));
  sub('show', tell("print a source's details and stored text", '输出一份资料的信息和存下的文字'))
    .argument('<key>')
    .action(async (key, options) => (await body()).show(workspace(), key, options));
  sub(
    'correct',
    tell(
      'correct what references say of a source; an empty value removes it',
      '更正参考文献里的资料信息；给空值即删除该项',
    ),
  )
    .argument('<key>')
    .option('--title <text>', tell('the title', '标题'))
    .option('--author <name>', tell('an author (repeatable)', '作者（可重复）'), repeated)
    .option('--date <date>', tell('YYYY, YYYY-MM or YYYY-MM-DD', '日期：YYYY、YYYY-MM 或 YYYY-MM-DD'))
    .option('--url <url>', tell('its address', '网址'))
    .option('--publisher <name>', tell('the publisher', '出版者'))
    .option('--place <city>', tell('the place of publication', '出版地'))
    .option('--volume <n>', tell('the volume', '卷'))
    .option('--issue <n>', tell('the issue', '期'))
    .option('--pages <range>', tell('the pages', '页码'))
    .addOption(
      new Option('--type <type>', tell('the kind of source', '资料类型')).choices([
        'book',
        'chapter',
        'article',
        'news',
        'report',
        'thesis',
        'webpage',
      ]),
    )
    .option('--container <name>', tell('the journal, site or newspaper', '所在的期刊、网站或报纸'))
    .action(async (key, options) => (await body()).correct(workspace(), key, options));
  sources
    .command('read')
    .description(
      tell('print the text that a file yields; no run is needed', '输出能从一个文件里读出的文字；不需要先建文章'),
    )
    .argument('<file>')
    .action(async (file) => (await import('./commands/sources-read.ts')).readSource(file));
}
