import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

const SAMPLE_BYTES = 512;

/** Text as editors and shells save it: UTF-8 or UTF-16, with or without a byte-order mark, or else Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const text = decodeVerbatim(bytes);
  // To a reader that knows only LF and CRLF, such as YAML's, a comment would run on to the end of a file with CR alone.
  return /\r[^\r\n]/.test(text) ? withUnixLineEnds(text) : text;
}

export function withUnixLineEnds(text: string): string {
  return text.replace(/\r\n?/g, '\n');
}

/** With its line ends as they are, for a file that is written back. */
export function decodeVerbatim(bytes: Uint8Array): string {
  // The library obeys a mark. Without one we choose, since detectors misread UTF-16, and short rosters with one accent.
  return legacyHookDecode(bytes, unmarkedUtf16(bytes.subarray(0, SAMPLE_BYTES)) ?? utf8OrWindows(bytes));
}

function utf8OrWindows(bytes: Uint8Array): string {
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return 'utf-8';
  } catch {
    return 'windows-1252';
  }
}

/** In UTF-16, text that is mostly ASCII has a zero in one half of most pairs of bytes, and hardly ever in the other. */
function unmarkedUtf16(sample: Uint8Array): string | undefined {
  const shareOfZeros = (half: number): number =>
    sample.filter((byte, index) => byte === 0 && index % 2 === half).length / (sample.length / 2);
  const [even, odd] = [shareOfZeros(0), shareOfZeros(1)];
  if (odd > 0.5 && even < 0.1) return 'utf-16le';
  return even > 0.5 && odd < 0.1 ? 'utf-16be' : undefined;
}
