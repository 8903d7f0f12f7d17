import { statSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { FAULTS, failEach, unbroken } from '../../support/faults/every-fault.js';
import { disordersIn, traceOf } from '../../support/faults/flush-order.js';
import { ACTS, FILES, Story } from '../../support/faults/story.js';
import { scratch } from '../../support/scratch.js';

let reference;
beforeAll(async () => {
  reference = await unbroken();
});

test("the story publishes, remembers, and keeps both of the writer's saves", () => {
  const { files, open, decisions } = reference.scenes.at(-1).outcome;
  expect([open, decisions.length]).toEqual([[], 4]);
  expect(files['output/the-last-ferry.md']).toContain('4,000 people');
  expect(files['run/audience_profile.yours.md']).toContain('A ferryman');
  expect(Object.keys(files).filter((path) => path.startsWith('knowledge/memory/')).length).toBeGreaterThan(1);
});

test.each(Object.keys(FAULTS))('after %s at a sample of operations, the outcome is the same', async (name) => {
  expect(await failEach(reference, FAULTS[name], { every: 127 })).toBeGreaterThan(0);
});

test('a blob is flushed before the line that names it, and the line before the file that shows it', async () => {
  const story = new Story(scratch(FILES), reference.worker);
  const trace = [];
  for (const act of Object.values(ACTS))
    trace.push(...(await traceOf(story.workspace, () => act(story))), { name: 'end' });
  expect(disordersIn(trace)).toEqual([]);

  // The check itself is checked: it misses no kind of flush.
  const isFolder = (path) => statSync(path, { throwIfNoEntry: false })?.isDirectory();
  const folders = new Set(trace.flatMap(({ name, path }) => (name === 'fsync' && isFolder(path) ? [path] : [])));
  for (const end of ['.tmp', '.new', 'events.jsonl', ...folders]) {
    const without = trace.filter(({ name, path }) => !(name === 'fsync' && path.endsWith(end)));
    expect(disordersIn(without), end).not.toEqual([]);
  }
});
