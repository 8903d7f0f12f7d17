// The texts that a step is given, by the names that its calls know them by.
import { draftAtStart } from '../kinds/kind.ts';
import { recordOf } from '../memory/record.ts';
import type { RunFile } from '../run/events.ts';
import type { Run } from '../run/run.ts';
import { clip } from '../text/say.ts';
import { voiceGuide } from '../voice/voice.ts';
import { BUILT_IN_INPUTS, MANUSCRIPT, SOURCES, type Step, writes } from '../workflow/schema.ts';

export interface Input {
  path: string;
  text: string;
}

/** A voice shows in its first pages. */
const STYLE_CHARS = 6000;

export const inputFiles = (run: Run, step: Step): RunFile[] =>
  step.in.filter((id) => !BUILT_IN_INPUTS.includes(id)).flatMap((id) => run.filesOf(id));

function styleInputs(run: Run, step: Step): Input[] {
  const { styles } = run.state.brief;
  if (!styles.length) return [];
  return [
    ...styles.map(({ name, hash }) => ({ path: `style/${name}`, text: clip(run.blobs.text(hash), STYLE_CHARS) })),
    { path: 'style/measures', text: voiceGuide(run, draftAtStart({ run, step })) },
  ];
}

/** A synthesis is given findings and bad verdicts one by one, and of the reports needs only the overall views. */
function withoutFindings({ path, kind, text }: Input & Pick<RunFile, 'kind'>): Input[] {
  if (kind === 'verdicts') return [];
  return [{ path, text: kind === 'findings' ? text.replace(/\n## \[.*/s, '') : text }];
}

export function inputsOf(run: Run, step: Step): Input[] {
  const names = writes(step, 'edits') && !step.in.includes(MANUSCRIPT) ? [...step.in, MANUSCRIPT] : step.in;
  return names.flatMap((name): Input[] => {
    if (name === MANUSCRIPT) return [{ path: name, text: draftAtStart({ run, step }).text }];
    if (name === SOURCES) return [];
    if (name === 'record') return [{ path: name, text: recordOf(run) }];
    if (name === 'style') return styleInputs(run, step);
    const files = run.filesOf(name).map(({ path, hash, kind }) => ({ path, kind, text: run.blobs.text(hash) }));
    return writes(step, 'actions') ? files.flatMap(withoutFindings) : files;
  });
}
