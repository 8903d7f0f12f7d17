import { join } from 'node:path';
import { language, tell } from '../../harness/language.ts';
import { markShown } from '../../harness/run/store/shown-gate.ts';
import { type RunView, STEP_MARKS } from '../../harness/run/view/types.ts';
import { clip } from '../../harness/text/say.ts';
import { follow, showGate } from '../current-run.ts';
import { advise, print, printJson } from '../output.ts';
import { goOn, headline, outOf } from '../run-text.ts';
import { wayOn } from '../way-on.ts';

function asJson({ id, dir, status, gate, steps, length, chapters, cost, output, halt, topic, draft }: RunView) {
  return {
    id,
    dir,
    state: status,
    topic,
    gate: gate && {
      kind: gate.kind,
      step: gate.step,
      message: gate.message,
      recommendation: gate.recommendation,
      files: gate.files.map(({ path }) => join(dir, path)),
      items: gate.items.map((item) => ({
        id: item.id,
        recommended: item.recommended,
        group: item.group,
        title: item.title,
        choices: item.choices.filter(({ needsText }) => !needsText).map((choice) => choice.id),
      })),
    },
    steps: steps.map((step) => ({ id: step.id, role: step.role, status: step.status })),
    length: { count: length.count, min: length.budget?.min ?? null, max: length.budget?.max ?? null },
    chapters,
    costUsd: cost.usd,
    tokens: cost.tokens,
    output,
    halt,
    draft: draft && join(dir, draft.path),
  };
}

export async function status(workspace: string, ref: string | undefined, { json }: { json?: boolean }): Promise<void> {
  const follower = await follow(workspace, ref);
  const view = follower.view();
  if (json) {
    printJson(asJson(view));
    if (view.gate) markShown(view.dir, view.gate.id);
    return;
  }
  print(headline(view));
  for (const { id, status: state, title, items, unchecked } of view.steps) {
    const note = unchecked
      ? tell(' (not checked)', '（未核查）')
      : items.total > 1
        ? ` ${items.done}/${items.total}`
        : '';
    print(`  ${unchecked ? '!' : STEP_MARKS[state]} ${id.padEnd(10)} ${title[language]}${note}`);
  }
  for (const { id, title, count, min, max } of view.chapters)
    print(`  ${id} ${title}: ${min === null ? count : outOf(count, `${min}-${max}`)}`);
  for (const { id, sentence, text } of view.gate ? [] : view.comments) print(`  ${id} “${clip(sentence, 40)}” ${text}`);
  if (view.halt) advise(`${view.halt.message}\n${wayOn(view)}`);
  if (view.status === 'ready') advise(goOn());
  showGate(follower);
  if (view.output) print(view.output);
}
