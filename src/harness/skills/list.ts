import { fence } from '../calls/fence.ts';
import type { Run } from '../run/run.ts';

const LEAD = 'Where one of these bears directly on your job, call load_skill, along with your first other tool calls.';

/** All that a prompt says of the skills. It is the same for every call of a run. */
export function skillList(run: Run): string {
  const lines = Object.entries(run.knowledge().skills ?? {}).map(([name, skill]) => `${name}: ${skill.description}`);
  return lines.length ? fence('skills', {}, [LEAD, ...lines].join('\n')) : '';
}
