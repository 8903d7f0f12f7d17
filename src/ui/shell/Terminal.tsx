import { render, useApp, useInput, usePaste, useWindowSize } from 'ink';
import { useLayoutEffect, useSyncExternalStore } from 'react';
import type { App } from './app.ts';
import { inputsOf } from './keys.ts';
import type { Screen } from './screen.ts';

export interface Mounted {
  /** Rejects with what a screen threw while it drew. */
  exited: Promise<unknown>;
  /** Stops reading keys for as long as `use` takes. */
  suspend(use: () => void): Promise<void>;
  exit(): void;
}

/** Ink reads the terminal's keys and size; each commit shows the app's frame. */
export function mount(app: App, screen: Screen): Mounted {
  let ink: ReturnType<typeof useApp> | undefined;

  function Terminal() {
    ink = useApp();
    useSyncExternalStore(app.subscribe, app.snapshot);
    useInput((text, key) => app.handle(inputsOf(text, key)));
    usePaste((text) => app.handle([{ type: 'paste', text }]));
    const { columns: width, rows: height } = useWindowSize();
    const frame = app.frame({ width, height });
    useLayoutEffect(() => screen.show(frame, { width, height }));
    return null;
  }

  const { waitUntilExit } = render(<Terminal />, { interactive: true, exitOnCtrlC: false, patchConsole: false });
  return { exited: waitUntilExit(), suspend: async (use) => ink?.suspendTerminal(use), exit: () => ink?.exit() };
}
