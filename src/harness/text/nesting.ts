const isContainer = (value: unknown): value is object => typeof value === 'object' && value !== null;

/** Goes level by level, so that neither depth nor a cycle can overflow the stack. */
export function nestsDeeperThan(data: unknown, limit: number): boolean {
  let level = [data].filter(isContainer);
  for (let depth = 0; depth < limit && level.length > 0; depth++)
    level = [...new Set(level.flatMap((container) => Object.values(container).filter(isContainer)))];
  return level.length > 0;
}
