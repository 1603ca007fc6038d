'use client';

import { SegmentedControl } from '@mantine/core';
import { createContext, type ReactElement, type ReactNode, use, useMemo, useState } from 'react';
import type { Selection } from '@/lib/contract/schemas/selection';

interface UniverseView {
  /** The firm has a universe. */
  exists: boolean;
  /** True while the pages are confined to it. As a query parameter it is otherwise left out. */
  universe?: true;
  /** The same as a selection. */
  selection?: Selection;
  /** The pages show what the server loads for them: the universe, if there is one. */
  isUsual: boolean;
  setConfined: (isConfined: boolean) => void;
}

const UniverseContext = createContext<UniverseView>({ exists: false, isUsual: true, setConfined: () => {} });

/** One switch serves every page, until the hub is loaded again. */
export function UniverseProvider({ exists, children }: { exists: boolean; children: ReactNode }): ReactElement {
  const [isConfined, setConfined] = useState(true);
  const view = useMemo(
    (): UniverseView => ({
      exists,
      isUsual: isConfined || !exists,
      setConfined,
      ...(exists && isConfined && { universe: true, selection: { universe: true } }),
    }),
    [exists, isConfined],
  );
  return <UniverseContext value={view}>{children}</UniverseContext>;
}

export const useUniverse = (): UniverseView => use(UniverseContext);

/** Chooses between the firm's universe and all that it holds. A firm without a universe sees nothing. */
export function UniverseSwitch({ onChange }: { onChange?: () => void }): ReactNode {
  const { exists, universe, setConfined } = useUniverse();
  if (!exists) return null;
  return (
    <SegmentedControl
      size="xs"
      aria-label="ISINs shown"
      data={['Our universe', 'Everything']}
      value={universe ? 'Our universe' : 'Everything'}
      onChange={(value) => {
        setConfined(value !== 'Everything');
        onChange?.();
      }}
    />
  );
}
