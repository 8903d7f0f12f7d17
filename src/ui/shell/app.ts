// The stack of layers, and the one route from a key to what it does.
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../../harness/errors.ts';
import type { Endpoint } from '../../harness/settings/endpoint.ts';
import { t } from '../messages/index.ts';
import { helpFor } from '../widgets/help.ts';
import { type Frame, frameOf, type Notice } from './frame.ts';
import { available, type Binding, bind, type Input, typedKeys } from './keys.ts';
import type { Layer, Size } from './layer.ts';

/** How long the keyboard must rest before a gate listens. */
const GUARD_MS = 400;
const NOTICE_MS = 6000;
const DRAW_MS = 15;

/** These decide nothing, so even a gate that has just opened takes them. */
const isHarmless = (input: Input): boolean =>
  input.type === 'key' && ['esc', 'up', 'down', 'pgup', 'pgdn'].includes(input.name);

export interface Driver {
  /** Rejects with what stopped it. Another process driving the run is no fault. */
  ended: Promise<void>;
  /** For a recording. */
  setSpeed(speed: number): void;
  stop(): void;
}

/** What the command line and the terminal lend the screens. */
export interface Host {
  workspace: string;
  startDriver(dir: string): Driver;
  /** One tiny call to a model. The message explains a failure. */
  probe(endpoint: Endpoint, signal: AbortSignal): Promise<{ ok: boolean; message: string }>;
  /** Gives the terminal to another program for as long as `use` takes. */
  suspend(use: () => void): Promise<void>;
  setTitle(title: string): void;
  bell(): void;
  exit(): void;
}

export class App {
  readonly host: Host;
  /** To be printed once the shell has its screen back. */
  parting?: string;
  private layers: Layer[] = [];
  private notice?: Notice;
  private noticeTimer?: NodeJS.Timeout;
  private guard?: NodeJS.Timeout;
  private strayKeyAt = Number.NEGATIVE_INFINITY;
  private waiting?: Input[][];
  private version = 0;
  private exited = false;
  private readonly listeners = new Set<() => void>();
  private readonly closing = new Set<Promise<void>>();

  constructor(host: Host) {
    this.host = host;
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  readonly snapshot = (): number => this.version;

  redraw(): void {
    this.version++;
    for (const listener of this.listeners) listener();
  }

  get top(): Layer | undefined {
    return this.layers.at(-1);
  }

  open(layer: Layer): void {
    // Work that ends after the writer has quit must start nothing.
    if (this.exited) return void layer.closed?.();
    this.layers.push(layer);
    if (layer.guarded) this.holdKeys();
    layer.opened?.();
    this.redraw();
  }

  /** Opens a layer that takes a moment to make. What is typed meanwhile is meant for it, and waits. */
  async load(make: () => Promise<Layer>): Promise<void> {
    const waiting: Input[][] = [];
    this.waiting = waiting;
    try {
      this.open(await make());
    } finally {
      this.waiting = undefined;
    }
    for (const inputs of waiting) this.handle(inputs);
  }

  /** Closes `layer` and whatever was opened from it. */
  close(layer: Layer): void {
    if (!this.remove(layer)) return;
    if (this.top) void this.attempt(() => this.top?.revealed?.());
    else {
      this.exited = true;
      this.host.exit();
    }
  }

  replace(layer: Layer, next: Layer): void {
    if (this.remove(layer)) this.open(next);
    else void next.closed?.();
  }

  private remove(layer: Layer): boolean {
    const index = this.layers.indexOf(layer);
    if (index < 0) return false;
    for (const gone of this.layers.splice(index).reverse()) this.closing.add(this.attempt(() => gone.closed?.()));
    return true;
  }

  quit(): void {
    if (this.layers[0]) this.close(this.layers[0]);
  }

  /** Resolves when every layer has let go of what it held. */
  async settled(): Promise<void> {
    this.quit();
    await Promise.all(this.closing);
  }

  /** A fault stays until the next key; other news fades. */
  say(text: string, tone: Notice['tone'] = 'good'): void {
    clearTimeout(this.noticeTimer);
    this.notice = text ? { text, tone } : undefined;
    if (text && tone !== 'bad') this.noticeTimer = setTimeout(() => this.say(''), NOTICE_MS).unref();
    this.redraw();
  }

  /** News of what leaving did, which has to outlast the app if that was the last screen. */
  sayOnLeaving(text: string): void {
    if (this.exited) this.parting = text;
    else this.say(text);
  }

  /** Whatever goes wrong in an action is shown, and the app carries on. */
  async attempt(action: () => unknown): Promise<void> {
    try {
      const result = action();
      if (result instanceof Promise) await result;
      this.redraw();
    } catch (error) {
      this.say(messageOf(error), 'bad');
    }
  }

  /** For work that holds the screen still: says so first. */
  async patiently<T>(work: () => T | Promise<T>): Promise<T> {
    this.say(t.common.working, 'accent');
    await sleep(DRAW_MS);
    const result = await work();
    this.say('');
    return result;
  }

  frame(size: Size): Frame {
    const keysOf = (layer: Layer) => this.keysOf(layer);
    return frameOf({ layers: this.layers, keysOf, listening: this.listening, notice: this.notice }, size);
  }

  handle(inputs: Input[]): void {
    if (inputs.some((input) => input.type === 'key' && input.name === 'ctrl+c')) this.quit();
    else if (this.waiting) this.waiting.push(inputs);
    else if (!this.listening && !inputs.every(isHarmless)) this.holdKeys();
    else {
      this.notice = undefined;
      for (const input of inputs) this.route(input, inputs.length === 1);
      this.redraw();
    }
  }

  get listening(): boolean {
    return !this.guard || !this.top?.guarded;
  }

  private keysOf(layer: Layer | undefined): Binding[] {
    const own = layer?.keys() ?? [];
    const help = () => this.open(helpFor(this, own));
    const asks = !layer?.field?.() && !own.some(({ keys }) => keys.includes('?'));
    return available(own, asks && bind('?', t.keys.help, help));
  }

  private holdKeys(): void {
    clearTimeout(this.guard);
    this.guard = setTimeout(() => {
      this.guard = undefined;
      this.redraw();
    }, GUARD_MS);
  }

  private route(input: Input, alone: boolean): void {
    const field = this.top?.field?.();
    if (input.type === 'key') {
      if (!field?.press(input.name)) this.press(input.name, alone);
    } else if (field) field.insert(input.text);
    else if (input.type === 'paste') this.say(t.common.pasteIgnored, 'warn');
    else if (/\p{sc=Han}/u.test(input.text)) this.say(t.common.imeOn, 'warn');
    else {
      const keys = typedKeys(input.text);
      if (keys.length === 0) this.strayKeyAt = Date.now();
      for (const key of keys) {
        const opened = this.top?.field?.();
        if (opened) opened.insert(key === 'space' ? ' ' : key);
        else if (!this.press(key, alone && keys.length === 1)) this.strayKeyAt = Date.now();
      }
    }
  }

  private press(key: string, alone: boolean): boolean {
    const binding = this.keysOf(this.top).find(({ keys }) => keys.includes(key));
    // The `y` of a typed "okay" follows keys that meant nothing here.
    const deliberate = alone && Date.now() - this.strayKeyAt > GUARD_MS;
    if (!binding || (binding.decides && !deliberate)) return false;
    void this.attempt(() => binding.run(key));
    return true;
  }
}
