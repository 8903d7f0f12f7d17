// A call's prompt, from stable to volatile, so that calls share as much of it as the cache allows.
import { stringify } from 'yaml';
import * as z from 'zod';
import { locksIn } from '../marks/locks.ts';
import { memoryFor, standingMemory } from '../memory/select.ts';
import { skillList } from '../skills/list.ts';
import { ME } from '../sources/types.ts';
import { clip, paragraphs } from '../text/say.ts';
import { MANUSCRIPT, SOURCES, writes } from '../workflow/schema.ts';
import { citedSums } from './cited-sums.ts';
import { fence } from './fence.ts';
import { type Input, inputsOf } from './inputs.ts';
import { libraryText, sourceList, wholeSources } from './library.ts';
import { splitInputs } from './long-manuscript.ts';
import { packetOf } from './packet.ts';
import type { Workbench } from './workbench.ts';
import type { Prompt, PromptBlock } from './worker.ts';

/** The characters of inputs, and again of passages, that a prompt holds; less after each overflow. */
const ROOM = [400_000, 16_000, 5000, 1500];
export const roomAfter = (overflows: number): number => ROOM[overflows] ?? 1000;

export interface Circumstances {
  /** What the writer said to this step or item, whole. */
  notes: string[];
  /** What the step made before it was sent back. */
  previous: Input[];
  /** Why the attempt before this one was refused. */
  problems: string[];
  overflows: number;
}

const sizeOf = (inputs: Input[]): number => inputs.reduce((sum, { text }) => sum + text.length, 0);

function inline(inputs: Input[], room: number): string[] {
  const fits = sizeOf(inputs) <= room;
  const share = Math.floor(room / inputs.length);
  return inputs.map(({ path, text }) =>
    fence(
      'input',
      { path },
      fits || text.length <= share ? text : `${clip(text, share)}\n[Cut short: use read for the rest.]`,
    ),
  );
}

const memoryText = (entries: string): string => entries && fence('memory', {}, entries);

function ownMemory({ run, outputs, item }: Workbench): string {
  const about = { ...run.state.brief, kinds: outputs.map(({ kindName }) => kindName), item: item.title };
  return memoryText(memoryFor(run.knowledge().memory, about));
}

/** What every call of the run begins with. */
function systemBlocks({ run, step }: Workbench): PromptBlock[] {
  const { rules, memory } = run.knowledge();
  const brief = fence('brief', { source: `@${ME}` }, run.sources().get(ME)?.text ?? '');
  const remembered = memoryText(standingMemory(memory, run.state.brief));
  const skills = step.grant.includes('load_skill') && skillList(run);
  const text = paragraphs(skills, `<date>${run.state.brief.date}</date>`, brief, remembered);
  return [{ text: rules }, { text, shared: true }];
}

/** What the calls of one step have in common. */
function stepBlocks(bench: Workbench, inputs: Input[], soFar: string[], overflows: number): PromptBlock[] {
  const { run, step, outputs } = bench;
  const { roles, templates } = run.knowledge();
  // However little there was, each overflow halves it, so that the same request is never sent again.
  const texts = inline(inputs, Math.min(bench.room, sizeOf(inputs) / 2 ** overflows));
  // Reviewers differ in what else they read, and have the manuscript in common.
  const manuscript = inputs[0]?.path === MANUSCRIPT ? texts.splice(0, 1) : [];
  const role = fence('role', { name: step.role ?? '' }, roles[step.role ?? '']?.prompt ?? '');
  const formats = outputs.map(({ name, kindName }) =>
    fence('format', { path: name, kind: kindName }, templates[kindName] ?? ''),
  );
  const earlier = overflows ? soFar.slice(-1) : soFar;
  return [
    ...manuscript.map((text) => ({ text, shared: true })),
    { text: paragraphs(...texts, role, ...formats), shared: Boolean(step.each) },
    ...earlier.map((text, n) => ({ text, shared: n === earlier.length - 1 })),
  ];
}

/** What the writer has asked of the whole piece while it was being made. */
function steeringText({ run, step, item }: Workbench): string {
  const changesText = (['chapter', 'edits', 'actions'] as const).some((kind) => writes(step, kind));
  const locks = changesText ? locksIn(run, step.each ? item.id : undefined) : [];
  return paragraphs(
    ...run.state.notes.map(({ text }) => fence('writer_note', { about: 'the whole piece' }, text)),
    locks.length > 0 && fence('locked', { rule: 'keep each sentence word for word' }, locks.join('\n')),
  );
}

function circumstancesText({ room, staged }: Workbench, { notes, previous, problems, overflows }: Circumstances) {
  const resumed = overflows > 0 && Object.keys(staged).length > 0;
  const written = `Your context ran out. This is written, and still stands:\n${clip(JSON.stringify(staged), room)}`;
  return paragraphs(
    previous.length > 0 &&
      'This step is being done again. Its last version is below, and may hold edits of the writer: keep those. Markdown outputs still hold it, so edit or rewrite them.',
    ...inline(previous, room),
    ...notes.map((note) => fence('writer_note', {}, note)),
    resumed && fence('your_notes', {}, written),
    problems.length > 0 &&
      fence('last_findings', {}, `An earlier attempt was refused for:\n- ${problems.join('\n- ')}`),
  );
}

export function promptFor(
  bench: Workbench,
  tools: readonly { name: string; description: string; input: z.ZodType }[],
  circumstances: Circumstances,
): Prompt {
  const { run, step, outputs } = bench;
  const { overflows } = circumstances;
  const role = run.knowledge().roles[step.role ?? ''];
  const { cache, parallelTools } = run.state.workflow.calls ?? {};
  const inputs = inputsOf(run, step);
  const { shared, own } = splitInputs(bench, inputs, overflows);
  const soFar = outputs.flatMap((output) => output.kind.soFar?.(bench.job(output)) ?? []);
  bench.room = roomAfter(overflows);
  const pages = step.in.includes(SOURCES) && !overflows ? wholeSources(run) : [];
  const hasSources = pages.length > 0;
  bench.newlyShown.push(...pages.map(({ key, from, to }) => ({ key, from, to })));
  const packet = packetOf(
    bench,
    inputs.map(({ path }) => path),
  );
  return {
    system: systemBlocks(bench),
    task: [
      {
        text: paragraphs(sourceList(run, { calculated: false }), hasSources && libraryText(pages)),
        shared: hasSources,
      },
      ...stepBlocks(bench, shared, soFar, overflows),
      {
        text: paragraphs(
          ...inline(own, bench.room),
          sourceList(run, { calculated: true }),
          bench.show(citedSums(run, [...inputs, ...soFar.map((text) => ({ path: MANUSCRIPT, text }))])),
          ...outputs.map((output) => output.kind.material?.(bench.job(output), hasSources)),
          ownMemory(bench),
          steeringText(bench),
          circumstancesText(bench, circumstances),
          fence('packet', {}, stringify(packet, { lineWidth: 0 })),
        ),
      },
    ],
    tools: tools.map(({ name, description, input }) => {
      const { $schema: _, ...schema } = z.toJSONSchema(input, { io: 'input' });
      return { name, description, schema };
    }),
    model: role?.model,
    effort: role?.effort,
    ...(cache === false && { uncached: true }),
    ...(parallelTools === false && { oneToolPerTurn: true }),
  };
}
