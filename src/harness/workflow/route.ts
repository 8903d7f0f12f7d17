// Whether a step can do its work from what the steps before it make.

import { tell } from '../language.ts';
import { UNDO } from '../run/state.ts';
import { isWrittenByCode } from '../run/store/layout.ts';
import { foldName, pathFault } from '../sandbox/paths.ts';
import { BUILT_IN_INPUTS, type KindName, MANUSCRIPT, type Step, writes } from './schema.ts';

const GATE_NEEDS: Partial<Record<NonNullable<Step['gate']>, KindName>> = {
  'go-no-go': 'outline',
  review: 'actions',
  memory: 'memory',
};
const NEED_DRAFT: KindName[] = ['edits', 'findings', 'verdicts', 'actions'];
const ONE_CALL: KindName[] = ['plan', 'outline', 'actions', 'memory'];

function outputFault(step: Step, path: string, kind: KindName): string | undefined {
  if ((kind === 'edits') !== (path === MANUSCRIPT))
    return tell(`only ${MANUSCRIPT} has the kind edits`, `只有 ${MANUSCRIPT} 的类型可以是 edits`);
  if ((kind === 'chapter') !== path.endsWith('/'))
    return tell(
      'chapters, and only they, go in a folder such as sections/',
      '章节要放在 sections/ 这样的文件夹里，其他类型不能',
    );
  if (kind === 'chapter' && step.each !== 'chapter')
    return tell('chapters need `each: chapter`', '写章节需要 `each: chapter`');
  if (kind === 'verdicts' && step.each !== 'unchecked-chapter')
    return tell('verdicts need `each: unchecked-chapter`', 'verdicts 需要 `each: unchecked-chapter`');
  if (step.each && ONE_CALL.includes(kind))
    return tell(`one call writes ${kind}, so leave \`each\` out`, `${kind} 由一次调用写完，请去掉 \`each\``);
  if (isWrittenByCode(foldName(path))) return tell('code writes that file', '这个文件由程序写出');
  return kind === 'edits' ? undefined : pathFault(kind === 'chapter' ? `${path}01.md` : path);
}

/** The field at fault and what would pass, or nothing. */
export function routeFault(step: Step, steps: readonly Step[]): string | undefined {
  const before = steps.filter((other) => other.stage < step.stage);
  const made = (kind: KindName) => before.some((other) => writes(other, kind));
  const earlier = (id: string) => before.some((other) => other.id === id);
  const drafted = before.some((other) => other.do === 'join' || other.do === 'import-draft');
  const others = steps.filter((other) => other !== step);

  if (others.some((other) => other.id === step.id) || [...BUILT_IN_INPUTS, UNDO].includes(step.id))
    return tell('id: it is taken', 'id: 已被占用');
  if (!step.role === !step.do) return tell('role: give either `role` or `do`', 'role: `role` 和 `do` 要有且只有一个');
  if (step.role && !step.goal) return tell("goal: say what the role's call is for", 'goal: 请写明这次调用要做什么');
  if (!step.role !== !Object.keys(step.out).length)
    return tell('out: a role, and only a role, names its outputs', 'out: 有 role 的步骤必须写明产出，其他步骤不能写');
  for (const [path, kind] of Object.entries(step.out)) {
    const twins = steps.flatMap((other) => Object.keys(other.out)).filter((name) => foldName(name) === foldName(path));
    const fault =
      outputFault(step, path, kind) ??
      (twins.length > 1 && kind !== 'edits' ? tell('another step writes it', '已有别的产出用了这个名字') : undefined);
    if (fault) return `out.${path}: ${fault}`;
  }
  const unknown = step.in.find((id) => !earlier(id) && !BUILT_IN_INPUTS.includes(id));
  if (unknown)
    return tell(
      `in: ${unknown} is neither an earlier step nor one of ${BUILT_IN_INPUTS.join(', ')}`,
      `in: ${unknown} 既不是前面的步骤，也不是 ${BUILT_IN_INPUTS.join('、')} 之一`,
    );
  const usesDraft =
    step.in.includes(MANUSCRIPT) ||
    step.do === 'apply-edits' ||
    step.do === 'publish' ||
    NEED_DRAFT.some((kind) => writes(step, kind));
  if (usesDraft && !drafted)
    return tell(
      'in: there is no manuscript until `do: join` or `do: import-draft`',
      'in: 在 `do: join` 或 `do: import-draft` 之前还没有稿子',
    );
  if (step.each === 'question' && !made('plan'))
    return tell('each: no earlier step writes a plan', 'each: 前面没有步骤写出 plan');
  if (step.each && step.each !== 'question' && !drafted && !made('outline'))
    return tell('each: there are no chapters yet', 'each: 这时还没有章节');
  if (writes(step, 'chapter') && !made('outline'))
    return tell('each: no earlier step writes an outline', 'each: 前面没有步骤写出 outline');
  if (step.do === 'join' && !made('chapter'))
    return tell('do: no earlier step writes chapters', 'do: 前面没有步骤写出章节');
  if (step.confirm && !writes(step, 'chapter'))
    return tell('confirm: only a step that writes chapters has it', 'confirm: 只能用于写章节的步骤');
  const needed = step.gate && GATE_NEEDS[step.gate];
  if (needed && !writes(step, needed))
    return tell(
      `gate: ${step.gate} needs an output of the kind ${needed}`,
      `gate: ${step.gate} 需要一个类型为 ${needed} 的产出`,
    );
  if ((step.do === 'publish') !== (step.gate === 'publish'))
    return tell(
      'gate: `do: publish` and `gate: publish` go together',
      'gate: `do: publish` 和 `gate: publish` 必须同时出现',
    );
  if (step.back && !before.some((other) => other.id === step.back && other.each === 'instructed-chapter'))
    return tell(
      'back: name an earlier step with `each: instructed-chapter`',
      'back: 请指定前面一个带 `each: instructed-chapter` 的步骤',
    );
  return step.again && !earlier(step.again)
    ? tell('again: name an earlier step', 'again: 请指定前面的一个步骤')
    : undefined;
}
