import { expect, test } from 'vitest';
import { Run } from '../../src/harness/run/run.ts';
import { carryOut } from '../../src/harness/steering/carry-out.ts';
import { understand } from '../../src/harness/steering/understand.ts';
import { newPiece, promptOf } from '../support/piece.js';

const WORDS = ['not enough on costs', '不可以，再改'];

test('at every gate, typed words pass nothing, and reach the role whole when they send it back', async () => {
  const piece = await newPiece({ length: { min: 400, max: 600 } });
  const passed = [];
  for (let { gate } = await piece.run(); gate; { gate } = await piece.run()) {
    const { step, kind, offers } = gate;
    for (const text of WORDS) {
      await carryOut(piece.dir, text, understand(new Run(piece.dir), text));
      expect(new Run(piece.dir).state.work.steps[step].status, `${text} at ${step}`).not.toBe('passed');
      await piece.until(step);
      if (!offers.includes('reject') || !['document', 'go-no-go'].includes(kind)) continue;
      const asked = piece.calls(step).length;
      await piece.send({ type: 'reject', note: text });
      expect((await piece.run()).gate).toMatchObject({ step, kind });
      expect(promptOf(piece.calls(step)[asked])).toContain(`<writer_note>\n${text}\n</writer_note>`);
    }
    expect(piece.gate()).toMatchObject({ step, kind });
    expect(await piece.approve()).toMatchObject({ ok: true });
    passed.push(kind);
  }
  expect(new Set(passed)).toEqual(new Set(['document', 'go-no-go', 'review', 'publish', 'memory']));
});
