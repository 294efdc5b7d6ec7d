import { findJava, newestJava, releaseOf } from '../../src/languages/java/jdk.ts';

const [usual, newest] = await Promise.all([findJava(), newestJava()].map((java) => java.catch(() => undefined)));

/** Naming its home in the settings makes a machine that has no other. */
export const jdk17 = {
  name: 'JDK 17 as the usual one',
  present: !!usual && releaseOf(usual) === 17,
  home: usual?.home,
};
export const jdk25 = {
  name: 'JDK 25',
  present: !!newest && releaseOf(newest) === 25,
  java: newest?.java ?? '',
  home: newest?.home,
};
