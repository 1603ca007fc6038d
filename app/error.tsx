'use client';

import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { Fallback } from './_parts/fallback';

export default function PageError(): ReactNode {
  return (
    <Fallback cause="This page could not be shown. If it happens again, tell whoever runs this Data Hub.">
      <Button onClick={() => location.reload()}>Try again</Button>
    </Fallback>
  );
}
