import { resolve } from 'node:path';
import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { InputError, messageOf } from '../harness/errors.ts';
import { setLanguage } from '../harness/language.ts';
import { writerLanguage } from '../harness/settings/writer-language.ts';
import { declareApp } from './declare-app.ts';
import { declareCheck } from './declare-check.ts';
import { declareDecisionCommands } from './declare-decisions.ts';
import { declareRunCommands } from './declare-runs.ts';
import { declareSourceCommands } from './declare-sources.ts';
import { EXIT, printError } from './output.ts';

export async function runProgram(argv: string[]): Promise<void> {
  // A reader that has had enough, such as `head`, must not end a run in mid-call.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
  setLanguage(writerLanguage());
  const program = new Command('creator-tui')
    .description('Take a non-fiction piece from idea to publication, with every figure traced to a stored source.')
    .version(manifest.version)
    .option('-C <dir>', 'the workspace (default: the current folder)')
    .configureHelp({ showGlobalOptions: true })
    .showHelpAfterError('(add --help for the usage)')
    .exitOverride();
  const workspace = () => resolve(program.opts<{ C?: string }>().C ?? '.');
  // Only the usage is loaded here. Each command's body is a file in `commands/`, loaded when it is called.
  for (const declare of [declareApp, declareRunCommands, declareDecisionCommands, declareSourceCommands, declareCheck])
    declare(program, workspace);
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
