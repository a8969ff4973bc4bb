import type { ReactNode } from 'react';
import { printable } from '../../printable.ts';
import { Line } from './line.tsx';
import { Scroll } from './scroll.tsx';

export function ServerNote({ note }: { readonly note: string | undefined }): ReactNode {
  return (
    <Scroll follow={0}>
      <Line dimColor>{printable(note ?? ' ')}</Line>
    </Scroll>
  );
}
