// The statistics screen: a table at a time, then the style rules, the idle ones first.
import { workspaceOf } from '../../harness/run/store/layout.ts';
import { type RuleUse, retireRule } from '../../harness/stats/idle-rules.ts';
import { statsOf } from '../../harness/stats/stats.ts';
import { headline, type Table, tablesOf } from '../../harness/stats/tables.ts';
import { t } from '../messages/index.ts';
import type { App } from '../shell/app.ts';
import { available, type Binding, bind } from '../shell/keys.ts';
import type { Block, Layer, Size } from '../shell/layer.ts';
import { bold, dim, warn } from '../text/line.ts';
import { stacked, wrap } from '../text/wrap.ts';
import { type Detail, Split } from '../widgets/split.ts';
import { tableRows } from './table-rows.ts';
import { topRow } from './top-row.ts';

type Row = Table | RuleUse;
const isRule = (row: Row | undefined): row is RuleUse => row !== undefined && 'idle' in row;

function detailOf(row: Row | undefined): Detail {
  if (!isRule(row)) return { title: row?.title, content: (width) => (row ? tableRows(row, width) : []) };
  const { name, message, hits, pieces, idle } = row;
  return {
    title: name,
    content: (width) =>
      stacked(
        wrap(bold(message), width),
        wrap(t.stats.hits(hits, pieces), width),
        idle && wrap(warn(t.stats.idleMeans), width),
      ),
  };
}

class Statistics implements Layer {
  private rows: Row[] = [];
  private headline = '';
  private all: boolean;
  private readonly split = new Split<Row>({
    items: () => this.rows,
    heading: (row) => (!isRule(row) ? '' : row.idle ? t.stats.idle : t.stats.rules),
    row: (row) => (isRule(row) ? [row.name, dim(String(row.hits))] : [row.title]),
  });
  private readonly app: App;
  private readonly dir?: string;
  private readonly workspace: string;

  constructor(app: App, dir?: string) {
    [this.app, this.dir, this.all] = [app, dir, dir === undefined];
    this.workspace = dir ? workspaceOf(dir) : app.host.workspace;
  }

  async reload(all = this.all): Promise<void> {
    const stats = await statsOf(this.workspace, all ? undefined : this.dir);
    const rules = stats.rules.toSorted((a, b) => Number(b.idle) - Number(a.idle));
    [this.all, this.headline, this.rows] = [all, headline(stats), [...tablesOf(stats), ...(all ? rules : [])]];
  }

  keys(): Binding[] {
    const { app } = this;
    const row = this.split.list.selected;
    const retire = async ({ name }: RuleUse) => {
      const news = await retireRule(this.workspace, name);
      await this.reload();
      app.say(news);
    };
    return available(
      this.split.keys(),
      isRule(row) && bind('x', t.stats.keys.retire, () => retire(row), { decides: true }),
      this.dir && bind('a', this.all ? t.stats.keys.one : t.stats.keys.all, () => this.reload(!this.all)),
      bind('esc q', t.keys.back, () => app.close(this)),
    );
  }

  draw(size: Size): Block[] {
    const labels = { title: this.all ? t.stats.all : t.stats.one };
    return [
      topRow(t.stats.title, this.headline, size.width),
      ...this.split.draw(size, labels, detailOf(this.split.list.selected), 0.28),
    ];
  }
}

/** With `dir`, it opens on that run alone. */
export async function statsLayer(app: App, dir?: string): Promise<Layer> {
  const layer = new Statistics(app, dir);
  await layer.reload();
  return layer;
}
