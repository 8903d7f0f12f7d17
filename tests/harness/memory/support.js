import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadMemory } from '../../../src/harness/memory/store.ts';
import { changing, newPiece } from '../../support/piece.js';
import { scratch } from '../../support/scratch.js';

export const fileOf = (workspace, name = 'style_guidelines') => join(workspace, 'knowledge/memory', `${name}.md`);
export const withStyle = (content) => scratch({ 'knowledge/memory/style_guidelines.md': content });
export const textsIn = async (workspace) => (await loadMemory(workspace)).map(({ text }) => text);

/** Every byte of the memory's files. */
export function bytesOf(workspace) {
  const folder = join(workspace, 'knowledge/memory');
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.md')) : [];
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), 'hex')]));
}

export const proposing = (items) => (request) =>
  request.packet.outputs[0].kind === 'memory'
    ? changing(request.answer, 'write', (input) => ({
        ...input,
        data: {
          items: items.map((item, i) => ({
            id: `M${i + 1}`,
            file: 'style_guidelines',
            evidence: 'You said so.',
            ...item,
          })),
        },
      }))
    : undefined;

/** The shortest route to a memory gate. */
export const REFLECT = {
  'knowledge/workflows/reflect.yaml': `title: {en: Reflect, zh: 复盘}
steps:
  - {id: reflect, phase: {en: Reflection, zh: 复盘}, title: {en: Lessons, zh: 经验}, role: ReflectionAgent, goal: Learn., in: [record], out: {proposal.md: memory}, gate: memory}
`,
};

export const reflecting = (workspace, items) =>
  newPiece({ workspace, workflow: 'reflect', sources: [], script: proposing(items) });
