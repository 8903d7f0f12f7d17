// A call on one chapter of a long manuscript reads that chapter's surroundings, and only a sketch of the rest.
// Given the whole each time, the tokens of a step would grow with the square of the length.
import { draftAtStart } from '../kinds/kind.ts';
import { clip } from '../text/say.ts';
import { spansIn } from '../text/spans.ts';
import type { Manuscript } from '../text/types.ts';
import { MANUSCRIPT } from '../workflow/schema.ts';
import type { Input } from './inputs.ts';
import type { Workbench } from './workbench.ts';

const WHOLE_CHARS = 60_000;
const SKETCH_CHARS = 15_000;

function sketchOf(draft: Manuscript): string {
  const share = Math.ceil(SKETCH_CHARS / draft.chapters.length);
  const lines = draft.chapters.map((chapter) => {
    const openings = spansIn(draft.paragraphs, chapter).map(({ sentences }) => sentences[0]?.text);
    return `${chapter.id}: ${clip(openings.join(' / '), share)}`;
  });
  const notice =
    "[Cut short: how each chapter's paragraphs open. Your chapter comes later, whole. Use read for the rest.]";
  return [...lines, notice].join('\n');
}

/** `shared` is the same for every call of the step, and `own` is this call's part of the manuscript, if it has one. */
export function splitInputs(bench: Workbench, inputs: Input[], overflows: number): { shared: Input[]; own: Input[] } {
  const isLong = inputs.some(({ path, text }) => path === MANUSCRIPT && text.length > WHOLE_CHARS);
  const draft = isLong && bench.step.each ? draftAtStart(bench) : undefined;
  const at = draft?.chapters.findIndex(({ id }) => id === bench.item.id) ?? -1;
  if (!draft || at < 0) return { shared: inputs, own: [] };
  const reach = overflows ? 0 : 1;
  const near = draft.chapters.slice(Math.max(0, at - reach), at + reach + 1);
  return {
    shared: inputs.map((input) => (input.path === MANUSCRIPT ? { ...input, text: sketchOf(draft) } : input)),
    own: [{ path: MANUSCRIPT, text: draft.text.slice(near[0]?.from, near.at(-1)?.to) }],
  };
}
