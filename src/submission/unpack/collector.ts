import { chmodSync, closeSync, mkdirSync, openSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { LimitSettings } from '../../assignment/settings/limits.ts';
import { MEGABYTE } from '../../host/files.ts';
import { errorCode } from '../../support/errors.ts';
import { clipped, counted, grouped, printable } from '../../support/words.ts';
import { OversizedSubmission } from './unreadable.ts';

export type UnpackLimits = Pick<LimitSettings, 'unpackedMegabytes' | 'unpackedFiles'>;

/** A file in a folder or an archive. */
export interface Arrival {
  /** As it was written there, so not to be trusted. */
  readonly name: string;
  readonly bytes: number;
  readonly isExecutable: boolean;
  content(): AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
}

const MOST_NOTES = 10;

/** A student's folder stands no deeper than this in a class's download. */
const NAMED_DEPTH = 3;

/** Junk is not counted against the limits, but passing over it takes time, so it has looser ones. */
const JUNK_ALLOWANCE = 20;

/** The one way by which a student's files reach the disk: plain files, inside one folder, within the limits. */
export class Collector {
  readonly folder: string;
  /** Relative to the folder, with `/`. */
  readonly files = new Set<string>();
  /** Folders of an archive that may have been left with no file. */
  readonly passedFolders = new Set<string>();
  readonly notes: string[] = [];
  readonly unopened: string[] = [];
  readonly isUnwanted: (path: string, isFolder?: boolean) => boolean;
  readonly name: string;
  readonly #limits: UnpackLimits;
  readonly #folders = new Set<string>();
  readonly #kept = { files: 0, bytes: 0 };
  readonly #passed = { files: 0, bytes: 0 };

  constructor(options: { name: string; folder: string; limits: UnpackLimits; isUnwanted: Collector['isUnwanted'] }) {
    this.folder = options.folder;
    this.isUnwanted = options.isUnwanted;
    this.name = options.name;
    this.#limits = options.limits;
  }

  /** `under` is a path that an earlier call has made safe. */
  async add(arrival: Arrival, under = ''): Promise<void> {
    const inner = safePath(arrival.name);
    if (inner === undefined)
      return this.refuse(arrival.name, 'its name does not lead to a place inside the submission');
    if (this.isUnwanted(inner)) return this.passOverFolder(dirname(inner));
    const path = under ? `${under}/${inner}` : inner;
    this.#kept.files += 1;
    this.#requireWithin({ ...this.#kept, bytes: this.#kept.bytes + arrival.bytes });
    const file = this.#create(path);
    if (file === undefined) return this.refuse(arrival.name, 'its name is too long, or is also that of a folder');
    try {
      for await (const chunk of arrival.content()) {
        this.#kept.bytes += chunk.length;
        this.#requireWithin(this.#kept);
        writeFileSync(file, chunk);
      }
    } finally {
      closeSync(file);
    }
    chmodSync(join(this.folder, path), arrival.isExecutable ? 0o755 : 0o644);
    this.files.add(path);
  }

  /** Leaves something out, and says why. */
  refuse(name: string, cause: string): void {
    this.passOver();
    if (!this.isUnwanted(name)) this.note(`${clipped(name, 120)} was left out: ${cause}.`);
  }

  /** Counts an entry that puts no file in this folder. */
  passOverFolder(name: string): void {
    this.passOver();
    const steps = safePath(name)?.split('/').slice(0, NAMED_DEPTH) ?? [];
    const folders = steps.map((_, index) => steps.slice(0, index + 1).join('/'));
    const deepest = folders.findLast((folder) => !this.isUnwanted(folder, true));
    if (deepest) this.passedFolders.add(deepest);
  }

  /** Counts an entry that was looked at and not kept, or bytes that had to be read to get past one. */
  passOver({ files, bytes } = { files: 1, bytes: 0 }): void {
    this.#passed.files += files;
    this.#passed.bytes += bytes;
    this.#requireWithin({ files: this.#passed.files / JUNK_ALLOWANCE, bytes: this.#passed.bytes / JUNK_ALLOWANCE });
  }

  note(text: string): void {
    if (this.notes.length < MOST_NOTES) this.notes.push(printable(text));
  }

  #create(path: string): number | undefined {
    try {
      for (let above = dirname(path); above !== '.'; above = dirname(above)) this.#folders.add(above);
      this.#requireWithin({ files: this.#folders.size, bytes: 0 });
      mkdirSync(dirname(join(this.folder, path)), { recursive: true });
      return openSync(join(this.folder, path), 'w');
    } catch (error) {
      if (isBadName(error)) return undefined;
      throw error;
    }
  }

  #requireWithin({ files, bytes }: { files: number; bytes: number }): void {
    const { unpackedFiles, unpackedMegabytes } = this.#limits;
    const refusal = (limit: string, setting: string): OversizedSubmission =>
      new OversizedSubmission(
        `${this.name}: it holds more than the limit of ${limit}.`,
        `Hand in only the source files. (An instructor can raise limits.${setting} instead.)`,
      );
    if (files > unpackedFiles) throw refusal(counted(unpackedFiles, 'file'), 'unpackedFiles');
    if (bytes > unpackedMegabytes * MEGABYTE) throw refusal(`${grouped(unpackedMegabytes)} MB`, 'unpackedMegabytes');
  }
}

export function isBadName(error: unknown): boolean {
  return ['EEXIST', 'ENOTDIR', 'EISDIR', 'ENAMETOOLONG', 'EILSEQ'].includes(errorCode(error) ?? '');
}

/** Well short of the system's limit, so that the file can still be copied into a workspace. */
const LONGEST_PATH = 1000;

const unsafeCharacters = process.platform === 'win32' ? /[\p{Cc}<>:"|?*]|[. ]$/gu : /\p{Cc}/gu;

/** Windows tools write `\` and drive letters, and macOS writes an accent apart from its letter. */
function safePath(name: string): string | undefined {
  const steps = name
    .normalize('NFC')
    .replace(/^[a-z]:(?=[\\/])/i, '')
    .split(/[\\/]/)
    .filter((step) => step !== '' && step !== '.');
  if (steps.length === 0 || steps.includes('..') || name.length > LONGEST_PATH) return undefined;
  return steps.map((step) => step.replace(unsafeCharacters, '_')).join('/');
}
