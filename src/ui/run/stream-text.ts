// A call's stream as rows. Only newly arrived text is wrapped, so a long stream costs no more than a short one.
import type { StreamEntry } from '../../harness/run/view/types.ts';
import { inert } from '../../harness/text/inert.ts';
import { lengthOf } from '../../harness/text/length.ts';
import { t } from '../messages/index.ts';
import { accent, bold, dim, type Line, line, warn } from '../text/line.ts';
import { prose } from '../text/markdown.ts';
import { breakLines, wrap } from '../text/wrap.ts';

const HEADING = /^#{1,6} /;
const RECOUNT_MS = 250;
/** More text can still move the break between the last rows. */
const UNSETTLED = 2;

/** A row cannot wait for the Markdown around it, so only the marks that a row holds whole are rendered. */
function proseRow(marked: string): Line {
  const text = marked.replace(/ ?<!--.*?-->/g, '');
  return HEADING.test(text) ? bold(text.replace(HEADING, '')) : prose(text.replace(/^[-*] /, '· '));
}

export class StreamText {
  private entries: readonly StreamEntry[] = [];
  private known = 0;
  private width = 0;
  private laidOut = 0;
  private rows: Line[] = [];
  /** The rows before this one are final. Those from it on show `tail`. */
  private settled = 0;
  private tail = '';
  private kind: 'thinking' | 'prose' = 'prose';
  private turnStart = 0;
  private counted = { at: 0, length: 0 };
  private readonly read: () => readonly StreamEntry[];

  constructor(read: () => readonly StreamEntry[]) {
    this.read = read;
  }

  /** True when something new has arrived. */
  catchUp(): boolean {
    const before = this.known;
    this.entries = this.read();
    this.known = this.entries.length;
    return this.known > before;
  }

  /** What the call is doing, dated from when it began to. */
  get activity(): StreamEntry | undefined {
    const last = this.entries.at(-1);
    if (last?.type !== 'thinking') return last;
    return this.entries[this.entries.findLastIndex(({ type }) => type !== 'thinking') + 1];
  }

  /** The length of this turn's prose. */
  get length(): number {
    if (Date.now() - this.counted.at >= RECOUNT_MS) {
      const turn = this.entries.slice(
        this.entries.findLastIndex(({ type }) => type === 'turn' || type === 'reset') + 1,
      );
      const text = turn.map((entry) => (entry.type === 'prose' ? entry.text : '')).join('');
      this.counted = { at: Date.now(), length: text ? lengthOf(text) : this.counted.length };
    }
    return this.counted.length;
  }

  layOut(width: number): readonly Line[] {
    if (width !== this.width) {
      [this.width, this.laidOut, this.turnStart, this.rows] = [width, 0, 0, []];
      this.cutTo(0);
    }
    if (this.laidOut === this.entries.length) return this.rows;
    for (const entry of this.entries.slice(this.laidOut)) this.take(entry);
    this.laidOut = this.entries.length;
    this.wrapTail();
    return this.rows;
  }

  private take(entry: StreamEntry): void {
    if (entry.type === 'reset') this.cutTo(this.turnStart);
    else if (entry.type === 'thinking' || entry.type === 'prose') {
      if (entry.type !== this.kind) this.endText();
      this.kind = entry.type;
      this.tail += inert(entry.text);
    } else {
      this.endText();
      if (entry.type === 'tool') {
        const name = t.tools[entry.name] ?? entry.name;
        this.rows.push(...wrap(line(accent(name), ' ', dim(entry.text)), this.width, accent('→ ')));
      } else if (entry.type === 'wait') this.rows.push(...wrap(warn(entry.text), this.width, warn('◔ ')));
      this.settled = this.turnStart = this.rows.length;
    }
  }

  private cutTo(count: number): void {
    this.rows.length = this.settled = count;
    this.tail = '';
  }

  private endText(): void {
    this.tail = this.tail.trimEnd();
    this.wrapTail();
    this.cutTo(this.rows.length);
  }

  private wrapTail(): void {
    this.rows.length = this.settled;
    if (!this.tail) return;
    const thinking = this.kind === 'thinking';
    const spans = breakLines(this.tail, this.width - (thinking ? 2 : 0));
    for (const { from, to } of spans) {
      const text = this.tail.slice(from, to);
      this.rows.push(thinking ? dim(`┆ ${text}`) : proseRow(text));
    }
    const firstOpen = Math.max(0, spans.length - UNSETTLED);
    this.settled += firstOpen;
    this.tail = this.tail.slice(spans[firstOpen]?.from);
  }
}
