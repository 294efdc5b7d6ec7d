/** The kinds of constant that name things, by their tags in chapter 4.4 of the JVM's specification. */
export const TAG = { text: 1, type: 7, method: 10, interfaceMethod: 11, signature: 12 } as const;

/** The bytes after each other tag. */
const LENGTHS = [0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2];
const POOL_AT = 10;

/** A class file whose constants can be changed and added to. Everything else refers to them by number. */
export class ClassFile {
  /** Each with its tag. Number 0 is empty, and so is the one after a long or a double. */
  readonly constants: Buffer[] = [Buffer.alloc(0)];
  /** All that follows the constants: the class's flags, its name, its superclass, its members. */
  readonly body: Buffer;
  private readonly head: Buffer;

  constructor(original: Uint8Array) {
    const bytes = Buffer.from(original);
    this.head = bytes.subarray(0, POOL_AT);
    let at = POOL_AT;
    while (this.constants.length < bytes.readUInt16BE(POOL_AT - 2)) {
      const tag = bytes.readUInt8(at);
      const length = tag === TAG.text ? 2 + bytes.readUInt16BE(at + 1) : (LENGTHS[tag] ?? 0);
      this.constants.push(bytes.subarray(at, at + 1 + length));
      if (tag !== TAG.text && length === 8) this.constants.push(Buffer.alloc(0));
      at += 1 + length;
    }
    this.body = bytes.subarray(at);
  }

  /** One character for each byte, so that any text is written back as it was. */
  text(index: number): string {
    return this.constants[index]?.toString('latin1', 3) ?? '';
  }

  setText(index: number, text: string): void {
    this.constants[index] = Buffer.concat([
      Buffer.from([TAG.text, ...twoBytes(text.length)]),
      Buffer.from(text, 'latin1'),
    ]);
  }

  /** The constant that is the first or the second part of another. */
  part(index: number, which: 0 | 1 = 0): number {
    return this.constants[index]?.readUInt16BE(1 + 2 * which) ?? 0;
  }

  /** Gives the number of a new constant for this class. */
  addType(name: string): number {
    const index = this.constants.length;
    this.setText(index, name);
    return this.constants.push(Buffer.from([TAG.type, ...twoBytes(index)])) - 1;
  }

  bytes(): Uint8Array {
    this.head.writeUInt16BE(this.constants.length, POOL_AT - 2);
    return Buffer.concat([this.head, ...this.constants, this.body]);
  }
}

export function twoBytes(value: number): [number, number] {
  return [value >> 8, value & 0xff];
}
