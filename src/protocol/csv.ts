type Cell = string | number;

// A spreadsheet runs a cell that starts with one of these. Where it splits on semicolons or tabs, a cell starts there too.
const FORMULA_START = /(?<=^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g;

function csvCell(cell: Cell): string {
  if (typeof cell === 'number') return String(cell);
  const text = cell.replace(FORMULA_START, "'");
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** CSV as in RFC 4180. Text that could become a formula gets an apostrophe before it. */
export function toCsv(rows: readonly (readonly Cell[])[]): string {
  return rows.map((row) => `${row.map(csvCell).join(',')}\r\n`).join('');
}
