// What the harness does with one reply: runs its tool calls, and judges its submit.
import type * as z from 'zod';
import { LIMITS } from '../limits.ts';
import { faultsOf } from '../schema-faults.ts';
import { FOR_A_ROLE } from '../sensors/advice.ts';
import { holdsSecret } from '../settings/secrets.ts';
import { salvage } from './salvage.ts';
import { Refusal, type Tool, type ToolContext } from './tool.ts';
import { readTool, searchTool } from './tools/reading.ts';
import { type Response, responseProblems, submitTool } from './tools/submit.ts';
import { editTool, listed, writeTool } from './tools/writing.ts';
import type { OwnTool, Workbench } from './workbench.ts';
import type { Answer, Reply, ToolCall } from './worker.ts';

const OWN_TOOLS: OwnTool[] = [searchTool, readTool, writeTool, editTool];

/** Every role gets the same tools in the same order, so that their prompts share a cache. */
export const toolsOffered = (granted: readonly Tool[]) => [...OWN_TOOLS, submitTool, ...granted];

export interface Desk {
  bench: Workbench;
  granted: readonly Tool[];
  context: ToolContext;
  onUse(name: string, text: string): void;
}

export interface Judged {
  answer: Answer;
  /** A submit that passed. */
  response?: Response;
  /** Why the submit, or the whole reply, goes back. */
  refusal?: string[];
}

export const HOLDS_SECRET =
  'This holds an API key or another secret, so nothing was done. Leave it out, and say in `risks` where you saw it.';

function parsed<T>(schema: z.ZodType<T>, { name, input, heldKey }: ToolCall): T {
  if (heldKey || holdsSecret(input)) throw new Refusal(HOLDS_SECRET);
  const result = schema.safeParse(input);
  if (!result.success)
    throw new Refusal(`The input of ${name} does not fit its schema: ${faultsOf(result.error).join('; ')}`);
  return result.data;
}

function use(call: ToolCall, desk: Desk): string | Promise<string> {
  const { granted, context, onUse } = desk;
  const run = <Context>(tool: Tool<unknown, Context>, given: Context) => {
    const input = parsed(tool.input, call);
    onUse(tool.name, tool.describe(input));
    return tool.run(input, given);
  };
  const own = OWN_TOOLS.find(({ name }) => name === call.name);
  if (own) return run(own, desk);
  const lent = granted.find(({ name }) => name === call.name);
  if (lent) return run(lent, context);
  const names = toolsOffered(granted).map(({ name }) => name);
  throw new Refusal(`This call has no tool ${call.name}. Use: ${names.join(', ')}.`);
}

async function attempt<T>(work: () => T | Promise<T>): Promise<T | Refusal> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** Our own tools run in order; those that wait on the network do so side by side. */
async function useAll(calls: readonly ToolCall[], desk: Desk): Promise<Map<ToolCall, string | Refusal>> {
  const outcomes = new Map<ToolCall, string | Refusal>();
  const inOrder = async (queue: ToolCall[]) => {
    for (const call of queue) outcomes.set(call, await attempt(() => use(call, desk)));
  };
  const isOwn = (call: ToolCall) => OWN_TOOLS.some(({ name }) => name === call.name);
  const queues = [calls.filter(isOwn), ...calls.filter((call) => !isOwn(call)).map((call) => [call])];
  for (const result of await Promise.allSettled(queues.map(inOrder)))
    if (result.status === 'rejected') throw result.reason;
  return outcomes;
}

async function chapterObjections({ bench, context }: Desk): Promise<string[]> {
  const output = bench.outputs.find(({ kindName }) => kindName === 'chapter');
  if (!output) return [];
  const chapter = { id: bench.item.id, title: bench.item.title };
  const blocked = await context.askHooks('after-chapter', { chapter, path: output.path, text: bench.valueOf(output) });
  return blocked ? [blocked] : [];
}

/** `lost` is why a write of the same turn did nothing. */
async function judge(submit: ToolCall, lost: string[], desk: Desk): Promise<Omit<Judged, 'answer'>> {
  const response = await attempt(() => parsed(submitTool.input, submit));
  if (response instanceof Refusal) return { refusal: [response.message] };
  const problems = lost.length ? lost : responseProblems(response, desk.bench);
  const refusal = problems.length || response.status !== 'success' ? problems : await chapterObjections(desk);
  return refusal.length ? { refusal } : { response };
}

async function answerCalls(calls: readonly ToolCall[], desk: Desk): Promise<Judged> {
  const submits = calls.filter(({ name }) => name === submitTool.name);
  const outcomes = await useAll(
    calls.filter((call) => !submits.includes(call)),
    desk,
  );
  const lost = [...outcomes].flatMap(([{ name }, outcome]) =>
    outcome instanceof Refusal && [writeTool.name, editTool.name].includes(name) ? [outcome.message] : [],
  );
  const submit = submits.at(-1);
  const judged = submit ? await judge(submit, lost, desk) : {};
  const refused =
    judged.refusal && new Refusal(`Not accepted. Fix this, then submit again:\n${listed(judged.refusal)}`);
  for (const call of submits) outcomes.set(call, refused ?? 'Accepted.');
  const results = calls.map((call) => {
    const outcome = outcomes.get(call) ?? '';
    const isError = outcome instanceof Refusal;
    return { id: call.id, isError, text: isError ? `Refused. ${outcome.message}` : outcome };
  });
  return { ...judged, answer: { results } };
}

const sentBack = (problem: string): Judged => ({ answer: { results: [], text: problem }, refusal: [problem] });

/** The API wants a result for every call, even where none was run. */
function tooManyCalls(calls: readonly ToolCall[]): Judged {
  const problem = `Your reply made ${calls.length} tool calls, over the limit of ${LIMITS.toolCalls}, and none was run. Send several queries or edits in one call.`;
  const results = calls.map(({ id }) => ({ id, isError: true, text: 'Not run.' }));
  return { answer: { results, text: problem }, refusal: [problem] };
}

export async function answerReply(reply: Reply, desk: Desk): Promise<Judged> {
  if (reply.stop === 'truncated')
    return sentBack(
      `The reply was cut off at the output limit, and none of it was used.${FOR_A_ROLE}Write less in one turn.`,
    );
  if (reply.toolCalls.length > LIMITS.toolCalls) return tooManyCalls(reply.toolCalls);
  if (reply.toolCalls.length) return answerCalls(reply.toolCalls, desk);
  const salvaged = salvage(reply.text, desk.bench.outputs);
  if (!salvaged.length)
    return sentBack(
      `The reply called no tool.${FOR_A_ROLE}Text outside a tool call reaches nobody. Use write or edit for the outputs, then submit.`,
    );
  const { answer, ...judged } = await answerCalls(salvaged, desk);
  return { ...judged, answer: { results: [], text: answer.results.at(-1)?.text } };
}
