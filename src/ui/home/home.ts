import type { RunSummary } from '../../harness/run/view/types.ts';
import { newestFirst, storedRuns } from '../../harness/run/workspace/listing.ts';
import { loadSettings, saveSettings } from '../../harness/settings/settings.ts';
import { language, setLanguage, t } from '../messages/index.ts';
import { statusMark } from '../run/marks.ts';
import type { App } from '../shell/app.ts';
import { available, type Binding, bind } from '../shell/keys.ts';
import type { Block, Layer, Size } from '../shell/layer.ts';
import { body, centred, inside, pane } from '../shell/pane.ts';
import { count, dayAndTime, dollars } from '../text/format.ts';
import { BLANK, bad, dim, fit, heading, line, type Part, spread, warn } from '../text/line.ts';
import { List } from '../widgets/list.ts';
import { prompt } from '../widgets/prompt.ts';
import { boardFor, demoBoard, setUpKey } from './open-run.ts';
import { keylessRows, welcome } from './welcome.ts';

const REFRESH_MS = 2000;
const WELCOME_WIDTH = 72;
/** From this many pieces on, the footer offers a search. */
const MANY = 10;

function runRow(run: RunSummary, width: number): [Part, Part?] {
  if (run.error) return [line(statusMark('failed'), run.topic || run.id), bad(t.home.unreadable)];
  const place = run.step && run.status !== 'done' && run.status !== 'abandoned' ? ` · ${run.step[language]}` : '';
  const figures = line(
    fit(line(run.count > 0 && count(run.count)), 7, 'right'),
    fit(line(run.usd ? dollars(run.usd) : ''), 8, 'right'),
  );
  const state = fit((run.status === 'waiting' ? warn : dim)(t.status[run.status] + place), width >= 70 ? 28 : 14);
  return [
    line(statusMark(run.status), run.topic),
    line(' ', state, width >= 100 && figures, width >= 70 && dim(`  ${dayAndTime(run.updatedAt)}`)),
  ];
}

export class Home implements Layer {
  private runs: RunSummary[] = [];
  private width = 80;
  private query = '';
  private shown: RunSummary[] = [];
  private keyless = false;
  private behind = false;
  private timer?: NodeJS.Timeout;
  private readonly list = new List({ items: () => this.shown, row: (run) => runRow(run, this.width) });
  private readonly app: App;

  constructor(app: App) {
    this.app = app;
    this.readStored();
  }

  /** Only a run that another process drives changes while the writer looks at the list. */
  opened(): void {
    this.app.host.setTitle('creator-tui');
    if (this.behind) void this.app.attempt(() => this.reload());
    this.timer ??= setInterval(() => {
      const moving = this.runs.some(({ status }) => status === 'running');
      if (moving && this.app.top === this) void this.app.attempt(() => this.reload());
    }, REFRESH_MS).unref();
  }

  revealed(): void {
    this.readStored();
    this.opened();
  }

  private readStored(): void {
    const stored = storedRuns(this.app.host.workspace);
    this.behind = stored.some(({ behind }) => behind);
    this.keyless = !loadSettings().endpoint;
    this.showRuns(newestFirst(stored.map(({ row }) => row)));
  }

  /** Reading a journal takes most of the harness, which the first frame does not wait for. */
  private async reload(): Promise<void> {
    const { listRuns } = await import('../../harness/run/workspace/catalog.ts');
    this.showRuns(listRuns(this.app.host.workspace));
  }

  private showRuns(runs: RunSummary[]): void {
    const id = this.list.selected?.id;
    this.runs = runs;
    this.shown = runs.filter(({ topic }) => topic.toLowerCase().includes(this.query.toLowerCase()));
    this.list.select((run) => run.id === id);
  }

  keys(): Binding[] {
    const { app } = this;
    const run = this.list.selected;
    const open = ({ error, dir }: RunSummary) => (error ? app.say(error, 'bad') : app.load(() => boardFor(app, dir)));
    const showAll = () => {
      this.query = '';
      this.showRuns(this.runs);
    };
    const translate = () => {
      setLanguage(language === 'zh' ? 'en' : 'zh');
      saveSettings({ language });
    };
    return available(
      run && [
        ...this.list.keys().map((binding) => ({ ...binding, quiet: true })),
        bind('enter', t.keys.open, () => open(run)),
      ],
      bind('n', t.keys.newPiece, () => app.load(async () => (await import('./new-piece.ts')).newPiece(app))),
      bind('d', t.keys.demo, () => app.load(() => demoBoard(app, language, true))),
      bind('M', t.memory.keys.open, () => app.load(async () => (await import('../memory/memory.ts')).memoryLayer(app))),
      run &&
        bind('S', t.stats.keys.open, () => app.load(async () => (await import('../memory/stats.ts')).statsLayer(app))),
      this.runs.length > 0 && bind('/', t.keys.search, () => this.search(), { quiet: this.runs.length < MANY }),
      this.query && bind('esc', t.keys.showAll, showAll),
      setUpKey(app, !this.keyless),
      bind('L', t.keys.otherLanguage, translate),
      bind('q', t.keys.quit, () => app.quit()),
    );
  }

  private search(): void {
    const submit = (words: string) => {
      this.query = words;
      this.showRuns(this.runs);
    };
    this.app.open(prompt(this.app, { title: t.common.searchTitle, oneLine: true, optional: true, submit }));
  }

  draw(size: Size): Block[] {
    const top = spread(line(' ', heading('creator-tui')), dim(`${this.app.host.workspace} `), size.width);
    const title = { x: 0, y: 0, rows: [top] };
    if (this.runs.length === 0) {
      const rows = [BLANK, ...welcome(this.keyless, inside(centred(size, WELCOME_WIDTH)).width), BLANK];
      return [
        title,
        pane(centred(size, WELCOME_WIDTH, rows.length + 2), { title: t.home.welcome, rows, focused: true }),
      ];
    }
    const area = body(size);
    this.width = inside(area).width;
    const pinned = this.keyless ? keylessRows(this.width).slice(0, area.height - 5) : [];
    const note = this.query ? `${this.query} · ${this.shown.length} / ${this.runs.length}` : String(this.runs.length);
    const shown = this.list.show(inside(area, pinned));
    return [title, pane(area, { title: t.home.pieces, note, pinned, focused: true, ...shown })];
  }
}
