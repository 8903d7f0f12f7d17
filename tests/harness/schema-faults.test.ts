import { afterEach, expect, test } from 'vitest';
import * as z from 'zod';
import { setLanguage } from '../../src/harness/language.ts';
import { parseConfig } from '../../src/harness/settings/config-file.ts';

afterEach(() => setLanguage('en'));

test("a fault in the writer's file is in their language, and one for a model stays English", () => {
  expect(() => parseConfig({ model: 5 }, 'config.json')).toThrow(/model: Invalid input/);
  setLanguage('zh');
  expect(() => parseConfig({ model: 5 }, 'config.json')).toThrow(/model: 无效输入/);
  expect(z.string().safeParse(5).error?.issues[0]?.message).toMatch(/^Invalid input/);
});
