import { t } from '../messages/index.ts';
import { type Binding, bind, QUIET } from '../shell/keys.ts';
import type { PaneOptions } from '../shell/pane.ts';
import { clamp } from '../text/format.ts';
import { type Line, textOf } from '../text/line.ts';

export type Window = Pick<PaneOptions, 'rows' | 'window'>;

/** Arrows, pages and ends, for anything that moves by rows. */
export function movement(label: string, move: (rows: number) => void, page: () => number): Binding[] {
  const either = (back: string[], size: () => number) => (key: string) => move(back.includes(key) ? -size() : size());
  return [
    bind(
      'down up j k',
      label,
      either(['up', 'k'], () => 1),
      { shown: '↑↓' },
    ),
    bind('pgdn pgup space', t.keys.page, either(['pgup'], page), QUIET),
    bind(
      'g G home end',
      t.keys.ends,
      either(['g', 'home'], () => Number.MAX_SAFE_INTEGER),
      QUIET,
    ),
  ];
}

const lettersIn = (row: Line): number => textOf(row).replace(/[^\p{L}\p{N}]/gu, '').length;

/** A window on rows. One that `follows` stays at the end as they grow, until the writer scrolls up. */
export class Scroll {
  top = 0;
  private height = 1;
  private last = 0;
  private held = false;
  private laid: { width: number; rows: readonly Line[] } = { width: 0, rows: [] };
  private place = { top: 0, letters: 0 };
  private readonly follows: boolean;

  constructor(follows = false) {
    this.follows = follows;
  }

  moveTo(top: number): void {
    this.top = clamp(top, 0, this.last);
  }

  /** Stays there until the writer scrolls, even if that is the end for now. */
  holdAt(top: number): void {
    this.moveTo(top);
    this.held = true;
  }

  /** Brings rows into view. Where they do not all fit, the first of them wins. */
  reveal(from: number, to: number): void {
    this.top = Math.min(from, Math.max(this.top, to - this.height));
  }

  keys(): Binding[] {
    return movement(
      t.keys.scroll,
      (rows) => {
        this.held = false;
        this.moveTo(this.top + rows);
      },
      () => Math.max(1, this.height - 1),
    );
  }

  /** The place is counted in letters, which no layout changes. It is kept through a series of resizes. */
  private keepPlace(rows: readonly Line[]): void {
    const { top, place, laid } = this;
    const letters =
      top === place.top ? place.letters : laid.rows.slice(0, top).reduce((sum, row) => sum + lettersIn(row), 0);
    let [y, passed] = [0, 0];
    for (const row of letters > 0 ? rows : []) {
      passed += lettersIn(row);
      if (passed > letters) break;
      y++;
    }
    this.top = y;
    this.place = { top: y, letters };
  }

  /** With `width`, the place is kept when a new width lays the same text out in more rows, or fewer. */
  show(rows: readonly Line[], height: number, width = 0): Window {
    const atEnd = this.follows && !this.held && this.top >= this.last;
    if (width !== this.laid.width && this.laid.width > 0 && !atEnd) this.keepPlace(rows);
    this.laid = { width, rows };
    [this.height, this.last] = [height, Math.max(0, rows.length - height)];
    this.moveTo(atEnd ? this.last : this.top);
    return { rows: rows.slice(this.top, this.top + height), window: { top: this.top, total: rows.length } };
  }
}
