import { NAMES } from '../classic/contenders.ts';

export const WIDTH = 720;

/** Hues that most colour-blind readers tell apart, and that show on white and on black. */
const COLOURS = [
  '#1f83d6',
  '#8f6fe0',
  '#109e77',
  '#e0621a',
  '#c99400',
  '#848d98',
  '#d465a4',
  '#2fb0c7',
  '#a9744f',
  '#7fa524',
];
const SHAPES = [
  'M-4.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0',
  'M-4-4h8v8h-8z',
  'M0-5.5l5 9h-10z',
  'M0-5.5l5.5 5.5l-5.5 5.5l-5.5-5.5z',
  'M0 5.5l5-9h-10z',
  'M-5.5-2h3.5v-3.5h4v3.5h3.5v4h-3.5v3.5h-4v-3.5h-3.5z',
];

/** A chart brings its own background, so it can be read on any page, whichever theme the browser prefers. */
const STYLE = `
.chart{--paper:#fff;--ink:#1c2430;--soft:#57616e;--rule:#dfe3e8;font:13px system-ui,sans-serif}
@media(prefers-color-scheme:dark){.chart{--paper:#171c24;--ink:#e8ecf1;--soft:#a2acb9;--rule:#323b47}}
.chart text{fill:var(--ink)}.chart .soft{fill:var(--soft)}.chart .title{font-size:17px;font-weight:600}
.chart .paper{fill:var(--paper);stroke:var(--rule)}.chart .rule{stroke:var(--rule)}.chart .range{stroke:var(--ink)}`;

export interface Pen {
  readonly colour: string;
  readonly shape: string;
}

/** A server keeps its colour and shape from one report to the next. */
export function penFor(server: string, servers: readonly string[]): Pen {
  const index = [...new Set([...Object.values(NAMES), ...servers])].indexOf(server);
  return { colour: COLOURS[index % COLOURS.length] ?? '', shape: SHAPES[index % SHAPES.length] ?? '' };
}

export const escaped = (text: unknown): string =>
  String(text).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

export function element(name: string, attributes: Record<string, string | number>, content = ''): string {
  const pairs = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === 'number' ? Number(value.toFixed(1)) : escaped(value)}"`,
  );
  return `<${name}${pairs.join('')}>${content}</${name}>`;
}

export function label(x: number, y: number, text: string, anchor = 'start', style = ''): string {
  return element('text', { x, y, 'text-anchor': anchor, class: style }, escaped(text));
}

export function frame(
  title: string,
  subtitle: string,
  height: number,
  parts: readonly string[],
  footer: readonly string[],
): string {
  const full = height + footer.length * 18;
  return element(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      class: 'chart',
      viewBox: `0 0 ${WIDTH} ${full}`,
      width: WIDTH,
      height: full,
      role: 'img',
      'aria-label': `${title}. ${subtitle}`,
    },
    [
      `<style>${STYLE}</style>`,
      element('rect', { class: 'paper', x: 0.5, y: 0.5, width: WIDTH - 1, height: full - 1, rx: 10 }),
      label(20, 32, title, 'start', 'title'),
      label(20, 52, subtitle, 'start', 'soft'),
      ...parts,
      ...footer.map((line, index) => label(20, height + index * 18, line, 'start', 'soft')),
    ].join('\n'),
  );
}
