// The usage of the commands that probe the set-up and extend it.
import type { Command } from 'commander';
import { tell } from '../harness/language.ts';
import { runArgument } from './options.ts';

const hooksBody = () => import('./commands/hooks.ts');

export function declareSetup(program: Command, workspace: () => string): void {
  program
    .command('doctor')
    .description(
      tell(
        'probe the set-up, with a few tiny model calls, and name each fix',
        '检查各项设置并给出解决办法（会有几次极小的模型调用）',
      ),
    )
    .option('--run-hooks', tell('also run your own hooks, on made-up input', '用虚构的输入实际运行你的钩子'))
    .option('--json', tell('print the results as JSON', '以 JSON 输出结果'))
    .action(async (options) => (await import('./commands/doctor.ts')).doctor(workspace(), options));
  const hooks = program
    .command('hooks')
    .description(tell("list, trust and turn off the workspace's hooks", '查看、信任和停用工作区的钩子'));
  hooks
    .command('list', { isDefault: true })
    .description(tell('show the hooks, and whether they are on', '显示钩子及其是否启用'))
    .action(async () => (await hooksBody()).list(workspace()));
  hooks
    .command('trust')
    .description(tell('let them run, as they and their scripts now are', '按钩子及其脚本现在的内容启用它们'))
    .action(async () => (await hooksBody()).trustHooks(workspace()));
  hooks
    .command('untrust')
    .description(tell('turn them off', '停用钩子'))
    .action(async () => (await hooksBody()).untrustHooks(workspace()));
  program
    .command('mcp')
    .description(
      tell(
        'let an outside agent, such as Claude Code, do the roles’ work; no key is needed',
        '让 Claude Code 等外部智能体来做各角色的工作，无需密钥',
      ),
    )
    .argument(...runArgument())
    .action(async (run) => (await import('./commands/mcp.ts')).mcp(workspace(), run));
}
