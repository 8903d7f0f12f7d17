// A terminal emulator's screen as an SVG picture.
const [W, H, MARGIN] = [9, 20, 14];
/** The ground, the ink and the eight colours. The light ones are GNOME Terminal's. */
export const THEMES = {
  dark: ['#15181e', '#d9dde5', '#15181e', '#f0797d', '#8fd18a', '#e9c46a', '#7aa9f7', '#c79bf2', '#63cbd8', '#d9dde5'],
  light: ['#ffffff', '#171421', '#171421', '#c01c28', '#26a269', '#a2734c', '#12488b', '#a347ba', '#2aa1b3', '#d0cfcc'],
};
const FONTS = "'DejaVu Sans Mono',Menlo,Consolas,'Noto Sans Mono CJK SC',monospace";

/** Borders are drawn as lines, from a cell's middle, so that they join in any font. */
const [X, Y, R] = [W / 2, H / 2, 4];
const LINES = {
  '─': `m${-X} 0h${W}`,
  '│': `m0 ${-Y}v${H}`,
  '├': `h${X}m${-X} ${-Y}v${H}`,
  '┤': `h${-X}m${X} ${-Y}v${H}`,
  '╭': `m${X} 0h${R - X}q${-R} 0 ${-R} ${R}v${Y - R}`,
  '╮': `m${-X} 0h${X - R}q${R} 0 ${R} ${R}v${Y - R}`,
  '╰': `m${X} 0h${R - X}q${-R} 0 ${-R} ${-R}v${R - Y}`,
  '╯': `m${-X} 0h${X - R}q${R} 0 ${R} ${-R}v${R - Y}`,
  '▏': `m${-X + 1} ${-Y}v${H}`,
};
const HEAVY_LINES = { '━': LINES['─'], '┃': LINES['│'] };

const escaped = (text) => text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);

export function screenSvg(term, [GROUND, INK, ...PALETTE] = THEMES.dark) {
  const groups = new Map();
  const add = (tag, content) => groups.set(tag, (groups.get(tag) ?? '') + content);
  const grounds = new Map();
  for (let row = 0; row < term.rows; row++) {
    for (let column = 0; column < term.cols; column++) {
      const cell = term.buffer.active.getLine(row).getCell(column);
      const [character, x, y] = [cell.getChars(), column * W, row * H];
      const colours = [
        cell.isFgPalette() ? PALETTE[cell.getFgColor() % 8] : INK,
        cell.isBgPalette() ? PALETTE[cell.getBgColor() % 8] : GROUND,
      ];
      const [ink, ground] = cell.isInverse() ? colours.reverse() : colours;
      if (ground !== GROUND) grounds.set(ground, `${grounds.get(ground) ?? ''}M${x} ${y}h${W}v${H}h${-W}z`);
      const faint = cell.isDim() ? ' opacity=".5"' : '';
      const path = LINES[character] ?? HEAVY_LINES[character];
      if (path)
        add(
          `<path fill="none" stroke="${ink}" stroke-width="${LINES[character] ? 1 : 3}"${faint} d="`,
          `M${x + X} ${y + Y}${path}`,
        );
      else if (character.trim()) {
        const face = (cell.isBold() ? ' font-weight="bold"' : '') + (cell.isItalic() ? ' font-style="italic"' : '');
        add(
          `<g fill="${ink}"${faint}${face}>`,
          `<text x="${x + (cell.getWidth() === 2 ? 1 : 0)}" y="${y + 15}">${escaped(character)}</text>`,
        );
      }
    }
  }
  const [width, height] = [term.cols * W + 2 * MARGIN, term.rows * H + 2 * MARGIN];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" height="${height}">`,
    `<rect width="${width}" height="${height}" rx="10" fill="${GROUND}"/>`,
    `<g transform="translate(${MARGIN} ${MARGIN})" font-size="15" font-family="${FONTS}">`,
    ...[...grounds].map(([fill, d]) => `<path fill="${fill}" d="${d}"/>`),
    ...[...groups].map(([tag, content]) => tag + content + (tag.startsWith('<g') ? '</g>' : '"/>')),
    '</g></svg>\n',
  ].join('\n');
}
