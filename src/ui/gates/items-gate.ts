// A gate with a choice for each item: the review panel, publishing, memory, a stuck or a stale step.
import type { Choice, GateItem } from '../../harness/run/gate.ts';
import { t } from '../messages/index.ts';
import { noteKey } from '../note/note.ts';
import { openReader } from '../reader/reader.ts';
import { sourcesKey } from '../run/actions.ts';
import { chapterName } from '../run/chapters.ts';
import { header } from '../run/header.ts';
import { withModel } from '../run/recording.ts';
import type { Session } from '../run/session.ts';
import { available, type Binding, bind, DECIDES, QUIET } from '../shell/keys.ts';
import type { Block, Layer, Size } from '../shell/layer.ts';
import { bold, type Line } from '../text/line.ts';
import { type Content, stacked, wrap } from '../text/wrap.ts';
import { prompt } from '../widgets/prompt.ts';
import { type Detail, Split } from '../widgets/split.ts';
import type { Choices, OwnItem } from './choices.ts';
import { type Entry, entriesOf, headingOf, rowOf } from './entries.ts';
import { callsModel, choiceName, itemRows } from './item-detail.ts';
import { leavingKeys, offerKeys } from './offers.ts';
import { chooseChapter, writeOwnItem } from './own-items.ts';
import { gateTitle, joinSections, sectionsOf, skippedReviews, whatFollows } from './sections.ts';
import { submit } from './submit.ts';
import { Totals } from './totals.ts';

/** The keys that take a choice directly, where an item has it. */
const SHORTCUTS: Record<string, string> = { reject: 'r', compromise: 'c', own: 'c', edit: 'c', waive: 'w' };

export class ItemsGate implements Layer {
  readonly guarded = true;
  private entries: Entry[];
  private readonly split: Split<Entry>;
  private readonly totals?: Totals;
  private readonly overview: Content;
  /** The option that the writer has moved to on the selected item. */
  private turned?: { choice?: Choice; scrolled: boolean };
  private readonly session: Session;
  private readonly choices: Choices;

  constructor(session: Session, choices: Choices) {
    [this.session, this.choices, this.entries] = [session, choices, entriesOf(choices)];
    const { gate } = choices;
    this.totals = gate.kind === 'review' ? new Totals(session, gate) : undefined;
    this.overview = joinSections(sectionsOf(session, gate, true)).content;
    const clashing = (id: string) =>
      this.totals?.of(choices.decision).overlaps.some((pair) => pair.includes(id)) ?? false;
    this.split = new Split({
      items: () => this.entries,
      heading: (entry) => headingOf(entry, gate),
      row: (entry) => rowOf(entry, choices, clashing),
      moved: () => {
        this.turned = undefined;
      },
    });
    // Publishing begins with the last read.
    if (gate.kind !== 'publish') this.goTo(choices.undecided[0] ?? gate.items[0]);
  }

  /** What was opened from here may have decided the gate. */
  revealed(): void {
    this.session.poll();
  }

  private goTo(item: GateItem | undefined): void {
    this.split.list.select((entry) => entry.type === 'item' && entry.item === item);
    this.split.list.move(0);
  }

  private inHand(item: GateItem): Choice | undefined {
    const advised = item.choices.find(({ id }) => id === item.recommended);
    return this.turned?.choice ?? this.choices.chosen(item) ?? advised ?? item.choices[0];
  }

  /** A stuck or outdated step asks one thing, so the option in hand is the answer. */
  private get sole(): GateItem | undefined {
    const { kind, items } = this.choices.gate;
    return kind === 'stuck' || kind === 'stale' ? items[0] : undefined;
  }

  private take(item: GateItem, choice: Choice): void {
    const accept = () => this.accept(item, choice);
    (callsModel(choice) ? withModel(this.session, accept) : accept)();
  }

  private accept(item: GateItem, choice: Choice): void {
    const { choices, session } = this;
    const record = (text?: string) => {
      choices.choose(item, choice.id, text);
      const { items } = choices.gate;
      this.goTo(
        choices.undecided.find((other) => items.indexOf(other) > items.indexOf(item)) ?? choices.undecided[0] ?? item,
      );
    };
    const optional = choice.id === 'waive';
    const earlier = choices.chosen(item) === choice ? choices.decision.choices[item.id]?.text : undefined;
    const initial = earlier ?? (choice.id === 'edit' ? item.title : undefined);
    const [title, hint] = [`${choiceName(choice)} · ${item.title}`, optional ? t.review.waiveHint : t.review.wordsHint];
    if (choice.needsText || optional)
      session.app.open(prompt(session.app, { title, hint, initial, optional, submit: record }));
    else record();
  }

  private itemKeys(item: GateItem): Binding[] {
    const { choices } = this;
    const choice = this.inHand(item);
    const turn = (key: string) => {
      const step = key === 'left' || key === 'h' ? -1 : 1;
      const at = choice ? item.choices.indexOf(choice) : 0;
      this.turned = { choice: item.choices.at((at + step) % item.choices.length), scrolled: false };
    };
    const group = choices.undecided.filter((other) => other.group === item.group && other.recommended);
    const takeGroup = () => {
      choices.recommend(group);
      this.goTo(choices.undecided[0] ?? item);
    };
    const shortcuts = item.choices.flatMap((other) => {
      const [key, label] = [SHORTCUTS[other.id], t.shortcuts[other.id]];
      return key && label ? [bind(key, label, () => this.take(item, other))] : [];
    });
    return available(
      bind('right left l h', t.keys.option, turn, { shown: '←→' }),
      choice && bind('a enter', this.totals ? t.keys.adopt : t.keys.choose, () => this.take(item, choice)),
      shortcuts,
      group.length > 0 && choices.gate.items.length > 1 && bind('A', t.keys.takeGroup, takeGroup),
    );
  }

  private send(): Promise<void> {
    const { session, choices, totals, sole } = this;
    const choice = sole && this.inHand(sole);
    if (sole && choice) choices.choose(sole, choice.id);
    return submit({ session, choices, totals, goTo: (item) => this.goTo(item) });
  }

  keys(): Binding[] {
    const { session, choices, totals } = this;
    const entry = this.split.list.selected;
    const refresh = () => {
      this.entries = entriesOf(choices);
    };
    const undo = () => {
      const id = choices.undo();
      refresh();
      this.goTo(choices.gate.items.find((item) => item.id === id));
    };
    const remove = () => {
      choices.setAdded(choices.added.filter((own) => entry?.type !== 'own' || own !== entry.own));
      refresh();
    };
    const write = withModel(session, (start: OwnItem) => writeOwnItem(session, choices, refresh, start));
    const add = withModel(session, () => chooseChapter(session, (chapter) => write({ chapter, text: '' })));
    const read = () => openReader(session, entry?.type === 'item' ? entry.item.quote : undefined);
    const written = session.view.length.count > 0;
    return available(
      bind(totals ? 'y s' : 'y', this.sole ? t.keys.goOn : t.keys.approve, () => this.send(), DECIDES),
      this.split.keys(),
      entry?.type === 'item' && this.itemKeys(entry.item),
      entry?.type === 'own' && [
        bind('c enter', t.keys.reword, () => write(entry.own)),
        bind('r', t.keys.remove, remove),
      ],
      choices.canUndo && bind('u', t.keys.undo, undo),
      totals && bind('+', t.keys.addOwn, add),
      offerKeys(session, choices.gate),
      written && bind('v D', t.keys.readDraft, read),
      noteKey(session),
      { ...sourcesKey(session, totals ? 'S' : 's'), ...QUIET },
      leavingKeys(session, this),
    );
  }

  private detail(entry: Entry | undefined): Detail {
    const { session, choices, totals } = this;
    const { view } = session;
    if (!entry || entry.type === 'overview') return { title: gateTitle(session, choices.gate), content: this.overview };
    if (entry.type === 'own')
      return { title: chapterName(view, entry.own.chapter), content: (width) => wrap(entry.own.text, width) };
    if (entry.type === 'absorbed')
      return { content: (width) => stacked(wrap(bold(entry.title), width), wrap(entry.reason, width)) };
    const { item } = entry;
    let optionRow = 0;
    const content: Content = (width) => {
      const { rows, inHand } = itemRows({ view, choices, totals, item, choice: this.inHand(item) }, width);
      [optionRow] = inHand;
      if (this.turned && !this.turned.scrolled) this.split.scroll.reveal(...inHand);
      if (this.turned) this.turned.scrolled = true;
      return rows;
    };
    const places = item.group === 'title' || item.group === 'deck' ? [] : item.chapters;
    const names = [totals && item.id, ...places.map((id) => chapterName(view, id))].filter(Boolean);
    return {
      title: names.join(' · ') || gateTitle(session, choices.gate),
      content,
      key: () => optionRow,
    };
  }

  private follows(): Line | string {
    const { session, choices, sole } = this;
    const answer = sole && this.inHand(sole);
    if (answer) return t.gate.willDo(choiceName(answer));
    const sendsBack = choices.gate.items.some((item) => ['fix', 'check'].includes(choices.chosen(item)?.id ?? ''));
    return sendsBack ? t.gate.goesBack : whatFollows(session, choices.gate);
  }

  draw(size: Size): Block[] {
    const { session, choices, totals } = this;
    const { gate } = choices;
    const [entry, result] = [this.split.list.selected, totals?.of(choices.decision)];
    // While items are being weighed, what matters is the budgets; before and after, it is what approving starts.
    const isWeighing = result && entry?.type !== 'overview';
    const isReviewed = gate.kind === 'review' || gate.kind === 'publish';
    const pinned: Content = (width) =>
      [
        isReviewed && skippedReviews(session),
        isWeighing && totals?.byChapter(result),
        (!isWeighing || choices.undecided.length === 0) && this.follows(),
      ].flatMap((part) => (part ? wrap(part, width).slice(0, 2) : []));
    const detail = { ...this.detail(entry), note: result && totals?.whole(result), pinned };
    const labels = {
      title: `◆ ${t.gate.kinds[gate.kind]}`,
      note: t.review.decided(gate.items.length - choices.undecided.length, gate.items.length),
    };
    return [header(session.view, size.width), ...this.split.draw(size, labels, detail)];
  }
}
