import { unsure, type Verdict, wrong } from '../../../result/verdict.ts';
import type { JudgedImage } from './judge.ts';

export const IMAGE_CHECK_IDS: readonly string[] = ['image/size', 'image/rule', 'image/edges'];

/** The checks of a submission that holds only pictures. One that proves nothing costs nothing while another proves something. */
export function imageVerdicts(images: readonly JudgedImage[]): Verdict[] {
  const unreadable = images.find(({ verdict }) => verdict.reason === 'unreadable');
  const proofs = images.filter(({ proof }) => proof);
  const fault = unreadable ?? (proofs.length === 0 ? images[0] : undefined);
  if (fault) return IMAGE_CHECK_IDS.map((id) => named(id, fault));

  const wrongSize = proofs.find(({ proof }) => !proof?.hasAskedSize);
  const sizeFault = wrongSize && `${wrongSize.name} is not of the size asked for. ${wrongSize.verdict.notes?.[0]}`;
  const wrongInside = proofs.find(({ proof }) => proof?.wrongInside);
  const wrongAtEdges = proofs.find(({ proof }) => proof?.wrongAtEdges);
  const edges: Verdict = proofs.some(({ proof }) => proof?.showsEdges)
    ? { id: 'image/edges', message: 'The cells at the edges follow the rule.' }
    : { id: 'image/edges', ...unsure('Nothing happens at the edges of any picture, so they cannot be judged.') };
  return [
    { id: 'image/size', ...(sizeFault ? wrong(sizeFault) : { message: 'The pictures are of the size asked for.' }) },
    wrongInside ? named('image/rule', wrongInside) : { id: 'image/rule', message: 'The inner cells follow the rule.' },
    wrongAtEdges ? named('image/edges', wrongAtEdges) : edges,
  ];
}

function named(id: string, { name, verdict }: JudgedImage): Verdict {
  return { id, ...verdict, message: `${name}: ${verdict.message}` };
}
