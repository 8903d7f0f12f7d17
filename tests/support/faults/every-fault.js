// Fails the Nth file operation of each act of the story, mends the disk, and has the writer try again.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { scratch } from '../scratch.js';
import { startStandIn } from '../stand-in/server.js';
import { withFault } from './disk.js';
import { ACTS, FILES, rememberingWorker, Story } from './story.js';

export { FAULTS } from './disk.js';

function copyOf(folder) {
  const copy = scratch();
  fs.cpSync(folder, copy, { recursive: true });
  return copy;
}

/** The story with no fault: the workspace before each act, and the outcome after it. */
export async function unbroken() {
  const server = await startStandIn();
  const story = new Story(scratch(FILES), rememberingWorker(server.url));
  const scenes = [];
  try {
    for (const [name, act] of Object.entries(ACTS)) {
      const before = copyOf(story.workspace);
      await act(story);
      scenes.push({ name, act, before, outcome: await story.outcome() });
    }
  } finally {
    await server.close();
  }
  return { scenes, worker: story.worker };
}

/** False once N is past the act's last operation. */
async function trial({ scenes, worker }, scene, fault, n, toTheEnd) {
  const story = new Story(copyOf(scene.before), worker);
  const attempt = (at) => withFault(story.workspace, fault, at, () => scene.act(story));
  const { hit, error } = await attempt(n);
  try {
    if (!hit) assert.ifError(error);
    if (error) {
      assert.match(error.message, /the disk (is full|reported a fault)/, `The cause is not named: ${error.stack}`);
      assert.notEqual(error.reason, 'fault', 'It stopped, and should have paused.');
      // Recovery must stand a fault too.
      await attempt(1 + ((n * 7) % 40));
      await scene.act(story);
    }
    assert.deepEqual(await story.outcome(), scene.outcome);
    if (toTheEnd) {
      for (const { act } of scenes.slice(scenes.indexOf(scene) + 1)) await act(story);
      assert.deepEqual((await story.outcome()).files, scenes.at(-1).outcome.files);
    }
    assert.deepEqual(story.repeated, []);
  } catch (failure) {
    throw new Error(`${scene.name}, operation ${n} (${hit?.name} ${hit?.path}): ${failure.message}`, {
      cause: failure,
    });
  }
  fs.rmSync(story.workspace, { recursive: true });
  return Boolean(hit);
}

/** Tries every `every`th N, and returns how many. Each trial must match the unbroken story after its act; some go on to the end. */
export async function failEach(reference, fault, { every = 1, onFailure } = {}) {
  const step = every * (fault.sample ?? 1);
  let count = 0;
  for (const [index, scene] of reference.scenes.entries())
    for (let n = 1 + ((index * 5) % step); ; n += step, count++) {
      const more = await trial(reference, scene, fault, n, count % 20 === 19).catch((error) => {
        if (!onFailure || n > 5000) throw error;
        onFailure(error);
        return true;
      });
      if (!more) break;
    }
  return count;
}
