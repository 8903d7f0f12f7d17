// The memory screen: every entry, with where it came from and what it runs into.

import { tell } from '../../harness/language.ts';
import { remember, reset, reword, soften, undo } from '../../harness/memory/change.ts';
import { type Entry, withWords } from '../../harness/memory/entries.ts';
import { FILE_NAMES, isPreference, MEMORY_FILES, MEMORY_FOLDER, type MemoryFile } from '../../harness/memory/files.ts';
import { loadMemory } from '../../harness/memory/store.ts';
import { workspaceOf } from '../../harness/run/store/layout.ts';
import { t } from '../messages/index.ts';
import type { App } from '../shell/app.ts';
import { available, type Binding, bind, DECIDES } from '../shell/keys.ts';
import type { Block, Layer, Size } from '../shell/layer.ts';
import { count } from '../text/format.ts';
import { accent, dim } from '../text/line.ts';
import { stacked, wrap } from '../text/wrap.ts';
import { dialog } from '../widgets/dialog.ts';
import { menu } from '../widgets/menu.ts';
import { prompt } from '../widgets/prompt.ts';
import { type Detail, Split } from '../widgets/split.ts';
import { entryDetail } from './entry-detail.ts';
import { offerRule } from './offer-rule.ts';
import { topRow } from './top-row.ts';

const nameOf = (file: MemoryFile): string => tell(...FILE_NAMES[file]);

class Memory implements Layer {
  private entries: Entry[] = [];
  private listed: Entry[] = [];
  private query = '';
  private shown?: { entry?: Entry; detail: Detail };
  private readonly split = new Split<Entry>({
    items: () => this.listed,
    heading: ({ file }) => nameOf(file),
    row: ({ text, avoid }) => [text, avoid.length > 0 && accent('■')],
  });
  private readonly app: App;
  private readonly workspace: string;

  constructor(app: App, workspace: string) {
    this.app = app;
    this.workspace = workspace;
  }

  async reload(id?: string): Promise<void> {
    this.entries = await loadMemory(this.workspace);
    this.find(id && !withWords(this.entries, this.query).some((entry) => entry.id === id) ? '' : this.query, id);
  }

  private find(query: string, id = this.split.list.selected?.id): void {
    [this.query, this.listed, this.shown] = [query, withWords(this.entries, query), undefined];
    this.split.list.select((entry) => entry.id === id);
    this.app.redraw();
  }

  /** The files may have changed under a change that fails, so they are read again either way. */
  private async change(work: () => Promise<unknown>, news: string): Promise<void> {
    await work().finally(() => this.reload());
    this.app.say(news);
  }

  keys(): Binding[] {
    const { app, workspace } = this;
    const entry = this.split.list.selected;
    const { keys } = t.memory;
    const search = () =>
      app.open(
        prompt(app, {
          title: t.common.searchTitle,
          initial: this.query,
          optional: true,
          submit: (query) => this.find(query),
        }),
      );
    return available(
      entry && this.split.keys(),
      bind('a', keys.add, () => this.add()),
      entry && [bind('e', keys.edit, () => this.edit(entry)), bind('u', keys.undo, () => this.undo(entry))],
      entry &&
        isPreference(entry) &&
        bind('h', keys.harden, () => offerRule(app, workspace, entry, () => this.reload())),
      entry?.avoid.length
        ? bind('s', keys.soften, () => this.change(() => soften(workspace, entry), t.memory.softened))
        : [],
      this.entries.length > 0 && [bind('/', t.keys.search, search), bind('R', keys.reset, () => this.reset())],
      bind('esc q', t.keys.back, () => (this.query ? this.find('') : app.close(this))),
    );
  }

  private add(): void {
    const { app, workspace } = this;
    const ask = (file: MemoryFile) => {
      const submit = async (text: string) => this.reload((await remember(workspace, [{ file, text }]))[0]);
      app.open(prompt(app, { title: nameOf(file), hint: t.memory.addHint, submit }));
    };
    const entries = MEMORY_FILES.map((file) => ({ label: nameOf(file), note: `${file}.md`, run: () => ask(file) }));
    app.open(menu(app, { title: t.memory.addTitle, entries }));
  }

  private edit(entry: Entry): void {
    const submit = async (text: string) => this.reload(await reword(this.workspace, entry, text));
    this.app.open(prompt(this.app, { title: t.memory.editTitle, initial: entry.text, submit }));
  }

  private undo(entry: Entry): void {
    const remove = () => this.change(() => undo(this.workspace, entry), t.memory.undone);
    const content = (width: number) =>
      stacked(wrap(entry.text, width), entry.avoid.length > 0 && wrap(dim(t.memory.ruleGoesToo), width));
    this.app.open(
      dialog(this.app, {
        title: t.memory.undoTitle,
        content,
        answers: [bind('y', t.memory.keys.undo, remove, DECIDES)],
      }),
    );
  }

  private reset(): void {
    const empty = async () => {
      const copy = await reset(this.workspace).finally(() => this.reload());
      if (copy) this.app.say(t.memory.wasReset(copy.slice(this.workspace.length + 1)));
    };
    const content = (width: number) => wrap(t.memory.resetMeans(count(this.entries.length)), width);
    this.app.open(
      dialog(this.app, {
        title: t.memory.resetTitle,
        content,
        answers: [bind('y', t.memory.keys.reset, empty, DECIDES)],
      }),
    );
  }

  private detail(entry: Entry | undefined): Detail {
    if (entry) return entryDetail(this.workspace, entry, this.entries);
    return { content: (width) => wrap(this.query ? t.common.notFound(this.query) : t.memory.empty, width) };
  }

  draw(size: Size): Block[] {
    const entry = this.split.list.selected;
    if (!this.shown || this.shown.entry !== entry) this.shown = { entry, detail: this.detail(entry) };
    const labels = { title: this.query ? `/${this.query}` : t.memory.entries, note: count(this.listed.length) };
    return [
      topRow(t.memory.title, `${MEMORY_FOLDER}/`, size.width),
      ...this.split.draw(size, labels, this.shown.detail, 0.45),
    ];
  }
}

/** With `dir`, the memory of that run's workspace. */
export async function memoryLayer(app: App, dir?: string): Promise<Layer> {
  const layer = new Memory(app, dir ? workspaceOf(dir) : app.host.workspace);
  await layer.reload();
  return layer;
}
