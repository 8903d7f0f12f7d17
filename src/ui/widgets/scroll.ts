import { t } from '../messages/index.ts';
import { type Binding, bind, QUIET } from '../shell/keys.ts';
import type { PaneOptions } from '../shell/pane.ts';
import { clamp } from '../text/format.ts';
import type { Line } from '../text/line.ts';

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

/** A window on rows. One that `follows` stays at the end as they grow, until the writer scrolls up. */
export class Scroll {
  top = 0;
  private height = 1;
  private last = 0;
  private held = false;
  private laid = { width: 0, total: 0 };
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

  /** With `width`, the place is kept when a new width lays the same text out in more rows, or fewer. */
  show(rows: readonly Line[], height: number, width = 0): Window {
    const atEnd = this.follows && !this.held && this.top >= this.last;
    if (width !== this.laid.width && this.laid.total > 0)
      this.top = Math.floor((this.top * rows.length) / this.laid.total);
    this.laid = { width, total: rows.length };
    [this.height, this.last] = [height, Math.max(0, rows.length - height)];
    this.moveTo(atEnd ? this.last : this.top);
    return { rows: rows.slice(this.top, this.top + height), window: { top: this.top, total: rows.length } };
  }
}
