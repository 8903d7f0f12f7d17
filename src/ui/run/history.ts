import { InputError } from '../../harness/errors.ts';
import { UNDO } from '../../harness/run/state.ts';
import type { Version } from '../../harness/run/view/types.ts';
import { language, t } from '../messages/index.ts';
import { available, type Binding, bind } from '../shell/keys.ts';
import type { Block, Layer, Size } from '../shell/layer.ts';
import { changes } from '../text/changes.ts';
import { dayAndTime } from '../text/format.ts';
import { accent, dim, joined, line } from '../text/line.ts';
import { markdown } from '../text/markdown.ts';
import { type Content, wrap } from '../text/wrap.ts';
import { menu } from '../widgets/menu.ts';
import { Pager } from '../widgets/pager.ts';
import { type Detail, Split } from '../widgets/split.ts';
import { header } from './header.ts';
import type { Session } from './session.ts';

const author = ({ follower }: Session, { by }: Version): string =>
  t.history.authors[by] ?? follower.run.knowledge().roles[by]?.title?.[language] ?? by;
const nameOf = ({ n, path }: Version): string => `#${n} ${path}`;
/** `draft_v2.md` follows on from `draft_v1.md`. */
const lineage = ({ path }: Version): string => path.replace(/_v\d+(?=\.\w+$)/, '');

export class History implements Layer {
  private readonly split: Split<Version>;
  private marked?: Version;
  private shown?: { id: string; content: Content };
  private readonly session: Session;

  constructor(session: Session) {
    this.session = session;
    this.split = new Split({
      items: () => session.view.versions.toReversed(),
      row: (version) => [line(version.n === this.marked?.n && accent('■ '), dim(`#${version.n} `), version.path)],
    });
  }

  keys(): Binding[] {
    const { app, follower, view } = this.session;
    const version = this.split.list.selected;
    const mark = () => {
      this.marked = this.marked?.n === version?.n ? undefined : version;
    };
    const read = (it: Version) =>
      app.open(new Pager(app, { title: nameOf(it), content: markdown(follower.text(it.hash)) }));
    return available(
      this.split.keys(),
      version && [bind('enter', t.keys.read, () => read(version)), bind('m', t.keys.mark, mark)],
      view.steps.some(({ status }) => status === 'done') && bind('b', t.keys.rollBack, () => this.chooseStep()),
      bind('u', t.keys.undoRollback, () => this.undo()),
      bind('esc q', t.keys.back, () => app.close(this)),
    );
  }

  private chooseStep(): void {
    const { app, view } = this.session;
    const entries = view.steps
      .filter(({ status }) => status === 'done')
      .map(({ id, title, files }) => ({
        label: title[language],
        note: files[0],
        run: () => this.rollBack(id, t.history.rolledBack(title[language])),
      }));
    app.open(menu(app, { title: t.history.rollBackTitle, entries: entries.reverse(), hint: t.history.rollBackHint }));
  }

  private async rollBack(to: string, news: string): Promise<void> {
    await this.session.send({ type: 'rollback', to });
    this.session.app.say(news);
  }

  /** The harness's refusal lists step ids, which only the command line uses. */
  private undo(): Promise<void> {
    return this.rollBack(UNDO, t.history.undone).catch((error: unknown) => {
      if (!(error instanceof InputError)) throw error;
      this.session.app.say(t.history.nothingToUndo, 'warn');
    });
  }

  private detail(version: Version | undefined): Detail {
    if (!version) return { content: (width) => wrap(dim(t.run.nothingYet), width) };
    const { view, follower } = this.session;
    const previous = view.versions.findLast((other) => other.n < version.n && lineage(other) === lineage(version));
    const other = this.marked && this.marked.n !== version.n ? this.marked : previous;
    const [older, newer] = other && other.n > version.n ? [version, other] : [other, version];
    const id = `${older?.hash}:${newer.hash}`;
    if (this.shown?.id !== id) {
      const text = follower.text(newer.hash);
      this.shown = { id, content: older ? changes(follower.text(older.hash), text) : markdown(text) };
    }
    return {
      title: older ? `${nameOf(older)} → ${nameOf(newer)}` : nameOf(newer),
      content: this.shown.content,
      pinned: (width) =>
        wrap(
          line(dim(`${dayAndTime(version.at)} `), joined([author(this.session, version), version.why], ' · ')),
          width,
        ).slice(0, 3),
    };
  }

  draw(size: Size): Block[] {
    const detail = this.detail(this.split.list.selected);
    return [header(this.session.view, size.width), ...this.split.draw(size, { title: t.history.title }, detail, 0.42)];
  }
}
