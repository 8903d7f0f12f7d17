import { promptSchema } from '../../calls/worker.ts';
import { oneLine, paragraphs } from '../../text/say.ts';
import type { Run } from '../run.ts';
import { callOf } from '../state.ts';

export function callDetail({ state, blobs, say }: Run, id: string): string {
  const { prompt, refusals, report, failure, turns, usd } = callOf(state, id);
  const task = blobs.json(prompt, promptSchema).task.at(-1)?.text ?? '';
  const packet = task.slice(task.lastIndexOf('<packet>')).replace(/<\/?packet>/g, '');
  const list = (lines: readonly string[]) => lines.map((line) => `- ${oneLine(line)}`).join('\n');
  return paragraphs(
    `${id} · ${turns.length} ${say('turns', '轮')} · ${usd === null ? say('price unknown', '价格未知') : `$${usd.toFixed(3)}`}`,
    report && `## ${say('Response', '回复')}\n\n${report.summary}`,
    report && list([...report.questions.map(({ question }) => question), ...report.assumptions, ...report.risks]),
    failure && `## ${say('Why it stopped', '中止原因')}\n\n${list(failure.problems)}`,
    ...refusals.map((problems, index) => `## ${say('Sent back', '退回')} ${index + 1}\n\n${list(problems)}`),
    `## ${say('Packet', '任务单')}\n\n~~~~yaml${packet}~~~~`,
  );
}
