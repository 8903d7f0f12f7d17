// Writes the rows that changed. Ink's own output walks every cell of every frame, which made a key three times slower.
import { inert } from '../../harness/text/inert.ts';
import type { Frame } from './frame.ts';
import type { Size } from './layer.ts';
import { paint } from './paint.ts';

/** A frame appears at once where the terminal can, and no row ever wraps. */
const [BEGIN, END] = ['\x1b[?2026h\x1b[?7l\x1b[?25l', '\x1b[?7h\x1b[?2026l'];

/** The window's title is saved, and the shell's screen set aside. */
const [TAKE, RELEASE] = ['\x1b[22;0t\x1b[?1049h\x1b[?2004h', '\x1b[?2004l\x1b[?1049l\x1b[?25h\x1b[23;0t'];

export class Screen {
  private readonly write: (text: string) => void;
  private shown?: { size: string; rows: string[]; caret: string };
  private taken = false;
  private title = '';

  constructor(write: (text: string) => void) {
    this.write = write;
  }

  show({ blocks, cursor }: Frame, { width, height }: Size): void {
    if (!this.taken) return;
    const size = `${width}x${height}`;
    const before = this.shown?.size === size ? this.shown : undefined;
    const rows = Array.from({ length: height }, (_, y) =>
      blocks
        .map(({ x, y: top, rows: own, faded }) => {
          const row = own[y - top];
          return row ? `\x1b[${x + 1}G${paint(row, faded)}` : '';
        })
        .join(''),
    );
    const caret = cursor ? `\x1b[${cursor.y + 1};${cursor.x + 1}H\x1b[?25h` : '\x1b[H';
    const changes = rows.map((row, y) => (row === before?.rows[y] ? '' : `\x1b[${y + 1}H\x1b[2K${row}`)).join('');
    this.shown = { size, rows, caret };
    if (changes || caret !== before?.caret) this.write(BEGIN + changes + caret + END);
  }

  take(): void {
    this.write(TAKE);
    [this.taken, this.shown] = [true, undefined];
  }

  release(): void {
    if (this.taken) this.write(RELEASE);
    this.taken = false;
  }

  /** Another program has the terminal while `use` runs. Everything is drawn afresh after. */
  lend(use: () => void): void {
    this.release();
    try {
      use();
    } finally {
      this.take();
      if (this.title) this.setTitle(this.title);
    }
  }

  setTitle(title: string): void {
    this.title = title;
    this.write(`\x1b]0;${inert(title).replaceAll('\n', ' ').slice(0, 100)}\x07`);
  }

  bell(): void {
    this.write('\x07');
  }
}
