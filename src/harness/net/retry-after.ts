/** The wait that a response asks for: `retry-after-ms`, else `retry-after` in seconds or as a date. */
export function retryAfterMs(headers: Headers | undefined): number | undefined {
  const after = headers?.get('retry-after') ?? '';
  const readings = [
    Number.parseFloat(headers?.get('retry-after-ms') ?? ''),
    (after ? Number(after) : Number.NaN) * 1000,
    // A date in the past is a clock that disagrees, and says nothing of how long to wait.
    Date.parse(after) - Date.now(),
  ];
  return readings.find((ms) => ms >= 0);
}
