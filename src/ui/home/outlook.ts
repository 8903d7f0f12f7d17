// What the form says about a piece before it starts.
import { InputError } from '../../harness/errors.ts';
import { estimateRun } from '../../harness/estimate/estimate.ts';
import { parseLength } from '../../harness/text/budget.ts';
import type { Budget, Lang } from '../../harness/text/types.ts';
import type { Workflow } from '../../harness/workflow/schema.ts';
import { language, t } from '../messages/index.ts';
import { dollars } from '../text/format.ts';
import { type Line, line } from '../text/line.ts';

/** Nothing for a length that is still being typed. Starting says what is wrong with it. */
function lengthSoFar(typed: string): Budget | undefined {
  try {
    return parseLength(typed);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}

export function roughCost(workflow: Workflow | undefined, { lang, typed }: { lang: Lang; typed: string }): Line {
  if (!workflow) return [];
  const { usd } = estimateRun(workflow, { lang, length: lengthSoFar(typed) });
  return line(t.newPiece.cost(dollars(Math.ceil(usd * 10) / 10), workflow.steps.filter(({ gate }) => gate).length));
}

/** A workflow's name says little, so its hint is its steps. */
export const route = (workflow: Workflow | undefined): { hint?: string } =>
  workflow ? { hint: workflow.steps.flatMap(({ role, title }) => (role ? title[language] : [])).join(' → ') } : {};
