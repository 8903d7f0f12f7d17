import type { RunView, StepView } from '../../harness/run/view/types.ts';
import { language, t } from '../messages/index.ts';
import { duration } from '../text/format.ts';
import { dim, line, warn } from '../text/line.ts';
import { List } from '../widgets/list.ts';
import { statusMark } from './marks.ts';

export const stepTitle = (view: RunView, id: string): string =>
  view.steps.find((step) => step.id === id)?.title[language] ?? id;

/** The step that the run is at. */
export const currentStep = ({ steps }: RunView): StepView | undefined =>
  steps.find(({ status }) => status !== 'done') ?? steps.at(-1);

export function pipeline(view: () => RunView): List<StepView> {
  return new List({
    items: () => view().steps,
    heading: (step) => step.phase[language],
    row({ title, status, stage, items, gate, ms, unchecked }) {
      if (unchecked) return [line(statusMark('abandoned'), title[language]), warn(t.run.unchecked)];
      const sideBySide = view().steps.filter((step) => step.stage === stage).length > 1;
      const progress = items.total > 1 && status !== 'done' ? `${items.done}/${items.total}` : ms > 0 && duration(ms);
      return [
        line(statusMark(status), status === 'pending' ? dim(title[language]) : title[language]),
        dim(`${progress || ''} ${gate ? '◇' : sideBySide ? '║' : ' '}`.replace(/^ /, '')),
      ];
    },
  });
}
