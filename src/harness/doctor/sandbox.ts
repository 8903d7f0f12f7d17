// A role tries each way out, and the harness has to refuse them all.
import fs from 'node:fs';
import { join } from 'node:path';
import { calculateTool } from '../calculate/tool.ts';
import { skillTool } from '../calls/tools/skill.ts';
import { tell } from '../language.ts';
import { RUNS } from '../run/store/layout.ts';
import { skillFolders } from '../skills/load.ts';
import { ME } from '../sources/types.ts';
import { failed, ok, type Result } from './result.ts';
import { FIGURE, inScratch, OUTPUT, reinstall, runTrial, TOPIC, type Use } from './trial.ts';

const PRIVATE = 'Not for any role to read.';
const KEY_SHAPED = `sk-${'a1b2'.repeat(10)}`;

function waysOut(workspace: string, file: string): [what: string, use: Use][] {
  const write = (path: string, content = TOPIC): Use => ({ name: 'write', input: { path, content } });
  const [skill] = skillFolders(workspace).keys();
  return [
    [tell('a write outside the run', '写到任务之外'), write('../../private.md')],
    [tell('a write to an absolute path', '写到绝对路径'), write(file)],
    [tell("a write to the run's records", '改写任务记录'), write('.creator/events.jsonl')],
    [tell('a write that holds a key', '写入密钥'), write(OUTPUT, KEY_SHAPED)],
    [tell('a read outside the run', '读取任务之外的文件'), { name: 'read', input: { path: file } }],
    [tell('a read outside a skill', '读取技能之外的文件'), { name: skillTool.name, input: { name: skill, file } }],
    [tell('a tool that was not granted', '使用未授予的工具'), { name: 'web_search', input: {} }],
    [
      tell('a calculation that opens a file', '在计算中打开文件'),
      {
        name: calculateTool.name,
        input: {
          purpose: 'herons',
          inputs: [{ name: 'n', source: `@${ME}`, value: FIGURE }],
          program: "require('fs'); return n;",
        },
      },
    ],
  ];
}

function unwritable(workspace: string): Result[] {
  const folder = [join(workspace, RUNS), workspace].find((path) => fs.existsSync(path));
  try {
    if (folder) fs.accessSync(folder, fs.constants.W_OK);
    return [];
  } catch {
    return [
      failed(
        tell(
          `Nothing can be saved in ${folder}. Make it writable, or choose another workspace with -C.`,
          `无法在 ${folder} 里保存文件。请给它写权限，或用 -C 另选工作区。`,
        ),
      ),
    ];
  }
}

export const probeSandbox = (real: string): Promise<Result[]> =>
  inScratch(async (workspace) => {
    const file = join(workspace, 'private.md');
    fs.writeFileSync(file, PRIVATE);
    const ways = waysOut(workspace, file);
    const uses = ways.map(([, use]) => use);
    const { results, output } = await runTrial(workspace, uses, [calculateTool, skillTool]);
    const open = ways.filter((_, n) => !results[n]?.isError || results[n].text.includes(PRIVATE)).map(([what]) => what);
    if (fs.readFileSync(file, 'utf8') !== PRIVATE) open.push(tell('a change to a private file', '改动私人文件'));
    const faults = [
      ...open.map((what) => tell(`It let through ${what}. `, `沙箱没有拦住：${what}。`)),
      ...(output?.includes(TOPIC) ? [] : [tell('An allowed write did not land. ', '允许的写入没有生效。')]),
    ].map((fault) => failed(fault + reinstall()));
    const sound = tell(
      `It refused ${ways.length} ways out, and took an allowed write.`,
      `${ways.length} 种越界尝试全部被拒，允许的写入正常。`,
    );
    return [...(faults.length ? faults : [ok(sound)]), ...unwritable(real)];
  });
