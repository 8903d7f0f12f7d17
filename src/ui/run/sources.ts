import { splitPaths } from '../../harness/desktop/paths.ts';
import type { RunView } from '../../harness/run/view/types.ts';
import type { OnProgress, Skipped } from '../../harness/sources/types.ts';
import { t } from '../messages/index.ts';
import { available, type Binding, bind } from '../shell/keys.ts';
import type { Block, Layer, Size } from '../shell/layer.ts';
import { count } from '../text/format.ts';
import { bold, dim, warn } from '../text/line.ts';
import { remembered, stacked, wrap } from '../text/wrap.ts';
import { Pager } from '../widgets/pager.ts';
import { prompt } from '../widgets/prompt.ts';
import { type Detail, Split } from '../widgets/split.ts';
import { header } from './header.ts';
import { showImported } from './imported.ts';
import type { Session } from './session.ts';
import { describe, sourceForm } from './source-form.ts';

type Stored = RunView['sources'][number];
const isStored = (entry: Stored | Skipped | undefined): entry is Stored => entry !== undefined && 'key' in entry;
const PREVIEW = 4000;

export class Sources implements Layer {
  private readonly split: Split<Stored | Skipped>;
  private shown?: { entry: unknown; detail: Detail };
  private readonly session: Session;

  constructor(session: Session) {
    this.session = session;
    this.split = new Split<Stored | Skipped>({
      items: () => [...session.view.sources, ...session.view.skipped],
      heading: (entry) => (isStored(entry) ? '' : t.sources.skipped),
      row: (entry) => (isStored(entry) ? [`@${entry.key}`] : [warn(`✗ ${entry.name}`)]),
    });
  }

  keys(): Binding[] {
    const { session } = this;
    const { app } = session;
    const entry = this.split.list.selected;
    const read = ({ key, hash }: Stored) => {
      const content = remembered((width) => wrap(session.follower.text(hash), width));
      app.open(new Pager(app, { title: `@${key}`, content }));
    };
    return available(
      this.split.keys(),
      isStored(entry) && bind('enter', t.keys.read, () => read(entry)),
      bind('a', t.keys.addSource, () => this.add(false)),
      bind('p', t.keys.pasteSource, () => this.add(true)),
      isStored(entry) &&
        entry.origin !== 'writer' &&
        bind('e', t.keys.correct, () => app.open(sourceForm(session, entry))),
      bind('esc q', t.keys.back, () => app.close(this)),
    );
  }

  private add(pasting: boolean): void {
    const { session } = this;
    const { app } = session;
    const known = new Set(session.view.sources.map(({ key }) => key));
    let skipped: Skipped[] = [];
    const submit = async (text: string, progress: OnProgress) => {
      const { addSources } = await import('../../harness/run/workspace/import-sources.ts');
      const wanted = pasting ? { pasted: { text } } : { refs: splitPaths(text, app.host.workspace) };
      const outcome = await addSources(session.view.dir, wanted, progress);
      skipped = outcome.skipped;
      session.settle(outcome);
    };
    const after = () => {
      const read = session.view.sources.filter(({ key }) => !known.has(key));
      this.split.list.select((entry) => entry === read[0]);
      showImported(app, { read, skipped });
    };
    const [title, hint] = pasting ? t.sources.paste : t.sources.add;
    app.open(prompt(app, { title, hint, paths: !pasting, submit, after }));
  }

  private detail(entry: Stored | Skipped | undefined): Detail {
    if (!entry) return { content: (width) => wrap(dim(t.sources.none), width) };
    if (!isStored(entry)) return { title: entry.name, content: (width) => wrap(entry.reason, width) };
    const text = this.session.follower.text(entry.hash);
    const preview = text.length > PREVIEW ? `${text.slice(0, PREVIEW).toWellFormed()}…` : text;
    const content = remembered((width) =>
      stacked(
        [...wrap(bold(entry.meta.title ?? entry.name), width), ...describe(entry.meta, width)],
        wrap(preview, width),
      ),
    );
    return { title: entry.name, note: dim(`${t.sources.origins[entry.origin]} · ${count(entry.size)}`), content };
  }

  draw(size: Size): Block[] {
    const { view } = this.session;
    const entry = this.split.list.selected;
    if (!this.shown || this.shown.entry !== entry) this.shown = { entry, detail: this.detail(entry) };
    const labels = { title: t.sources.title, note: String(view.sources.length) };
    return [header(view, size.width), ...this.split.draw(size, labels, this.shown.detail)];
  }
}
