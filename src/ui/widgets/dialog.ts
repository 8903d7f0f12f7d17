import { t } from '../messages/index.ts';
import type { App } from '../shell/app.ts';
import { hintRows } from '../shell/footer.ts';
import { available, type Binding, bind } from '../shell/keys.ts';
import type { Layer } from '../shell/layer.ts';
import { centred, inside, pane } from '../shell/pane.ts';
import { BLANK } from '../text/line.ts';
import { type Content, remembered } from '../text/wrap.ts';
import { Scroll } from './scroll.ts';

const WIDTH = 72;

export interface DialogOptions {
  title: string;
  content: Content;
  /** Each closes the dialog before it runs. */
  answers: Binding[];
}

export function dialog(app: App, { title, content, answers }: DialogOptions): Layer {
  const [scroll, rowsFor] = [new Scroll(), remembered(content)];
  const closing = (answer: Binding): Binding => ({
    ...answer,
    run(key) {
      app.close(layer);
      return answer.run(key);
    },
  });
  const layer: Layer = {
    modal: true,
    // A key held down must not carry on through it.
    guarded: answers.some(({ decides }) => decides),
    keys: () =>
      available(
        answers.map(closing),
        bind('esc', t.keys.back, () => app.close(layer)),
        scroll.keys().map((binding) => ({ ...binding, quiet: true })),
      ),
    draw(size) {
      const { width } = inside(centred(size, WIDTH));
      const rows = rowsFor(width);
      // The answers stand by the question, since the footer may be half a screen away.
      const pinned = hintRows(answers, width).map((row) => (app.listening ? row : BLANK));
      const rect = centred(size, WIDTH, rows.length + 2 + (pinned.length && pinned.length + 1));
      return [pane(rect, { title, pinned, focused: true, ...scroll.show(rows, inside(rect, pinned).height) })];
    },
  };
  return layer;
}
