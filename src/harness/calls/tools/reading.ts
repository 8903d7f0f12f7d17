// The tools that read. They reach stored texts by name, and never the file system.
import * as z from 'zod';
import { batchesSchema } from '../../kinds/edits.ts';
import { keySchema, unknownSource } from '../../kinds/excerpts.ts';
import { applyBatches } from '../../marks/apply.ts';
import { onCharacter, passageAt } from '../../sources/passages.ts';
import { searchSources, unmatchedWords } from '../../sources/search.ts';
import { clip, paragraphs } from '../../text/say.ts';
import { MANUSCRIPT } from '../../workflow/schema.ts';
import { fence } from '../fence.ts';
import { type Input, inputsOf } from '../inputs.ts';
import { Refusal } from '../tool.ts';
import type { OwnTool, Workbench } from '../workbench.ts';

const PAGE_CHARS = 8000;
const PASSAGES_PER_QUERY = 5;

const quoted = (texts: string[]): string => texts.map((text) => `“${text}”`).join(', ');

const searchInput = z.object({
  queries: z.array(z.string().min(1)).min(1).max(12).describe('Keywords, in the language of the sources.'),
  source: z.string().optional().describe('An @key, to search that source alone.'),
});

export const searchTool: OwnTool<z.infer<typeof searchInput>> = {
  name: 'search_sources',
  description: 'Finds the best passages in the stored sources. Send all your queries at once.',
  input: searchInput,
  describe: ({ queries }) => queries.join(' | '),
  run({ queries, source }, { bench }) {
    const key = source && keySchema.parse(source);
    const sources = [...bench.run.sources().values()].filter((stored) => !key || stored.key === key);
    if (key && !sources.length) throw new Refusal(unknownSource(key));
    const found = queries.map((query) => searchSources(sources, query, { limit: PASSAGES_PER_QUERY }));
    const missed = queries.filter((_, index) => !found[index]?.length);
    const none = `No passage matches ${quoted(missed)}. Try other words, or the source's own language.`;
    const absent = unmatchedWords(sources, queries.filter((query) => !missed.includes(query)).join(' '));
    const partly = `These words matched nothing, so the passages answer only the rest: ${quoted(absent)}.`;
    const shown = bench.show(found.flat());
    const unfit = !shown && missed.length < queries.length && 'The passages do not fit this context.';
    return paragraphs(shown, unfit, absent.length > 0 && partly, missed.length > 0 && none);
  },
};

/** The packet's inputs, with the call's own writing and edits in place. */
function readable(bench: Workbench): Input[] {
  const own = bench.outputs.flatMap(({ name, path }) => {
    const text = bench.staged[name];
    return typeof text === 'string' ? [{ path, text }] : [];
  });
  const batches = batchesSchema.parse(bench.staged[MANUSCRIPT] ?? []);
  const inputs = inputsOf(bench.run, bench.step).map(({ path, text }) => ({
    path,
    text: path === MANUSCRIPT ? applyBatches(text, batches).text : text,
  }));
  return [...own, ...inputs];
}

export function pageOf(text: string, page: number, size: number, name: string) {
  const pages = Math.max(1, Math.ceil(text.length / size));
  if (page < 1 || page > pages || !Number.isInteger(page)) throw new Refusal(`${name} has pages 1 to ${pages}.`);
  const [from = 0, to = 0] = [page - 1, page].map((n) => onCharacter(text, Math.min(text.length, n * size)));
  return { from, to, pages };
}

const readInput = z.object({
  path: z.string().describe("A source's @key, or a path from the packet."),
  page: z.number().min(1).optional(),
});

export const readTool: OwnTool<z.infer<typeof readInput>> = {
  name: 'read',
  description: `Reads a source or an input, ${PAGE_CHARS} characters a page. Inputs are already above, unless marked as cut short.`,
  input: readInput,
  describe: ({ path, page }) => (page ? `${path}, ${page}` : path),
  run({ path, page = 1 }, { bench }) {
    const source = path.startsWith('@') ? bench.run.sources().get(path.slice(1)) : undefined;
    const inputs = source ? [] : readable(bench);
    const text = source?.text ?? inputs.find((input) => input.path === path)?.text;
    if (text === undefined) {
      const paths = inputs.map((input) => `, ${input.path}`).join('');
      throw new Refusal(`"${clip(path, 80)}" is not open to this call. You can read: a source by its @key${paths}.`);
    }
    const { from, to, pages } = pageOf(text, page, Math.min(PAGE_CHARS, bench.room), path);
    const body = source
      ? bench.show([passageAt(source, { from, to })])
      : fence('input', { path }, text.slice(from, to));
    return `${body}\nPage ${page} of ${pages}.`;
  },
};
