// The usage of `check`.

import type { Command } from 'commander';
import { tell } from '../harness/language.ts';
import { repeated } from './options.ts';

export function declareCheck(program: Command, workspace: () => string): void {
  program
    .command('check')
    .description(
      tell(
        'run the sensors on any manuscript, with no model, key or run',
        '检查任意稿件的数字、引语和字数；不用模型和密钥',
      ),
    )
    .argument('<file...>', tell('Markdown, plain text or DOCX', 'Markdown、纯文本或 DOCX'))
    .option(
      '--source <path>',
      tell(
        'a file or folder that it cites; smith2020.pdf is @smith2020 (repeatable)',
        '稿件引用的文件或文件夹；smith2020.pdf 即 @smith2020（可重复）',
      ),
      repeated,
    )
    .option(
      '--length <min-max>',
      tell('the budget of each file, such as 3000-4000', '每个文件的字数范围，如 3000-4000'),
    )
    .option('--json', tell('print the findings as JSON', '以 JSON 输出结果'))
    .option(
      '--watch',
      tell('check again whenever a file, a source or a style rule changes', '稿件、资料或文风规则一有改动就重新检查'),
    )
    .action(async (files, options) => (await import('./commands/check.ts')).check(workspace(), files, options));
}
