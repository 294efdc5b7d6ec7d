/** It is kept in the browser's history, so that Back shows the same rows. */
interface View {
  readonly search: string;
  readonly column?: number;
  readonly isDescending?: boolean;
}

const collator = new Intl.Collator(undefined, { numeric: true });

/** Lets the table of students be sorted and searched. Gives the function that shows it as it was left. */
export function enableTable(root: ParentNode): () => void {
  const body = root.querySelector<HTMLTableSectionElement>('#students tbody');
  const headers = [...root.querySelectorAll<HTMLTableCellElement>('#students thead th')];
  const search = root.querySelector<HTMLInputElement>('#search');
  const shown = root.querySelector<HTMLOutputElement>('#shown');
  const rows = [...(body?.rows ?? [])];
  let view: View = history.state?.table ?? { search: '' };
  const sort = (): void => {
    const header = headers[view.column ?? -1];
    if (!header) return;
    for (const other of headers) other.removeAttribute('aria-sort');
    header.setAttribute('aria-sort', view.isDescending ? 'descending' : 'ascending');
    body?.append(...sortedBy(header, rows, view.isDescending ? -1 : 1));
  };
  const filter = (): void => {
    const count = showOnly(folded(view.search).split(/\s+/), rows);
    if (shown) shown.value = count === rows.length ? '' : `${count} of ${rows.length}`;
  };
  const change = (changes: Partial<View>, show: () => void): void => {
    view = { ...view, ...changes };
    show();
    history.replaceState({ table: view }, '');
  };
  for (const [column, header] of headers.entries()) {
    header.onclick = () => change({ column, isDescending: column === view.column && !view.isDescending }, sort);
  }
  search?.addEventListener('input', () => change({ search: search.value }, filter));
  const restore = (): void => {
    if (search) search.value = view.search;
    sort();
    filter();
  };
  restore();
  return restore;
}

function sortedBy(
  header: HTMLTableCellElement,
  rows: readonly HTMLTableRowElement[],
  direction: number,
): HTMLTableRowElement[] {
  const textOf = (row: HTMLTableRowElement): string => row.cells[header.cellIndex]?.textContent ?? '';
  const compare = header.classList.contains('number') ? compareScores : collator.compare;
  return rows.toSorted((one, other) => direction * compare(textOf(one), textOf(other)));
}

/** An empty score comes before 0. */
function compareScores(one: string, other: string): number {
  return Number(one || -1) - Number(other || -1);
}

/** Gives how many rows are left. */
function showOnly(words: readonly string[], rows: readonly HTMLTableRowElement[]): number {
  for (const row of rows) {
    const text = folded([...row.cells].map((cell) => cell.textContent).join(' '));
    row.hidden = !words.every((word) => text.includes(word));
  }
  return rows.filter((row) => !row.hidden).length;
}

/** So that "zoe" finds Zoë. */
function folded(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}
