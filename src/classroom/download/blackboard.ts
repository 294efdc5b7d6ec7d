import { type Group, groupedBy } from '../../support/groups.ts';
import type { HandIn, Item, Listing, Platform } from './platform.ts';

export const blackboard: Platform = {
  name: 'blackboard',
  description: 'a Blackboard download',
  recognises: (items) => items.flatMap(uploadOf).length > 0,
  async handIns(listing) {
    const bySender = groupedBy(listing.items.flatMap(uploadOf), ({ sender }) => sender);
    const titleLength = sharedTitle([...bySender.keys()]).length;
    const handIns: HandIn[] = [];
    for (const [sender, uploads] of bySender) handIns.push(await handInOf(sender.slice(titleLength), uploads, listing));
    return handIns;
  },
};

interface Upload {
  readonly item: string;
  /** `<assignment>_<user>`. Either may hold underscores. */
  readonly sender: string;
  readonly attempt: string;
  /** The attempt's receipt has none. */
  readonly file: string | undefined;
}

const pattern = /^(?<sender>.+?_.+?)_attempt_(?<attempt>\d{4}(?:-\d\d){5})(?:_(?<file>.+)|\.txt)$/s;

function uploadOf({ name: item }: Item): Upload[] {
  const found = pattern.exec(item)?.groups;
  return found?.sender && found.attempt
    ? [{ item, sender: found.sender, attempt: found.attempt, file: found.file }]
    : [];
}

/** The longest start that all senders share and that ends in an underscore. */
function sharedTitle(senders: readonly string[]): string {
  let title = senders[0] ?? '';
  do title = title.replace(/[^_]*_?$/, '');
  while (!senders.every((sender) => sender.startsWith(title)));
  return title;
}

async function handInOf(user: string, uploads: Group<Upload>, listing: Listing): Promise<HandIn> {
  const attempts = [...new Set(uploads.map(({ attempt }) => attempt))].sort();
  const latest = uploads.filter(({ attempt }) => attempt === attempts.at(-1));
  const receiptItem = latest.find(({ file }) => file === undefined)?.item;
  const receipt = receiptItem === undefined ? '' : await listing.read(receiptItem);
  const { id, name } = signer(receipt, uploads[0].sender) ?? { id: user, name: user };
  const originals = originalNames(receipt);
  const files = latest.filter(({ file }) => file !== undefined);
  return {
    key: uploads[0].sender,
    name,
    students: [{ id, name, idFrom: 'blackboard' }],
    late: false,
    time: attempts.at(-1)?.replace(/-(\d\d)-(\d\d)-(\d\d)$/, ' $1:$2:$3'),
    pieces: files.map(({ item, file }) => ({ item, sentAs: originals.get(item) ?? file })),
    setAside: uploads.filter((upload) => !files.includes(upload)).map(({ item }) => item),
    notes: [
      attempts.length > 1 && `The latest of ${attempts.length} attempts was taken: ${attempts.at(-1)}.`,
      originals.size > files.length &&
        `The download has ${files.length} of the ${originals.size} files on the receipt.`,
    ].filter((note) => typeof note === 'string'),
  };
}

/** A receipt starts `Name: Student One (sone)`, in the course's language. */
function signer(receipt: string, sender: string): { id: string; name: string } | undefined {
  const [, name, id] = /^[^:：\n]*[:：]\s*(.+) \(([^()\n]+)\)/.exec(receipt) ?? [];
  return name && id && sender.endsWith(`_${id}`) ? { id, name } : undefined;
}

/** Blackboard rewrites some characters of a file's name, and the receipt has both forms. */
function originalNames(receipt: string): Map<string, string> {
  const pairs = receipt.matchAll(/^\tOriginal filename: (.+)\r?\n\tFilename: (.+)/gm);
  return new Map([...pairs].map(([, original = '', item = '']) => [item, original]));
}
