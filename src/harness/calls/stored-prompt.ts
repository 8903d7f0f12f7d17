// A long block that calls share, such as the manuscript, is stored once and not in the prompt of each.
import * as z from 'zod';
import type { Run } from '../run/run.ts';
import type { Blobs } from '../run/store/blobs.ts';
import { type Prompt, promptSchema } from './worker.ts';

const LONG_CHARS = 10_000;

const storedSchema = promptSchema.extend({
  task: z.array(promptSchema.shape.task.element.extend({ blob: z.string().optional() })),
});

/** `parts` are the blobs that the prompt names. The last block is the call's own, and always stays in it. */
export function storePrompt({ blobs, format }: Run, prompt: Prompt): { prompt: string; parts?: string[] } {
  const parts: string[] = [];
  const task = prompt.task.map((block, n) => {
    // The version that made a run of format 1 can still open it, and knows of no parts.
    if (format < 2 || block.text.length < LONG_CHARS || n === prompt.task.length - 1) return block;
    const blob = blobs.putJson(block.text);
    parts.push(blob);
    return { ...block, text: '', blob };
  });
  return { prompt: blobs.putJson({ ...prompt, task }), ...(parts.length > 0 && { parts }) };
}

export function loadPrompt(blobs: Blobs, hash: string): Prompt {
  const stored = blobs.json(hash, storedSchema);
  const task = stored.task.map(({ blob, ...block }) =>
    blob ? { ...block, text: blobs.json(blob, z.string()) } : block,
  );
  return { ...stored, task };
}
