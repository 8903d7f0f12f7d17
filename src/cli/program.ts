import { resolve } from 'node:path';
import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { InputError, messageOf } from '../harness/errors.ts';
import { setLanguage, tell } from '../harness/language.ts';
import { writerLanguage } from '../harness/settings/writer-language.ts';
import { declareApp } from './declare-app.ts';
import { declareCheck } from './declare-check.ts';
import { declareDecisionCommands } from './declare-decisions.ts';
import { declareMemory } from './declare-memory.ts';
import { declareRecover } from './declare-recover.ts';
import { declareRunCommands } from './declare-runs.ts';
import { declareSetup } from './declare-setup.ts';
import { declareSourceCommands } from './declare-sources.ts';
import { declareSteering } from './declare-steering.ts';
import { hintFrom } from './hints.ts';
import { EXIT, printError } from './output.ts';
import { speakToWriter } from './usage.ts';

/** Only the usage is loaded at start-up. Each command's body is a file in `commands/`, loaded when it is called. */
const USAGES = [
  declareApp,
  declareRunCommands,
  declareDecisionCommands,
  declareSteering,
  declareSourceCommands,
  declareCheck,
  declareMemory,
  declareRecover,
  declareSetup,
];

export async function runProgram(argv: string[]): Promise<void> {
  // A reader that has had enough, such as `head`, must not end a run in mid-call.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
  setLanguage(writerLanguage());
  const program = speakToWriter(new Command('creator-tui'))
    .description(
      tell(
        'Take a non-fiction piece from idea to publication, with every figure traced to a stored source.',
        '陪你把一篇非虚构文章从想法写到发表，每个数字都能追溯到存下的资料。',
      ),
    )
    .version(manifest.version, '-V, --version', tell('output the version number', '显示版本号'))
    .option('-C <dir>', tell('the workspace (default: the current folder)', '工作区（默认：当前文件夹）'))
    .exitOverride();
  hintFrom(program);
  const workspace = () => resolve(program.opts<{ C?: string }>().C ?? '.');
  for (const declare of USAGES) declare(program, workspace);
  try {
    await program.parseAsync(argv);
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.usage;
      return;
    }
    printError(messageOf(error));
    process.exitCode = error instanceof InputError ? EXIT.usage : EXIT.failed;
  }
}
