import { completePath } from '../../harness/desktop/paths.ts';
import type { OnProgress } from '../../harness/sources/types.ts';
import { t } from '../messages/index.ts';
import type { App } from '../shell/app.ts';
import { available, type Binding, bind } from '../shell/keys.ts';
import type { Layer } from '../shell/layer.ts';
import { centred, inside, pane } from '../shell/pane.ts';
import { dim } from '../text/line.ts';
import { stacked, wrap } from '../text/wrap.ts';
import { Field } from './field.ts';
import { Task } from './task.ts';

const WIDTH = 72;

export interface PromptOptions {
  title: string;
  hint?: string;
  initial?: string;
  /** It takes paths, which Tab completes. */
  paths?: boolean;
  /** It takes a word or a number, and offers no new line. */
  oneLine?: boolean;
  /** It may be left empty. */
  optional?: boolean;
  /** What it throws is shown, and the text stays. */
  submit(text: string, progress: OnProgress): unknown;
  /** Runs once the prompt has closed on success. */
  after?(): void;
}

/** Words left behind with Esc, by the prompt's title, so that a slip of the finger loses none. */
const unsent = new Map<string, string>();

export function completeIn(app: App, field: Field): void {
  const { text, candidates } = completePath(field.text, app.host.workspace);
  field.set(text);
  if (candidates.length > 1) app.say(candidates.slice(0, 24).join('  '), 'warn');
}

export const newLineKey = (field: Field): Binding => bind('ctrl+j', t.keys.newLine, () => field.insert('\n'));

export function prompt(app: App, options: PromptOptions): Layer {
  const { title, hint, initial, paths, oneLine, optional, submit, after } = options;
  const field = new Field(initial || unsent.get(title));
  const task = new Task(app);
  const send = async () => {
    const text = field.text.trim();
    if ((!text && !optional) || !(await task.run((progress) => submit(text, progress)))) return;
    field.set('');
    app.close(layer);
    after?.();
  };
  const layer: Layer = {
    modal: true,
    field: () => field,
    closed: () => void unsent.set(title, field.text),
    keys: () =>
      available(
        bind('enter', t.keys.send, send),
        paths ? bind('tab', t.keys.complete, () => completeIn(app, field)) : !oneLine && newLineKey(field),
        bind('esc', t.keys.back, () => app.close(layer)),
      ),
    draw(size) {
      const { width } = inside(centred(size, WIDTH));
      const pinned = stacked(task.rows(width), hint && wrap(dim(hint), width)).slice(0, size.height - 7);
      const { rows, cursor } = field.draw(width, Math.min(12, inside(centred(size, WIDTH), pinned).height));
      const rect = centred(
        size,
        WIDTH,
        Math.max(oneLine ? 1 : 2, rows.length) + 2 + (pinned.length && pinned.length + 1),
      );
      return [pane(rect, { title, rows, cursor, pinned, focused: true })];
    },
  };
  return layer;
}
