import { ClassFile, TAG, twoBytes } from '../../../../languages/java/class-file.ts';

const RANDOM = 'lifecheck/window/SeededRandom';
const SECURE = 'lifecheck/window/SeededSecureRandom';

/** These are made as a subclass, which passes wherever the JDK wants the real one. */
const SUBCLASSES = new Map([
  ['java/util/Random', RANDOM],
  ['java/security/SecureRandom', SECURE],
]);

/** These can have no subclass, and nothing in the JDK takes one, so they are replaced wherever they are named. */
const REPLACED = new Map([
  ['java/util/concurrent/ThreadLocalRandom', RANDOM],
  ['java/util/SplittableRandom', 'lifecheck/window/SeededSplittableRandom'],
]);

/** Static methods, by class, name and parameters, and the class that has their namesake. */
const STATICS = new Map([
  ['java/lang/Math.random()', RANDOM],
  ['java/lang/StrictMath.random()', RANDOM],
  ['java/util/Collections.shuffle(Ljava/util/List;)', RANDOM],
  ['java/util/random/RandomGenerator.getDefault()', RANDOM],
  ['java/util/random/RandomGenerator.of(Ljava/lang/String;)', RANDOM],
  ['java/security/SecureRandom.getInstanceStrong()', SECURE],
  ['java/security/SecureRandom.getInstance(Ljava/lang/String;)', SECURE],
]);

const SUPERCLASS_AT = 4;
const [NEW, DUP] = [0xbb, 0x59];

/** The same class, drawing on the driver's generators. Only numbers of constants change, so every line stays put. */
export function repeatable(bytes: Uint8Array): Uint8Array {
  const file = new ClassFile(bytes);
  const nameOf = (index: number): string => file.text(file.part(index));
  for (const [index, [tag]] of [...file.constants.entries()]) {
    if (tag === TAG.text) {
      for (const [real, own] of REPLACED) file.setText(index, file.text(index).replaceAll(real, own));
    } else if (tag === TAG.type) {
      const subclass = SUBCLASSES.get(nameOf(index));
      if (subclass) makeInstead(file, index, file.addType(subclass));
    } else if (tag === TAG.method || tag === TAG.interfaceMethod) {
      const [owner, signature] = [nameOf(file.part(index)), file.part(index, 1)];
      const parameters = file.text(file.part(signature, 1)).replace(/\).*/, ')');
      const name = nameOf(signature);
      const own = name === '<init>' ? SUBCLASSES.get(owner) : STATICS.get(`${owner}.${name}${parameters}`);
      if (own) file.constants[index] = Buffer.from([TAG.method, ...[file.addType(own), signature].flatMap(twoBytes)]);
    }
  }
  return file.bytes();
}

/** Casts and arrays keep the real class. The compiler writes every `new` with a `dup` behind it. */
function makeInstead({ body }: ClassFile, real: number, own: number): void {
  if (body.readUInt16BE(SUPERCLASS_AT) === real) body.writeUInt16BE(own, SUPERCLASS_AT);
  const making = Buffer.from([NEW, ...twoBytes(real), DUP]);
  for (let at = body.indexOf(making); at >= 0; at = body.indexOf(making, at + 1)) body.writeUInt16BE(own, at + 1);
}
