import { t } from '../messages/index.ts';
import type { App } from '../shell/app.ts';
import { available, type Binding, bind } from '../shell/keys.ts';
import type { Block, Layer, Size } from '../shell/layer.ts';
import { centred, inside, pane } from '../shell/pane.ts';
import { highlighted, type Line, type Part, textOf } from '../text/line.ts';
import type { Content } from '../text/wrap.ts';
import { prompt } from './prompt.ts';
import { Scroll } from './scroll.ts';

/** Lines of prose longer than this are hard to read. */
export const READING_WIDTH = 108;

export interface PagerOptions {
  title: string;
  note?(): Part;
  content: Content;
  /** It stays at the end of content that grows. */
  follows?: boolean;
  keys?(): Binding[];
}

/** A long text to scroll and search. */
export class Pager implements Layer {
  readonly modal = true;
  private readonly scroll: Scroll;
  private rows: readonly Line[] = [];
  private query = '';
  private found = -1;
  private readonly app: App;
  private readonly options: PagerOptions;

  constructor(app: App, options: PagerOptions) {
    [this.app, this.options, this.scroll] = [app, options, new Scroll(options.follows)];
  }

  search(): void {
    const submit = (query: string) => {
      [this.query, this.found] = [query.toLowerCase(), this.scroll.top - 1];
      this.find(1);
    };
    this.app.open(prompt(this.app, { title: t.common.searchTitle, oneLine: true, submit }));
  }

  keys(): Binding[] {
    return available(
      this.scroll.keys(),
      this.options.keys?.(),
      bind('/', t.keys.search, () => this.search()),
      this.query && bind('n N', t.keys.nextMatch, (key) => this.find(key === 'n' ? 1 : -1), { shown: 'n/N' }),
      bind('esc q', t.keys.back, () => this.app.close(this)),
    );
  }

  /** Where the query starts in a row. It may run on into the next, with or without a space at the break. */
  private matchIn(y: number): number {
    const [here = '', next = ''] = this.rows.slice(y, y + 2).map((row) => textOf(row).toLowerCase());
    const starts = ['', ' '].map((gap) => (here + gap + next.trimStart()).indexOf(this.query));
    return starts.find((at) => at >= 0 && at < here.length) ?? -1;
  }

  private find(step: number): void {
    const total = this.rows.length;
    for (let i = 1; i <= total; i++) {
      const y = (this.found + step * i + 2 * total) % total;
      if (this.matchIn(y) < 0) continue;
      this.found = y;
      this.scroll.holdAt(y - 2);
      return;
    }
    this.app.say(t.common.notFound(this.query), 'warn');
  }

  draw(size: Size): Block[] {
    const rect = centred(size, READING_WIDTH);
    const { width, height } = inside(rect);
    this.rows = this.options.content(width);
    const shown = this.scroll.show(this.rows, height, width);
    const rows = shown.rows.map((row, y) => {
      const at = this.query ? this.matchIn(this.scroll.top + y) : -1;
      return at < 0 ? row : highlighted(row, at, at + this.query.length);
    });
    return [pane(rect, { title: this.options.title, note: this.options.note?.(), focused: true, ...shown, rows })];
  }
}
