import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { editFile } from '../../../src/harness/desktop/editor.ts';
import { scratch } from '../../support/scratch.js';

test("the editor's setting may have arguments, and the file's name stays a name", () => {
  const name = `a "b" $HOME 'c'.md`;
  const dir = scratch({ [name]: 'old' });
  editFile(join(dir, name), undefined, { PATH: process.env.PATH, EDITOR: 'printf new >' });
  expect(readdirSync(dir)).toEqual([name]);
  expect(readFileSync(join(dir, name), 'utf8')).toBe('new');
});

test('with no editor, the message gives the path to open by hand', () => {
  expect(() => editFile('/runs/a.md', undefined, { PATH: scratch() })).toThrow(/No editor.*\/runs\/a\.md/);
});
