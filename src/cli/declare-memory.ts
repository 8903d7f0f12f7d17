// The usage of `memory` and `stats`.
import { type Command, Option } from 'commander';
import { tell } from '../harness/language.ts';
import { MEMORY_FILES } from '../harness/memory/files.ts';
import { repeated } from './options.ts';

const body = () => import('./commands/memory.ts');
const past = () => import('./commands/memory-past.ts');

export function declareMemory(program: Command, workspace: () => string): void {
  const memory = program
    .command('memory')
    .description(tell('list and change what has been learned about you', '查看和修改它记下的你的偏好'));
  const json = ['--json', tell('print it as JSON', '以 JSON 输出')] as const;
  const entry = ['<entry>', tell('its id, or some of its words', '条目的编号，或其中的几个字')] as const;
  memory
    .command('list', { isDefault: true })
    .description(tell('list the entries, with their ids', '列出各条记忆及其编号'))
    .option('--find <words>', tell('only those with these words', '只列出含有这些字的条目'))
    .option(...json)
    .action(async (options) => (await body()).list(workspace(), options));
  memory
    .command('add')
    .description(tell('add an entry', '添加一条'))
    .argument('<text...>')
    .addOption(
      new Option('--to <file>', tell('where it goes', '记到哪个文件')).choices(MEMORY_FILES).default(MEMORY_FILES[0]),
    )
    .action(async (words, { to }) => (await body()).add(workspace(), words.join(' '), to));
  memory
    .command('edit')
    .description(tell('reword an entry', '改写一条'))
    .argument(...entry)
    .argument('<text...>')
    .action(async (ref, words) => (await body()).edit(workspace(), ref, words.join(' ')));
  memory
    .command('undo')
    .description(tell('remove one entry, and its rule', '撤销一条，连同它的规则'))
    .argument(...entry)
    .action(async (ref) => (await body()).undoEntry(workspace(), ref));
  memory
    .command('harden')
    .description(
      tell(
        'try a preference as a style rule on past pieces, then make it one',
        '先在旧稿上试，再把一条偏好变成文风规则',
      ),
    )
    .argument(...entry)
    .option(
      '--phrase <words>',
      tell(
        'what to report; … is a gap, ^ starts a paragraph; repeatable',
        '要指出的词句；… 代表几个字，^ 代表段首；可重复',
      ),
      repeated,
    )
    .option('--yes', tell('make the rule', '确定建立规则'))
    .action(async (ref, options) => (await body()).hardenEntry(workspace(), ref, options));
  memory
    .command('reset')
    .description(tell('empty the memory, keeping a copy', '清空记忆，并留一份副本'))
    .action(async () => (await body()).resetAll(workspace()));
  memory
    .command('sources')
    .description(tell('list the sources that held up in published pieces', '列出已发布文章里经核查可靠的来源'))
    .argument('[topic...]')
    .option(...json)
    .action(async (words, options) => (await past()).listSources(workspace(), words.join(' '), options));
  memory
    .command('reuse')
    .description(tell('add such sources to a run, as they were stored', '把这些来源按当时的存档加入一篇文章'))
    .argument('<id...>')
    .option('--run <run>', tell('the run (default: the one used last)', '哪一篇（默认是最近用过的）'))
    .action(async (ids, { run }) => (await past()).reuse(workspace(), ids, run));

  program
    .command('stats')
    .description(
      tell(
        'show cost, time, repairs, your changes, and the rules that catch nothing',
        '查看费用、时间、退回次数、你的改动和不再命中的规则',
      ),
    )
    .argument(
      '[run]',
      tell(
        'one run, with its draft against its style references (default: all)',
        '只看一篇，并与它的风格范文对比（默认是全部）',
      ),
    )
    .option('--retire <rule>', tell('stop applying a style rule; repeatable', '停用一条文风规则；可重复'), repeated)
    .option(...json)
    .action(async (ref, options) => (await import('./commands/stats.ts')).stats(workspace(), ref, options));
}
