import type { CallView, StepView } from '../../harness/run/view/types.ts';
import { GateWatch } from '../gates/watch.ts';
import { t } from '../messages/index.ts';
import type { App } from '../shell/app.ts';
import { available, type Binding, bind } from '../shell/keys.ts';
import type { Block, Layer, Rect, Size } from '../shell/layer.ts';
import { inside, pane } from '../shell/pane.ts';
import { dim } from '../text/line.ts';
import type { List } from '../widgets/list.ts';
import { Scroll } from '../widgets/scroll.ts';
import { leaveKeys, runKeys } from './actions.ts';
import { boardLayout } from './board-layout.ts';
import { callPane } from './call-pane.ts';
import { chapterBars } from './chapters.ts';
import { header } from './header.ts';
import { openStep, openStream } from './inspect.ts';
import { logTail } from './log.ts';
import { noticeKey, noticeRows } from './notice.ts';
import { currentStep, pipeline } from './pipeline.ts';
import { Session } from './session.ts';
import { standstill } from './standstill.ts';

export interface BoardOptions {
  /** There is a home screen to go back to. */
  fromHome: boolean;
  dispose?(): void | Promise<void>;
  /** What was staged in the demo. */
  notice?: string;
  /** The demo from its start. */
  replay?(): Promise<Layer>;
}

export class Board implements Layer {
  private readonly session: Session;
  private readonly gates: GateWatch;
  private readonly steps: List<StepView>;
  private readonly scrolls = new Map<string, Scroll>();
  private readonly options: BoardOptions;
  /** The focused call. Without one, the pipeline has the focus. */
  private focus?: string;
  private followed?: string;

  constructor(app: App, dir: string, options: BoardOptions) {
    this.options = options;
    this.session = new Session(app, dir);
    this.gates = new GateWatch(this.session, this);
    this.steps = pipeline(() => this.session.view);
  }

  opened(): void {
    const { session } = this;
    let { output } = session.view;
    session.start(() => {
      const { view } = session;
      if (view.output && view.output !== output && !view.demo)
        session.app.say(t.run.publishedAt + t.common.afterLabel + view.output);
      output = view.output;
      this.follow();
      this.gates.check();
    });
  }

  async closed(): Promise<void> {
    await this.session.close();
    await this.options.dispose?.();
  }

  /** The selection moves on with the run, unless the writer has taken it elsewhere. */
  private follow(): void {
    const current = currentStep(this.session.view)?.id;
    if (this.followed === undefined || this.steps.selected?.id === this.followed) {
      this.steps.select(({ id }) => id === current);
    }
    this.followed = current;
  }

  /** Between two calls the last one stays, so that the pane does not blink. */
  private get calls(): CallView[] {
    const { calls } = this.session.view;
    if (standstill(this.session, 80)) return [];
    const { running } = this.session;
    // Where not all fit, each step that is at work gets a pane before any gets a second.
    const rank = (call: CallView) => running.filter(({ step }) => step === call.step).indexOf(call);
    return running.length > 0 ? running.toSorted((a, b) => rank(a) - rank(b)) : calls.slice(-1);
  }

  private scrollOf(id: string): Scroll {
    const scroll = this.scrolls.get(id) ?? new Scroll(true);
    this.scrolls.set(id, scroll);
    return scroll;
  }

  keys(): Binding[] {
    const { session, calls } = this;
    const call = calls.find(({ id }) => id === this.focus);
    const step = this.steps.selected;
    const { replay, notice } = this.options;
    const cycle = (key: string) => {
      const stops = [undefined, ...calls];
      this.focus = stops[(stops.indexOf(call) + (key === 'tab' ? 1 : calls.length)) % stops.length]?.id;
    };
    const movement = call ? this.scrollOf(call.id).keys() : this.steps.keys();
    return available(
      session.view.gate && bind('d', t.keys.decide, () => this.gates.show()),
      session.offRecording && replay && bind('p', t.keys.replay, async () => session.app.replace(this, await replay())),
      movement.map((binding) => ({ ...binding, quiet: true })),
      call && bind('enter', t.keys.enlarge, () => openStream(session, call)),
      call && bind('/', t.keys.search, () => openStream(session, call).search()),
      !call && step && bind('enter', t.keys.open, () => this.open(step)),
      calls.length > 0 && bind('tab shift+tab', t.keys.pane, cycle),
      runKeys(session),
      notice && noticeKey(session.app, notice),
      leaveKeys(session, this, this.options.fromHome),
    );
  }

  private open(step: StepView): void {
    if (step.id === this.session.view.gate?.step) this.gates.show();
    else openStep(this.session, step);
  }

  private pipelinePane(rect: Rect, hiddenCalls: number, focused: boolean): Block {
    const shown = this.steps.show(inside(rect), false);
    const roomy = shown.rows.length + 2 <= inside(rect).height;
    const note = hiddenCalls > 0 && t.run.moreCalls(hiddenCalls);
    return pane(rect, { title: t.run.pipeline, note, focused, pinned: roomy ? [dim(t.run.legend)] : [], ...shown });
  }

  draw(size: Size): Block[] {
    const { session, calls } = this;
    const { view } = session;
    const focused = calls.findIndex(({ id }) => id === this.focus);
    const chapters = view.chapters.map((chapter) => {
      const writing = calls.find((call) => call.chapter === chapter.id && call.status === 'running');
      return writing ? { ...chapter, count: session.stream(writing.id).length } : chapter;
    });
    const bars = (width: number) => chapterBars(chapters, width, Math.max(2, Math.floor(size.height / 6)));
    const notice = noticeRows(this.options.notice, size);
    const layout = boardLayout(size, {
      noticeRows: notice.length,
      calls: calls.length,
      mainRows: standstill(session, Math.max(32, size.width - 38))?.length ?? 5,
      chapterRows: (width) => bars(width).length,
      pipelineFocused: focused < 0 && !view.halt,
    });
    const first = Math.max(0, focused - layout.main.length + 1);
    const main = layout.main.map((rect, i) => {
      const call = calls[first + i];
      if (call) return callPane(session, call, rect, this.scrollOf(call.id), call.id === this.focus);
      return pane(rect, { rows: standstill(session, inside(rect).width) ?? [] });
    });
    const hidden = calls.length - main.length;
    const { pipeline: left, chapters: middle, log } = layout;
    return [
      header(view, size.width, session.speed),
      layout.notice && { ...layout.notice, rows: notice },
      left && this.pipelinePane(left, hidden, focused < 0),
      ...main,
      middle && pane(middle, { title: t.run.chapters, rows: bars(inside(middle).width) }),
      log && pane(log, { title: t.run.log, rows: logTail(view.log, inside(log).height) }),
    ].filter((block) => block !== undefined);
  }
}
