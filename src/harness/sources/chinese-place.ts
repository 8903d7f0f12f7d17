/** A passage's place, such as `line 3` or `pp. 4-5`, as it is said in Chinese. */
export const chinesePlace = (place = ''): string =>
  place.replace(/^line (\d+)$/, '第 $1 行').replace(/pp?\. ([\d-]+)$/, '第 $1 页');
