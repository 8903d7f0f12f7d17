// The files of the writer's memory, by what they hold.
export const MEMORY_FOLDER = 'knowledge/memory';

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

/** The longest entry that is proposed or added. One typed into a file may be longer. */
export const ENTRY_CHARS = 600;
