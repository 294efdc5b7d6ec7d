/** drivers/python splits a notebook's code at this, so that a cell with a syntax error spoils no other. */
const CELL_BREAK = '\n# %%\n';

/** The code cells of a Jupyter notebook as one Python file. Anything that is no notebook has no code. */
export function notebookCode(json: string): string {
  return cellsOf(json)
    .filter((cell) => cell?.cell_type === 'code')
    .map((cell) => withoutMagics([cell?.source ?? ''].flat().join('')))
    .join(CELL_BREAK);
}

function cellsOf(json: string): ({ cell_type?: unknown; source?: unknown } | null)[] {
  try {
    const { cells } = JSON.parse(json);
    return Array.isArray(cells) ? cells : [];
  } catch {
    return [];
  }
}

/** `%matplotlib inline` and `!pip install` speak to Jupyter, not to Python. */
function withoutMagics(cell: string): string {
  return cell.replace(/^([ \t]*)(%%?[a-z]|![a-z])/gm, '$1pass  # $2');
}
