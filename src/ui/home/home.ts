import { newestFirst, storedRuns } from '../../harness/run/listing.ts';
import type { RunSummary } from '../../harness/run/view-types.ts';
import { loadSettings, saveSettings } from '../../harness/settings/settings.ts';
import { language, setLanguage, t } from '../messages/index.ts';
import { statusMark } from '../run/marks.ts';
import type { App } from '../shell/app.ts';
import { available, type Binding, bind } from '../shell/keys.ts';
import type { Block, Layer, Size } from '../shell/layer.ts';
import { body, inside, pane, splitDown } from '../shell/pane.ts';
import { count, dayAndTime, dollars } from '../text/format.ts';
import { accent, bad, bold, dim, fit, heading, type Line, line, type Part, spread, warn } from '../text/line.ts';
import { stacked, wrap } from '../text/wrap.ts';
import { List } from '../widgets/list.ts';
import { boardFor, demoBoard, setUpKey } from './open-run.ts';

const REFRESH_MS = 2000;

function runRow(run: RunSummary, width: number): [Part, Part?] {
  if (run.error) return [line(statusMark('failed'), run.topic || run.id), bad(t.home.unreadable)];
  const place = run.step && run.status !== 'done' && run.status !== 'abandoned' ? ` · ${run.step[language]}` : '';
  const figures = line(
    fit(line(run.count > 0 && count(run.count)), 7, 'right'),
    fit(line(run.usd !== null && dollars(run.usd)), 8, 'right'),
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
  private opening = false;
  private keyless = false;
  private behind = false;
  private timer?: NodeJS.Timeout;
  private readonly list = new List({ items: () => this.runs, row: (run) => runRow(run, this.width) });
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
    const { listRuns } = await import('../../harness/run/catalog.ts');
    this.showRuns(listRuns(this.app.host.workspace));
  }

  private showRuns(runs: RunSummary[]): void {
    const id = this.list.selected?.id;
    this.runs = runs;
    this.list.select((run) => run.id === id);
  }

  private async show(load: () => Promise<Layer>): Promise<void> {
    if (this.opening) return;
    this.opening = true;
    try {
      this.app.open(await load());
    } finally {
      this.opening = false;
    }
  }

  keys(): Binding[] {
    const { app } = this;
    const run = this.list.selected;
    const open = ({ error, dir }: RunSummary) => (error ? app.say(error, 'bad') : this.show(() => boardFor(app, dir)));
    const translate = () => {
      setLanguage(language === 'zh' ? 'en' : 'zh');
      saveSettings({ language });
    };
    return available(
      run && [...this.list.keys(), bind('enter', t.keys.open, () => open(run))],
      bind('n', t.keys.newPiece, () => this.show(async () => (await import('./new-piece.ts')).newPiece(app))),
      bind('d', t.keys.demo, () => this.show(() => demoBoard(app, language, true))),
      bind('M', t.memory.keys.open, () =>
        this.show(async () => (await import('../memory/memory.ts')).memoryLayer(app)),
      ),
      run &&
        bind('S', t.stats.keys.open, () => this.show(async () => (await import('../memory/stats.ts')).statsLayer(app))),
      setUpKey(app, !this.keyless),
      bind('L', t.keys.otherLanguage, translate),
      bind('q', t.keys.quit, () => app.quit()),
    );
  }

  private welcome(width: number): Line[] {
    const offer = (key: string, text: string) => wrap(text, width, line(accent(key), '  '));
    const fresh = this.runs.length === 0;
    const { keyless } = this;
    return stacked(
      fresh && wrap(bold(t.home.pitch), width),
      (fresh || keyless) && [...offer('d', t.home.demo), ...(fresh ? offer('n', t.home.begin) : [])],
      keyless && offer('K', t.home.noKey),
    );
  }

  draw(size: Size): Block[] {
    const top = spread(line(' ', heading('creator-tui')), dim(`${this.app.host.workspace} `), size.width);
    const title = { x: 0, y: 0, rows: [top] };
    const area = body(size);
    this.width = inside(area).width;
    const rows = this.welcome(this.width);
    if (this.runs.length === 0)
      return [title, pane(area, { title: t.home.welcome, rows: [[], ...rows], focused: true })];
    const [upper, lower] = splitDown(area, rows.length > 0 ? Math.max(4, area.height - rows.length - 2) : area.height);
    const runs = pane(upper, {
      title: t.home.pieces,
      note: String(this.runs.length),
      focused: true,
      ...this.list.show(inside(upper)),
    });
    return rows.length > 0 ? [title, runs, pane(lower, { rows })] : [title, runs];
  }
}
