import { Progress } from '@mantine/core';
import type { ReactElement } from 'react';
import { qualityBand } from '../../_parts/bands';

/** Stands beside the figure, so screen readers skip it. */
export function ScoreBar({ score }: { score: number | null }): ReactElement {
  return <Progress aria-hidden size={6} value={score ?? 0} color={`${qualityBand(score ?? 0).color}.7`} />;
}
