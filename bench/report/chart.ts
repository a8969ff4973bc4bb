import { figure } from '../classic/rows.ts';
import type { Row } from '../table.ts';
import { clientCounts, short } from './results.ts';
import { linearScale, logScale } from './scale.ts';
import { element, escaped, frame, label, type Pen, penFor, WIDTH } from './svg.ts';

const PLOT = { left: 72, right: WIDTH - 190, top: 78, bottom: 340 };
const BARS = { left: 170, right: WIDTH - 70, top: 74, pitch: 32 };

export interface Chart {
  readonly title: string;
  readonly unit: string;
  readonly key: string;
  readonly better: 'higher' | 'lower';
  /** What is counted along the bottom. */
  readonly across: string;
  readonly log: boolean;
}

interface Point extends Pen {
  readonly server: string;
  readonly clients: number;
  readonly value: number;
  readonly min: number;
  readonly max: number;
}

/** Lines against the number of clients, or bars if there is only one number. */
export function drawChart(chart: Chart, all: readonly Row[], footer: readonly string[] = []): string {
  const { title, unit, key, better, across, log } = chart;
  const servers = all.map((row) => String(row.server));
  const rows = all.filter((row) => (figure(row, key) ?? -1) >= (log ? Number.MIN_VALUE : 0));
  const points = rows.map((row): Point => {
    const [server, value] = [String(row.server), Number(row[key])];
    const [min = value, max = value] = ['Min', 'Max'].map((end) => figure(row, key + end));
    return { server, clients: Number(row.clients), value, min, max, ...penFor(server, servers) };
  });
  const [only, ...more] = clientCounts(rows);
  const hint = `${better} is better${points.some(({ min, max }) => min < max) ? '; whiskers span the runs' : ''}`;
  if (only === undefined) return frame(title, 'Not measured in this run', 80, [], footer);
  if (more.length > 0) {
    return frame(title, `${unit}${log ? ', log scale' : ''}; ${hint}`, PLOT.bottom + 62, lines(points, chart), footer);
  }
  const height = BARS.top + points.length * BARS.pitch + 20;
  return frame(`${title} (${across}: ${only.toLocaleString('en')})`, `${unit}; ${hint}`, height, bars(points), footer);
}

function lines(points: readonly Point[], { log, across, unit }: Chart): string[] {
  const { left, right, top, bottom } = PLOT;
  const xScale = logScale(points.map(({ clients }) => clients));
  const yScale = (log ? logScale : linearScale)(points.flatMap(({ min, max }) => [min, max]));
  const x = (clients: number): number => left + 12 + xScale.share(clients) * (right - left - 24);
  const y = (value: number): number => bottom - yScale.share(value) * (bottom - top);
  const mark = ({ shape, colour }: Pen, atX: number, atY: number, tip = ''): string =>
    element('path', { d: shape, fill: colour, transform: `translate(${atX.toFixed(1)} ${atY.toFixed(1)})` }, tip);

  const grid = [
    ...yScale.ticks.flatMap((tick) => [
      element('line', { class: 'rule', x1: left, x2: right, y1: y(tick), y2: y(tick) }),
      label(left - 8, y(tick) + 4, short(tick), 'end', 'soft'),
    ]),
    ...xScale.ticks.map((tick) => label(x(tick), bottom + 20, short(tick), 'middle', 'soft')),
    label((left + right) / 2, bottom + 40, across, 'middle', 'soft'),
  ];
  const firsts = points.filter((point, index) => points.findIndex(({ server }) => server === point.server) === index);
  const pitch = Math.min(24, (bottom - top) / firsts.length);
  const series = firsts.map((first, index) => {
    const own = points.filter(({ server }) => server === first.server);
    const stroke = { stroke: first.colour, 'stroke-width': index === 0 ? 3 : 1.8, fill: 'none' };
    const keyY = top + 4 + index * pitch;
    return [
      element('polyline', {
        ...stroke,
        points: own.map((at) => `${x(at.clients).toFixed(1)},${y(at.value).toFixed(1)}`).join(' '),
      }),
      ...own.flatMap((at) => [
        element('line', {
          stroke: at.colour,
          'stroke-width': 2,
          opacity: 0.5,
          x1: x(at.clients),
          x2: x(at.clients),
          y1: y(at.min),
          y2: y(at.max),
        }),
        mark(
          at,
          x(at.clients),
          y(at.value),
          element('title', {}, escaped(`${at.server} at ${at.clients}: ${short(at.value)} ${unit}`)),
        ),
      ]),
      element('line', { ...stroke, x1: right + 16, x2: right + 40, y1: keyY, y2: keyY }),
      mark(first, right + 28, keyY),
      label(right + 47, keyY + 4, first.server),
    ];
  });
  // The first server is drawn last, on top.
  return [...grid, ...series.reverse().flat()];
}

function bars(points: readonly Point[]): string[] {
  const { left, right, top, pitch } = BARS;
  const most = Math.max(...points.map(({ max }) => max)) || 1;
  const x = (value: number): number => left + (value / most) * (right - left);
  return points.flatMap(({ server, colour, value, min, max }, index) => {
    const y = top + (index + 0.5) * pitch;
    return [
      label(left - 10, y + 4, server, 'end'),
      element('rect', { x: left, y: y - 10, width: Math.max(1, x(value) - left), height: 20, rx: 3, fill: colour }),
      element('line', { class: 'range', x1: x(min), x2: x(max), y1: y, y2: y }),
      label(x(max) + 8, y + 4, short(value)),
    ];
  });
}
