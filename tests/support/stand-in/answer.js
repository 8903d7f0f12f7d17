// Chooses a turn's content by the kinds of output that the packet asks for.
import { say, toolUse } from './blocks.js';
import { actions } from './kinds/actions.js';
import { chapter } from './kinds/chapter.js';
import { edits, rewritten } from './kinds/edits.js';
import { bibliography, evidence, lookUp } from './kinds/evidence.js';
import { document, outline, plan } from './kinds/planning.js';
import { findings, memory, readCited, verdicts } from './kinds/review.js';

/** Each gives Markdown, or data. */
const WRITERS = { document, plan, evidence, bibliography, outline, chapter, findings, verdicts, actions, memory };
/** Each gives the tool calls to make before writing, if any are left. */
const READERS = { evidence: lookUp, verdicts: readCited };

function serverSearch(query) {
  const id = 'srvtoolu_search';
  return [
    { type: 'server_tool_use', id, name: 'web_search', input: { query } },
    { type: 'web_search_tool_result', tool_use_id: id, content: [] },
    say('The search found nothing.'),
  ];
}

/** Writing data again merges by id, so a repair has to drop what it no longer stands by. */
function withDrops(call, path, data) {
  const kept = new Set(data.items.map(({ id }) => id));
  const earlier = call.called('write').filter(({ input, failed }) => input.path === path && !failed);
  const ids = earlier.flatMap(({ input }) => input.data?.items ?? []).map((item) => item?.id);
  const drop = [...new Set(ids)].filter((id) => id && !kept.has(id));
  return drop.length > 0 ? { ...data, drop } : data;
}

function produce(call, { path, kind }) {
  if (kind === 'edits' && call.packet.goal.includes('write the whole draft again'))
    return [toolUse('write', { path, content: rewritten(call) })];
  if (kind === 'edits') {
    const changes = call.called('edit').length > 0 ? [] : edits(call);
    return changes.length > 0 ? [toolUse('edit', { path, edits: changes })] : [];
  }
  const made = WRITERS[kind](call, path);
  return [
    toolUse('write', typeof made === 'string' ? { path, content: made } : { path, data: withDrops(call, path, made) }),
  ];
}

export function answerFor(call) {
  const { packet, phrases, tools } = call;
  if (tools.some(({ type }) => type?.startsWith('web_search_'))) return serverSearch(call.task);
  if (!packet && tools.some(({ name }) => name === 'echo')) return [toolUse('echo', { word: 'heron' })];
  if (!packet?.outputs) return [say('Ready.')];

  const kinds = packet.outputs.map(({ kind }) => kind);
  const lookUps = kinds.flatMap((kind) => READERS[kind]?.(call) ?? []);
  if (lookUps.length > 0) return call.oneToolPerTurn ? lookUps.slice(0, 1) : lookUps;

  const opensTheRun = call.inputs.length === 0 && kinds.every((kind) => kind === 'document');
  const submission = {
    status: 'success',
    files: packet.outputs.map(({ path }) => path),
    summary: phrases.summary,
    ...(opensTheRun && { questions: [{ question: phrases.question, assumption: phrases.assumption }] }),
  };
  const uses = [...packet.outputs.flatMap((output) => produce(call, output)), toolUse('submit', submission)];
  if (!call.oneToolPerTurn) return uses;
  const sinceSubmit = call.history.slice(call.history.findLastIndex(({ name }) => name === 'submit') + 1);
  const written = sinceSubmit.map(({ input }) => input.path);
  return [uses.find(({ input }) => !input.path || !written.includes(input.path))];
}
