// The files of the writer's memory, by what they hold.
import { tell } from '../language.ts';
export const MEMORY_FOLDER = 'knowledge/memory';
export const COPIES_FOLDER = 'knowledge/memory-copies';

/** Those that a role may propose an entry for. */
export const MEMORY_FILES = [
  'style_guidelines',
  'user_profile',
  'topic_map',
  'verified_sources',
  'harness_changelog',
] as const;

export const ALL_FILES = [...MEMORY_FILES, 'rejected', 'retired_rules'] as const;
export type MemoryFile = (typeof ALL_FILES)[number];

/** Where the writer's taste is kept. */
export const PREFERENCES: readonly MemoryFile[] = ['style_guidelines', 'user_profile'];
export const isPreference = ({ file }: { file: MemoryFile }): boolean => PREFERENCES.includes(file);

/** The longest entry that is proposed or added. One typed into a file may be longer. */
export const ENTRY_CHARS = 600;

export const FILE_NAMES: Record<MemoryFile, [en: string, zh: string]> = {
  style_guidelines: ['Your style', '你的文风'],
  user_profile: ['About you', '关于你'],
  topic_map: ['Your topics', '写过的话题'],
  verified_sources: ['Your sources', '用过的资料'],
  harness_changelog: ['The process', '流程'],
  rejected: ['Rejected, and not proposed again', '已驳回，不再建议'],
  retired_rules: ['Retired rules', '已停用的规则'],
};

/** At a gate, a memory file speaks under its name in the writer's language. Anyone else keeps their own. */
export function speakerName(who: string): string {
  const file = MEMORY_FILES.find((name) => name === who);
  return file ? tell(...FILE_NAMES[file]) : who;
}
