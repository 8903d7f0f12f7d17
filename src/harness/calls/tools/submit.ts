// The response contract. A role's word on its own work counts for nothing, so every output is checked again here.
import * as z from 'zod';
import type { Report } from '../../run/gate.ts';
import { clip } from '../../text/say.ts';
import type { Workbench } from '../workbench.ts';

const responseSchema = z.object({
  status: z.enum(['success', 'blocked', 'failed']),
  files: z.array(z.string()).default([]),
  summary: z.string().describe('100-200 characters for the writer, in the language of the piece.'),
  reason: z.string().optional().describe('Required when blocked or failed.'),
  questions: z.array(z.object({ question: z.string(), assumption: z.string().default('') })).default([]),
  assumptions: z.array(z.string()).default([]),
  risks: z.array(z.string()).default([]),
  rollback: z.object({ step: z.string(), reason: z.string() }).nullish().describe('An earlier step to do again. Rare.'),
});
export type Response = z.infer<typeof responseSchema>;

export const submitTool = {
  name: 'submit',
  description:
    'Ends the call, if every output passes its checks. It can share a turn with your last write or edit. A third refusal ends the attempt; write and edit without it cost you none.',
  input: responseSchema,
};

const outputProblems = (bench: Workbench): string[] =>
  bench.outputs.flatMap((output) =>
    bench.valueOf(output) === undefined
      ? [`${output.path} has not been written. Write it, then submit.`]
      : bench.review(output).problems,
  );

export function responseProblems({ status, files, reason, rollback }: Response, bench: Workbench): string[] {
  const { outputs, run, step } = bench;
  if (status !== 'success') return reason?.trim() ? [] : [`With the status ${status}, give the \`reason\`.`];
  const paths = outputs.map(({ path }) => path);
  const problems = files
    .filter((file) => !paths.includes(file))
    .map(
      (file) => `\`files\` lists "${clip(file, 80)}", which this call did not write. List only: ${paths.join(', ')}.`,
    );
  const earlier = run.state.workflow.steps.filter(({ stage, role }) => role && stage < step.stage).map(({ id }) => id);
  if (rollback && !earlier.includes(rollback.step))
    problems.push(`\`rollback.step\` must be an earlier step (${earlier.join(', ')}); or leave it out.`);
  return [...problems, ...outputProblems(bench)];
}

export function reportOf(response: Response, role: string): Report {
  const { summary, questions, assumptions, risks, rollback } = response;
  return { role, summary, questions, assumptions, risks, rollback: rollback ?? undefined };
}
