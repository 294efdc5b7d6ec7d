import { groupedBy } from '../../support/groups.ts';
import type { HandIn, Item, Platform } from './platform.ts';

export const plainFolder: Platform = {
  name: 'folder',
  description: 'a plain folder with one entry for each student',
  recognises: () => true,
  async handIns({ items }) {
    const work = items.filter(({ name, isFolder }) => !name.startsWith('.') && (isFolder || !document.test(name)));
    return [...groupedBy(work, stemOf)].flatMap(([stem, namesakes]) =>
      namesakes.map((item) => handInOf(item, namesakes.length === 1 ? stem : item.name)),
    );
  },
};

const document = /^[^.]*$|\.(?:txt|md|pdf|docx?|odt|rtf|[ct]sv|xlsx?|ods|html?|json|ya?ml|xml|log|png|jpe?g|gif)$/i;

function stemOf({ name, isFolder }: Item): string {
  return isFolder ? name : name.replace(/(?<=.)(?:\.tar)?\.[^.]+$/i, '');
}

function handInOf(item: Item, name: string): HandIn {
  return {
    key: name,
    name,
    students: [{ id: name, name, idFrom: 'folder' }],
    late: false,
    pieces: [{ item: item.name }],
    setAside: [],
    notes: [],
  };
}
