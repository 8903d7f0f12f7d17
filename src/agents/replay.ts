// The demo's worker: it says what a model once said, and the real harness does the rest.

import type { Recording } from '../harness/calls/recording.ts';
import type { Reply, TurnRequest, Worker } from '../harness/calls/worker.ts';
import { noSpend } from '../harness/calls/worker.ts';
import { NeedsWriter } from '../harness/errors.ts';
import { tell } from '../harness/language.ts';
import { systemClock } from './patience.ts';
import { ProseReader } from './prose.ts';
import { recheckTurns } from './replay-verdicts.ts';

const FREE = noSpend('recording');
const FRAME_MS = 40;
const LONGEST_CALL_MS = 3500;
const MS_PER_CHARACTER = 6;

const leftTheRecording = (): string =>
  tell(
    'This choice leaves the recording: the demo has no model to write what would follow. Start the demo again and take the recommended choices, or set an API key to write a piece of your own.',
    '这个选择超出了录制的范围：演示里没有模型来写后面的内容。请重新开始演示并采用推荐的选项，或者设置 API 密钥，写一篇自己的文章。',
  );

function charactersOf({ text, toolCalls }: Pick<Reply, 'text' | 'toolCalls'>): string[] {
  const reader = new ProseReader();
  const said = reader.text(text);
  const written = toolCalls.map(({ input }) => {
    reader.nextBlock();
    return reader.json(JSON.stringify(input ?? {}));
  });
  return [...said, ...written.join('')];
}

async function play(characters: string[], ms: number, speed: () => number, { onDelta, signal }: TurnRequest) {
  let played = 0;
  for (let shown = 0; shown < characters.length; ) {
    // By the clock, so that a slow terminal gets larger pieces and not a longer wait.
    const before = systemClock.now();
    if (Number.isFinite(speed())) await systemClock.sleep(FRAME_MS, signal);
    played += Math.max(1, systemClock.now() - before) * speed();
    const due = Math.min(characters.length, Math.ceil((characters.length * played) / ms));
    onDelta({ type: 'prose', text: characters.slice(shown, due).join('') });
    shown = due;
  }
}

/** `speed` may change as it plays; `Infinity` plays a call at once. */
export function createReplayWorker(recording: Recording, speed: () => number = () => 1): Worker {
  const calls = new Map(Object.entries(recording.calls));
  return {
    estimate: () => FREE,
    async reply(request) {
      request.signal.throwIfAborted();
      const turns = recheckTurns(recording, request) ?? calls.get(request.callId) ?? [];
      const turn = turns[request.transcript.length];
      if (!turn) throw new NeedsWriter('writer', leftTheRecording());
      const inCall = turns.reduce((sum, each) => sum + charactersOf(each).length, 0);
      const characters = charactersOf(turn);
      request.onDelta({ type: 'begin' });
      await play(characters, characters.length * Math.min(MS_PER_CHARACTER, LONGEST_CALL_MS / inCall), speed, request);
      return { stop: 'complete', ...turn, raw: [], spend: FREE };
    },
  };
}
