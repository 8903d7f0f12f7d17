// Commander's own words, in the writer's language.

import { type Command, Help } from 'commander';
import stringWidth from 'string-width';
import { language, tell } from '../harness/language.ts';
import { breakLines } from '../ui/text/wrap.ts';
import { printError } from './output.ts';

type Phrases = [english: RegExp, chinese: string][];

const HELP: Phrases = [
  [/^Usage:/, '用法：'],
  [/^Arguments:/, '参数：'],
  [/^Options:/, '选项：'],
  [/^Global Options:/, '通用选项：'],
  [/^Commands:/, '命令：'],
  [/\[options\]/, '[选项]'],
  [/\[command\]/, '[命令]'],
  [/ ?\(choices: (.*), default: (.*)\)$/, '（可选：$1；默认：$2）'],
  [/ ?\(choices: (.*)\)$/, '（可选：$1）'],
  [/ ?\(default: (.*)\)$/, '（默认：$1）'],
];

const ERRORS: Phrases = [
  [/^error: unknown command '(.*)'/, '错误：没有 $1 这个命令'],
  [/^error: unknown option '(.*)'/, '错误：没有 $1 这个选项'],
  [/^error: missing required argument '(.*)'/, '错误：缺少参数 <$1>'],
  [/^error: option '(.*)' argument missing/, '错误：选项 $1 后面缺少值'],
  [/^error: required option '(.*)' not specified/, '错误：必须给出选项 $1'],
  [/^error: option '(.*?)' argument '(.*)' is invalid\. ?/s, '错误：选项 $1 不能是“$2”。'],
  [/^error: command-argument value '(.*)' is invalid for argument '(.*?)'\. ?/s, '错误：参数 <$2> 不能是“$1”。'],
  [/^error: option '(.*)' cannot be used with option '(.*)'/, '错误：选项 $1 不能和 $2 同时使用'],
  [
    /^error: too many arguments.*Expected (\d+) .*got (\d+)\./,
    '错误：参数太多，最多 $1 个，却给了 $2 个。带空格的内容请加上引号。',
  ],
  [/Allowed choices are (.*)\.$/, '可选：$1。'],
  [/\(Did you mean (?:one of )?(.*)\?\)/, '（是不是 $1？）'],
];

const inChinese = (phrases: Phrases, text: string): string =>
  phrases.reduce((done, [english, chinese]) => done.replace(english, chinese), text);

const plain = new Help();

/** An optional run before a required text can only be declared the other way round. */
const subcommandTerm = (command: Command): string =>
  plain.subcommandTerm(command).replace(/<run\|([\w-]+)> \[\1\]/, '[run] <$1>');

/** Commander measures by characters and breaks lines only at spaces, and Chinese fits neither. */
const CHINESE_HELP: Partial<Help> = {
  styleTitle: (title) => inChinese(HELP, title),
  commandUsage: (command) => inChinese(HELP, plain.commandUsage(command)),
  subcommandTerm: (command) => inChinese(HELP, subcommandTerm(command)),
  optionDescription: (option) => inChinese(HELP, plain.optionDescription(option)),
  argumentDescription: (argument) => inChinese(HELP, plain.argumentDescription(argument)),
  displayWidth: (text) => stringWidth(text),
  boxWrap: (text, width) =>
    breakLines(text, Math.max(width, plain.minWidthToWrap))
      .map(({ from, to }) => text.slice(from, to))
      .join('\n'),
};

/** Call it before any command is declared: each takes these settings from its parent. */
export function speakToWriter(program: Command): Command {
  const isChinese = language === 'zh';
  return program
    .helpOption('-h, --help', tell('display help for command', '显示帮助'))
    .helpCommand('help [command]', tell('display help for command', '显示某个命令的帮助'))
    .configureHelp({ showGlobalOptions: true, subcommandTerm, ...(isChinese && CHINESE_HELP) })
    .configureOutput({ outputError: (text) => printError(inChinese(isChinese ? ERRORS : [], text.trimEnd())) })
    .showHelpAfterError(tell('(add --help for the usage)', '（加上 --help 可查看用法）'));
}
