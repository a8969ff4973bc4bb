/** A null was not measured. A row with `skipped` shows that text in place of its figures. */
export type Row = Readonly<Record<string, string | number | null>>;

export interface Column {
  readonly key: string;
  /** Two lines keep the table narrow. */
  readonly title: readonly [string, string];
  /** Decimal places. A column without them is text, and is set to the left. */
  readonly digits?: number;
}

export function formatCell(row: Row, { key, digits }: Column): string {
  const value = row[key] ?? (row.skipped ? '' : '-');
  if (typeof value === 'string') return value;
  return value.toLocaleString('en', { minimumFractionDigits: digits, maximumFractionDigits: digits });
}

export function formatTable(columns: readonly Column[], rows: readonly Row[]): string {
  const padded = columns.map((column) => {
    const cells = rows.map((row) => formatCell(row, column));
    const width = Math.max(...[...column.title, ...cells].map((cell) => cell.length));
    const pad = (cell: string): string => (column.digits === undefined ? cell.padEnd(width) : cell.padStart(width));
    return [...column.title, '-'.repeat(width), ...cells].map(pad);
  });
  const remarks = ['', '', '', ...rows.map((row) => row.skipped)];
  return remarks
    .map((remark, index) => {
      const line = padded.map((cells) => cells[index]).join('  ');
      return remark ? `${line.trimEnd()}  ${remark}` : line.trimEnd();
    })
    .join('\n');
}
