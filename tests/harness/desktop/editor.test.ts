import { chmodSync, readdirSync, readFileSync } from 'node:fs';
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

test.for([
  ['nano', '+7 FILE'],
  ['code --wait', '--wait -g FILE:7'],
  ['subl', 'FILE:7'],
  ['vimlike', 'FILE'],
])('%s is told the line in its own way', ([editor = '', expected = '']) => {
  const [name = ''] = editor.split(' ');
  const dir = scratch({ [name]: '#!/bin/sh\nprintf %s "$*" > "$0.args"\n' });
  chmodSync(join(dir, name), 0o755);
  editFile('/a b.md', 7, { PATH: dir, EDITOR: editor });
  expect(readFileSync(join(dir, `${name}.args`), 'utf8')).toBe(expected.replace('FILE', '/a b.md'));
});
