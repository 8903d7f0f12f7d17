// At least 200 SIGKILLs at seeded moments, in imports, calls, gates, exports, publishing and memory updates.
import assert from 'node:assert/strict';
import { essayWithKills } from '../tests/support/faults/kills.js';

const KILLS = 200;
const TRIES = { imports: 5, calls: 5, gates: 2, exports: 4, publishing: 6, memory: 6 };

export default async function ({ bin }) {
  const unbroken = await essayWithKills(bin);
  const kills = {};
  const total = () => Object.values(kills).reduce((sum, count) => sum + count, 0);
  for (let seed = 1; total() < KILLS; seed++) {
    assert.deepEqual(await essayWithKills(bin, { seed, kills, tries: (kind) => TRIES[kind] }), unbroken);
    console.log(`Essay ${seed} came out the same. ${total()} kills so far: ${JSON.stringify(kills)}`);
  }
  assert.deepEqual(Object.keys(kills).sort(), Object.keys(TRIES).sort());
}
