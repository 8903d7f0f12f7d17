/** `YYYY-MM-DD HH:MM:SS` on the writer's clock. */
export function localTime(at: number): string {
  const shifted = new Date(at - new Date(at).getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, 19).replace('T', ' ');
}

export const today = (): string => localTime(Date.now()).slice(0, 10);

/** `YYYY-MM-DD-HHMMSS`, for a file's name. */
export const fileStamp = (at: number): string => localTime(at).replace(' ', '-').replaceAll(':', '');
