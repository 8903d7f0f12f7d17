// What earlier pieces offer a new one: a warning that it was already written, and sources that held up.
import { InputError } from '../errors.ts';
import { tell } from '../language.ts';
import { grouped, sum } from '../lists.ts';
import type { Outcome, Snapshot } from '../run/commands.ts';
import { sendCommand } from '../run/drive/send.ts';
import { Run } from '../run/run.ts';
import { Blobs } from '../run/store/blobs.ts';
import { workspaceOf } from '../run/store/layout.ts';
import { allFacts, type Facts, factsAtHand } from '../stats/facts.ts';
import { sharedCount } from '../text/likeness.ts';
import { bestFirst, rarityAmong, subjectTerms, termsIn, type Worded } from './bearing.ts';
import type { Entry } from './entries.ts';
import { loadMemory } from './store.ts';

/** How much of a topic a text must hold: to be the same piece, and to be worth offering. */
const COVER = { piece: 0.5, source: 0.2 };
const MOST = { pieces: 3, sources: 8 };
/** A topic may be a long brief, of which the opening says what it is about. */
const TOPIC_CHARS = 200;

export interface SimilarPiece {
  /** Its entry in the topic map, or else its title. */
  text: string;
  date?: string;
  run?: string;
}

export interface VerifiedSource {
  /** The start of its snapshot's hash. */
  id: string;
  title: string;
  run: string;
  date: string;
  /** How many claims it bore out. */
  count: number;
  /** What `verified_sources.md` says of it. */
  notes: string[];
}

export interface Past {
  pieces: SimilarPiece[];
  sources: VerifiedSource[];
}

/** Those that hold enough of the topic's words, a word counting for less where many of the texts have it. */
function covering<T extends Worded & { name?: string }>(texts: readonly T[], topic: string, least: number): T[] {
  const wanted = subjectTerms(topic.slice(0, TOPIC_CHARS));
  const rarity = rarityAmong(texts);
  const weight = (term: string) => 1 + rarity(term);
  const whole = sum([...wanted], weight);
  // Pairs of Han characters overlap, and those across two words match nothing.
  const eased = /\p{sc=Han}/u.test(topic) ? 0.6 : 1;
  return bestFirst(texts, (text) => {
    const share = sum([...wanted], (term) => (termsIn(text).has(term) ? weight(term) : 0)) / whole;
    // One word in common is chance, unless it is all of the topic or in the text's own name.
    const named = sharedCount(wanted, subjectTerms(text.name ?? '')) > 0;
    const enough = named || sharedCount(wanted, termsIn(text)) >= Math.min(2, wanted.size);
    return enough && share >= least * eased ? share : 0;
  });
}

function similarPieces(entries: readonly Entry[], runs: readonly Facts[], topic: string): SimilarPiece[] {
  const mapped = entries.filter(({ file }) => file === 'topic_map');
  const written = runs
    .toReversed()
    .map(({ id, title, topic, date }) => ({ text: title, section: topic, date, run: id }));
  const found = covering<SimilarPiece & Worded>([...written, ...mapped], topic, COVER.piece);
  return grouped(found, ({ run, text }) => run ?? text)
    .slice(0, MOST.pieces)
    .map(([{ text, date, run }]) => ({
      text: (run && mapped.find((entry) => entry.run === run)?.text) || text,
      date,
      run,
    }));
}

const titleOf = ({ meta, name }: Snapshot): string => meta.title ?? name;

/** Each snapshot once, from the newest run that has it. */
const verifiedIn = (runs: readonly Facts[]) =>
  grouped(
    runs.flatMap((run) => run.verified.map((source) => ({ ...source, run }))),
    ({ snapshot }) => snapshot.hash,
  );

function verifiedSources(entries: readonly Entry[], runs: readonly Facts[], topic: string, has: ReadonlySet<string>) {
  const known = verifiedIn(runs)
    .filter(([{ snapshot }]) => !has.has(snapshot.hash))
    .reverse()
    .map((uses) => ({
      uses,
      name: titleOf(uses[0].snapshot),
      text: uses
        .slice(0, 3)
        .flatMap(({ snapshot, run, claims }) => [titleOf(snapshot), run.topic, ...claims])
        .join('\n'),
    }));
  return (topic ? covering(known, topic, COVER.source).slice(0, MOST.sources) : known.reverse()).map(
    ({ uses }): VerifiedSource => {
      const [{ snapshot, run }] = uses;
      const title = titleOf(snapshot);
      const notes = entries.filter(
        ({ file, text }) => file === 'verified_sources' && text.toLowerCase().includes(title.toLowerCase()),
      );
      const count = sum(uses, (use) => use.count);
      return {
        id: snapshot.hash.slice(0, 8),
        title,
        run: run.id,
        date: run.date,
        count,
        notes: notes.map(({ text }) => text),
      };
    },
  );
}

const publishedAmong = (runs: Facts[]): Facts[] => runs.filter(({ published }) => published);

/** Without a topic, all of them. */
export const verifiedSourcesFor = async (workspace: string, topic = ''): Promise<VerifiedSource[]> =>
  verifiedSources(await loadMemory(workspace), publishedAmong((await allFacts(workspace)).runs), topic, new Set());

/** For a run that has just been made. It leaves out the sources that the run has. */
export async function pastFor(dir: string): Promise<Past> {
  const { state, id } = new Run(dir);
  const workspace = workspaceOf(dir);
  const wanted = subjectTerms(state.brief.topic.slice(0, TOPIC_CHARS));
  const near = factsAtHand(workspace, (topic) => sharedCount(wanted, subjectTerms(topic.slice(0, TOPIC_CHARS))));
  const [entries, runs] = [await loadMemory(workspace), publishedAmong(near).filter((run) => run.id !== id)];
  const has = new Set([...state.sources.values()].map(({ hash }) => hash));
  return {
    pieces: similarPieces(entries, runs, state.brief.topic),
    sources: verifiedSources(entries, runs, state.brief.topic, has),
  };
}

/** Gives a run the stored text and details of earlier sources. Nothing is fetched or read again. */
export async function reuseSources(dir: string, ids: readonly string[]): Promise<Outcome> {
  const known = verifiedIn(publishedAmong(factsAtHand(workspaceOf(dir))));
  const wanted = ids.map((id) => {
    const [use] = known.find(([{ snapshot }]) => id.length >= 4 && snapshot.hash.startsWith(id)) ?? [];
    if (use) return use;
    throw new InputError(
      tell(
        `No verified source has the id "${id}". See them with: creator-tui memory sources`,
        `没有编号为“${id}”的已核实来源。查看全部：creator-tui memory sources`,
      ),
    );
  });
  for (const { run, snapshot } of wanted) new Blobs(dir).put(new Blobs(run.dir).bytes(snapshot.hash));
  return sendCommand(dir, { type: 'add-sources', sources: wanted.map(({ snapshot }) => snapshot), skipped: [] });
}

export const sourceUse = ({ count, date }: VerifiedSource): string =>
  tell(
    `bore out ${count === 1 ? 'a claim' : `${count} claims`}, last on ${date}`,
    `支持过 ${count} 处论断，最近一次在 ${date}`,
  );
