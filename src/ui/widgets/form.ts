import { InputError } from '../../harness/errors.ts';
import type { OnProgress } from '../../harness/sources/types.ts';
import { t } from '../messages/index.ts';
import type { App } from '../shell/app.ts';
import { available, type Binding, bind } from '../shell/keys.ts';
import type { Block, Layer, Point, Size } from '../shell/layer.ts';
import { centred, inside, pane } from '../shell/pane.ts';
import { accent, BLANK, bold, dim, fit, heading, type Line, line, spaces, styled, widthOf } from '../text/line.ts';
import { flow, wrap } from '../text/wrap.ts';
import type { Field } from './field.ts';
import { completeIn, newLineKey } from './prompt.ts';
import { Task } from './task.ts';

const WIDTH = 96;
const LABEL = 17;

/** One of a few values, changed with Left and Right. */
export class Pick<T> {
  readonly options: { value: T; label: string }[];
  index: number;

  constructor(options: { value: T; label: string }[], initial?: T) {
    this.options = options;
    this.index = Math.max(0, options.map(({ value }) => value).indexOf(initial as T));
  }

  get value(): T | undefined {
    return this.options[this.index]?.value;
  }
}

/** A fault in one field. The form takes the writer there. */
export class FieldError extends InputError {
  readonly field: Field;

  constructor(field: Field, message: string) {
    super(message);
    this.field = field;
  }
}

export type FormRow = { label: string; hint?: string; placeholder?: string; secret?: boolean; prose?: boolean } & (
  | { field: Field; paths?: boolean; pick?: undefined }
  | { pick: Pick<unknown>; field?: undefined; paths?: undefined }
);

export interface FormOptions {
  title: string;
  /** A function, where the rows depend on what was chosen above them. */
  rows: FormRow[] | (() => FormRow[]);
  button: string;
  /** What follows from the form as it is filled. It stands above the hint. */
  summary?(width: number): Line[];
  keys?(): Binding[];
  /** What to say while `submit` works, if Esc may stop it. */
  stoppable?: string;
  /** What it throws is shown, and the form stays as it was filled. */
  submit(progress: OnProgress, signal: AbortSignal): unknown;
  after?(): unknown;
}

export class Form implements Layer {
  readonly modal = true;
  private at = 0;
  private readonly task: Task;
  private readonly app: App;
  private readonly options: FormOptions;

  constructor(app: App, options: FormOptions) {
    [this.app, this.options, this.task] = [app, options, new Task(app)];
  }

  private get rows(): FormRow[] {
    const { rows } = this.options;
    return Array.isArray(rows) ? rows : rows();
  }

  /** Undefined on the button. */
  private get row(): FormRow | undefined {
    return this.rows[this.at];
  }

  field(): Field | undefined {
    return this.task.busy ? undefined : this.row?.field;
  }

  keys(): Binding[] {
    const { row, app } = this;
    if (this.task.busy) return available(this.options.stoppable && bind('esc', t.keys.stop, () => this.task.stop()));
    const { field, pick, paths } = row ?? {};
    const stops = this.rows.length + 1;
    const step = (key: string) => {
      this.at = (this.at + (key === 'up' || key === 'shift+tab' ? stops - 1 : 1)) % stops;
    };
    const turn = (key: string) => {
      if (pick) pick.index = (pick.index + (key === 'left' ? pick.options.length - 1 : 1)) % pick.options.length;
    };
    return available(
      row ? bind('enter', t.keys.next, step) : bind('enter', this.options.button, () => this.submit()),
      field && paths && /\S$/.test(field.text) && bind('tab', t.keys.complete, () => completeIn(app, field)),
      bind('down up tab shift+tab', t.keys.move, step, { shown: '↑↓' }),
      pick && bind('right left space', t.keys.change, turn, { shown: '←→' }),
      field && row?.prose && newLineKey(field),
      row && bind('ctrl+s', this.options.button, () => this.submit()),
      this.options.keys?.(),
      bind('esc', t.keys.back, () => app.close(this)),
    );
  }

  private async submit(): Promise<void> {
    const { submit, stoppable } = this.options;
    const work: FormOptions['submit'] = async (progress, signal) => {
      try {
        await submit(progress, signal);
      } catch (error) {
        if (error instanceof FieldError) this.at = this.rows.findIndex(({ field }) => field === error.field);
        throw error;
      }
    };
    if (!(await this.task.run(work, stoppable))) return;
    this.app.close(this);
    await this.options.after?.();
  }

  private value(row: FormRow, width: number, focused: boolean): { rows: Line[]; cursor?: Point } {
    if (row.field) {
      const drawn = row.field.draw(width, focused ? 5 : 2);
      if (row.secret) drawn.rows = drawn.rows.map((text) => line('*'.repeat(widthOf(text))));
      return row.field.text ? drawn : { ...drawn, rows: [dim(row.placeholder ?? '')] };
    }
    const { options, index } = row.pick;
    const choices = options.map(({ label }, i) => (i === index ? bold(`● ${label}`) : dim(`○ ${label}`)));
    return { rows: flow(choices, '  ', width) };
  }

  draw(size: Size): Block[] {
    const { width } = inside(centred(size, WIDTH));
    const rows: Line[] = [];
    const roomy = size.height >= this.rows.length * 2 + 14;
    let [cursor, focusEnd]: [Point | undefined, number] = [undefined, Number.POSITIVE_INFINITY];
    const all = this.rows;
    for (const row of all) {
      const focused = row === all[this.at];
      const value = this.value(row, width - LABEL, focused);
      const label = fit(focused ? line(accent('▸ '), heading(row.label)) : line('  ', row.label), LABEL);
      if (focused) cursor = value.cursor && { x: value.cursor.x + LABEL, y: value.cursor.y + rows.length };
      rows.push(...value.rows.map((text, i) => line(i === 0 ? label : spaces(LABEL), text)));
      if (focused) focusEnd = rows.length;
      if (roomy || row === all.at(-1)) rows.push(BLANK);
    }
    rows.push(
      line(
        fit(accent(this.row ? '' : '▸'), LABEL),
        styled(this.row ? 'accent' : 'selected', `[ ${this.options.button} ]`),
      ),
    );
    const said = [...this.task.rows(width), ...wrap(dim(this.row?.hint ?? ''), width)];
    // A hint has room for two rows, so that the form does not jump from field to field.
    const pinned = [...(this.options.summary?.(width) ?? []), ...said, ...(said.length < 2 ? [BLANK] : [])].slice(
      0,
      size.height - 9,
    );
    const rect = centred(size, WIDTH, rows.length + pinned.length + 3);
    const top = Math.max(0, Math.min(focusEnd, rows.length) - inside(rect, pinned).height);
    const shown = { rows: rows.slice(top), cursor: cursor && { x: cursor.x, y: cursor.y - top } };
    return [pane(rect, { title: this.options.title, pinned, focused: true, ...shown })];
  }
}
