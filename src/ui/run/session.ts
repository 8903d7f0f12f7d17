// One open run. The screens only follow its journal and send it commands, whichever process drives it.
import { InputError, messageOf } from '../../harness/errors.ts';
import type { Command } from '../../harness/run/commands.ts';
import { sendCommand } from '../../harness/run/drive/send.ts';
import { RunFollower } from '../../harness/run/view/follower.ts';
import type { CallView, RunView } from '../../harness/run/view/types.ts';
import { t } from '../messages/index.ts';
import type { App, Driver } from '../shell/app.ts';
import { StreamText } from './stream-text.ts';

const POLL_MS = { busy: 50, idle: 500 };
const DEMO_SPEEDS = [1, 3, 10];
/** How often clocks and spinners move when nothing else does. */
const TICK_MS = 250;
const RESTART_MS = 1000;

export class Session {
  readonly app: App;
  readonly follower: RunFollower;
  view: RunView;
  /** Why our own driver stopped, when the journal could not be told. */
  fault?: string;
  speed = 1;
  private resuming = false;
  private paused = false;
  private driver?: Driver;
  private driverEndedAt = 0;
  private drawnAt = 0;
  private timer?: NodeJS.Timeout;
  private changed?: () => void;
  private readonly streams = new Map<string, StreamText>();

  constructor(app: App, dir: string) {
    this.app = app;
    this.follower = new RunFollower(dir);
    this.follower.poll();
    this.view = this.follower.view();
  }

  get finished(): boolean {
    return this.view.status === 'done' || this.view.status === 'abandoned';
  }

  get halt(): RunView['halt'] {
    return this.resuming ? null : this.view.halt;
  }

  /** The demo has stopped, and not because the writer paused it. */
  get offRecording(): boolean {
    return this.view.demo && this.halt?.cause === 'writer' && !this.paused;
  }

  /** A check has stopped the run, and the writer may do without it. */
  get canSkip(): boolean {
    return this.halt !== null && this.halt.cause !== 'writer' && this.view.skippable.length > 0;
  }

  get fastest(): boolean {
    return this.speed === DEMO_SPEEDS.at(-1);
  }

  nextSpeed(): void {
    this.speed = DEMO_SPEEDS.find((speed) => speed > this.speed) ?? 1;
    this.driver?.setSpeed(this.speed);
  }

  get running(): CallView[] {
    return this.view.calls.filter(({ status }) => status === 'running');
  }

  /** Leaving now would stop work. */
  get working(): boolean {
    return this.driver !== undefined && this.running.length > 0;
  }

  start(changed: () => void): void {
    this.changed = changed;
    if (!this.finished) this.drive();
    this.poll();
  }

  /** Also resumes a run that is paused or has failed. */
  drive(): void {
    if (this.driver || !this.changed) return;
    this.fault = undefined;
    const driver = this.app.host.startDriver(this.view.dir);
    driver.setSpeed(this.speed);
    const noted = driver.ended.catch((error) => {
      this.fault = messageOf(error);
    });
    this.driver = {
      ...driver,
      ended: noted.then(() => {
        [this.driver, this.driverEndedAt] = [undefined, Date.now()];
        this.app.redraw();
      }),
    };
  }

  /** A halted driver has to end first. Turns that it is still receiving are paid for, so they may finish. */
  async resume(): Promise<void> {
    const receiving = this.running.some(({ id }) =>
      ['prose', 'thinking'].includes(this.stream(id).activity?.type ?? ''),
    );
    this.resuming = true;
    await (receiving ? this.driver?.ended : this.stopDriver());
    this.resuming = false;
    this.drive();
  }

  /** A driver reads the settings as it starts. One that is at work goes on with the old ones, and loses no turn. */
  async useNewSettings(): Promise<void> {
    if (this.halt ? this.halt.cause === 'key' || this.halt.cause === 'model' : !this.working) await this.resume();
  }

  async skip(): Promise<void> {
    await this.send({ type: 'skip' });
    await this.resume();
  }

  /** Throws the reason when the command is refused. */
  async send(command: Command): Promise<string> {
    const { gate } = this.view;
    this.paused ||= command.type === 'pause';
    const message = this.settle(await sendCommand(this.view.dir, command));
    // To decide a gate is to ask for what follows it, even in a run that was paused before the gate opened.
    const decided = 'gate' in command || (command.type === 'answer' && gate?.kind === 'question');
    if (decided && this.halt) void this.resume();
    return message;
  }

  settle({ ok, message }: { ok: boolean; message: string }): string {
    this.driverEndedAt = 0;
    this.poll();
    if (!ok) throw new InputError(message);
    return message;
  }

  stream(callId: string): StreamText {
    const stream = this.streams.get(callId) ?? new StreamText(() => this.follower.stream(callId));
    this.streams.set(callId, stream);
    return stream;
  }

  async close(): Promise<void> {
    this.changed = undefined;
    clearTimeout(this.timer);
    await this.stopDriver();
  }

  private async stopDriver(): Promise<void> {
    this.driver?.stop();
    await this.driver?.ended;
  }

  /** Reads what is new now, and again after a while. */
  poll(): void {
    if (!this.changed) return;
    clearTimeout(this.timer);
    try {
      this.catchUp();
    } catch (error) {
      if (this.fault !== messageOf(error)) this.app.say(messageOf(error), 'bad');
      this.fault = messageOf(error);
    }
    const busy = this.working || this.view.status === 'running' || this.view.status === 'ready';
    this.timer = setTimeout(() => this.poll(), busy ? POLL_MS.busy : POLL_MS.idle);
  }

  private async takeEdit(): Promise<void> {
    await this.send({ type: 'sync' });
    this.app.say(t.run.editSeen);
  }

  private catchUp(): void {
    const news = this.follower.poll();
    const halted = this.view.halt;
    if (news) this.view = this.follower.view();
    if (halted && !this.view.halt) this.paused = false;
    const now = Date.now();
    if (this.view.status === 'ready' && !this.fault && now - this.driverEndedAt > RESTART_MS) this.drive();
    if (this.view.gate && this.follower.editSettled()) void this.app.attempt(() => this.takeEdit());
    const grown = this.running.filter((call) => this.stream(call.id).catchUp());
    const moving = this.view.status === 'running' && now - this.drawnAt >= TICK_MS;
    this.changed?.();
    if (!news && grown.length === 0 && !moving) return;
    this.drawnAt = now;
    this.app.redraw();
  }
}
