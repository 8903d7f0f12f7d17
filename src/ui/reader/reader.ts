// The whole draft, sentence by sentence, beside what each sentence rests on and what the checks made of it.
import { Reading } from '../../harness/reading/follow.ts';
import type { RunView } from '../../harness/run/view/types.ts';
import { t } from '../messages/index.ts';
import { noteKey } from '../note/note.ts';
import { chapterName } from '../run/chapters.ts';
import { header } from '../run/header.ts';
import type { Session } from '../run/session.ts';
import { available, type Binding, bind, QUIET } from '../shell/keys.ts';
import type { Block, Layer, Rect, Size } from '../shell/layer.ts';
import { body, inside, pane, splitAcross, splitDown } from '../shell/pane.ts';
import { clamp } from '../text/format.ts';
import { dim, joined, warn } from '../text/line.ts';
import { prompt } from '../widgets/prompt.ts';
import { Scroll } from '../widgets/scroll.ts';
import { Draft, folded } from './draft.ts';
import { evidenceRows, verdictLabel } from './evidence-pane.ts';
import { markingKeys } from './marking.ts';
import { ProsePane } from './prose-pane.ts';

const SIDE_BY_SIDE = 100;
/** Beyond this, the two panes stand in the middle, since longer lines are hard to read. */
const WIDEST = 164;

/** The sentence at which the writer last stopped reading. */
const bookmarks = new WeakMap<Session, string | undefined>();

function layout(size: Size): [Rect, Rect] {
  const width = Math.min(size.width, WIDEST);
  const area = { ...body(size), x: (size.width - width) >> 1, width };
  if (width >= SIDE_BY_SIDE) return splitAcross(area, Math.round(width * 0.58));
  return splitDown(area, area.height - clamp(Math.round(area.height * 0.42), 4, 14));
}

class Reader implements Layer {
  private readonly draft: Draft;
  private readonly prose: ProsePane;
  private readonly scroll = new Scroll();
  private readonly reading: Reading;
  private seen?: { view: RunView; cursor: number };
  private inEvidence = false;
  private query = '';
  private readonly session: Session;

  constructor(session: Session, words?: string) {
    this.session = session;
    this.draft = new Draft(words ?? bookmarks.get(session));
    this.prose = new ProsePane(this.draft);
    const { app, follower } = session;
    this.reading = new Reading(follower.run, (news) =>
      news instanceof Error ? app.say(news.message, 'bad') : app.attempt(() => this.draft.take(news)),
    );
  }

  async closed(): Promise<void> {
    if (this.draft.current) bookmarks.set(this.session, this.draft.current.text);
    await this.reading.stop();
  }

  private movement(): Binding[] {
    const { draft, prose } = this;
    const way = (forward: string) => (key: string) => (forward.split(' ').includes(key) ? 1 : -1);
    const [step, page, end, chapter] = [way('down j right l'), way('pgdn space'), way('G end'), way(']')];
    const opens = ({ chapter: id }: { chapter: string }, i: number) => draft.sentences[i - 1]?.chapter !== id;
    return [
      bind('down up j k right left l h', t.reader.keys.sentence, (key) => draft.moveTo(draft.cursor + step(key)), {
        shown: '↑↓',
      }),
      bind('pgdn pgup space', t.keys.page, (key) => prose.turnPage(page(key)), QUIET),
      bind('g G home end', t.keys.ends, (key) => draft.moveTo(end(key) * draft.sentences.length), QUIET),
      bind('] [', t.reader.keys.chapter, (key) => draft.seek(chapter(key), opens), QUIET),
    ];
  }

  private find(step: 1 | -1): void {
    if (this.draft.seek(step, ({ text }) => folded(text).includes(this.query))) return;
    this.session.app.say(t.common.notFound(this.query), 'warn');
    this.query = '';
  }

  /** While words are being searched for, `n` follows them and not the findings. */
  private jumps(): Binding[] {
    const { draft, query } = this;
    const { app } = this.session;
    const submit = (words: string) => {
      this.query = folded(words);
      this.find(1);
    };
    const next = (key: string) => {
      const step = key === 'n' ? 1 : -1;
      return query ? this.find(step) : draft.seek(step, (_, index) => draft.flagged.has(index));
    };
    const label = query ? t.keys.nextMatch : t.reader.keys.nextFinding;
    return available(
      (query !== '' || draft.flagged.size > 0) && bind('n N', label, next, { shown: 'n/N' }),
      bind('/', t.keys.search, () => app.open(prompt(app, { title: t.common.searchTitle, submit }))),
    );
  }

  keys(): Binding[] {
    const { session, draft } = this;
    const swap = () => {
      this.inEvidence = !this.inEvidence;
    };
    const endSearch = () => {
      this.query = '';
    };
    return available(
      this.inEvidence ? this.scroll.keys() : this.movement(),
      this.jumps(),
      draft.current && markingKeys(session, draft.current, draft.open),
      bind('tab shift+tab', t.keys.pane, swap),
      noteKey(session),
      this.query && bind('esc', t.reader.keys.endSearch, endSearch),
      bind('esc q', t.keys.back, () => session.app.close(this), { quiet: this.query !== '' }),
    );
  }

  /** A new view may hold a new draft, verdict or waiver. A new sentence is read from the top of its evidence. */
  private catchUp(): void {
    const now = { view: this.session.view, cursor: this.draft.cursor };
    if (now.view !== this.seen?.view) this.reading.refresh();
    if (now.cursor !== this.seen?.cursor) this.scroll.moveTo(0);
    this.seen = now;
  }

  draw(size: Size): Block[] {
    this.catchUp();
    const { draft, inEvidence } = this;
    const { view } = this.session;
    const { current, flagged, cursor, sentences } = draft;
    const [text, evidence] = layout(size);
    if (!current)
      return [header(view, size.width), pane(text, { rows: [dim(t.common.working)] }), pane(evidence, { rows: [] })];
    const tally = [flagged.size > 0 && warn(t.reader.flagged(flagged.size)), dim(`${cursor + 1}/${sentences.length}`)];
    return [
      header(view, size.width),
      pane(text, {
        title: chapterName(view, current.chapter),
        note: joined(tally, ' · '),
        focused: !inEvidence,
        ...this.prose.show(inside(text), view, this.query),
      }),
      pane(evidence, {
        title: t.reader.evidence,
        note: verdictLabel(draft.evidence?.get(cursor)),
        focused: inEvidence,
        ...this.scroll.show(evidenceRows(draft, view, inside(evidence)), inside(evidence).height),
      }),
    ];
  }
}

/** At the sentence that holds `words`, or where the writer left off. */
export function openReader(session: Session, words?: string): void {
  const { app, view } = session;
  if (view.draft || view.length.count > 0) app.open(new Reader(session, words));
  else app.say(t.run.noDraft, 'warn');
}
