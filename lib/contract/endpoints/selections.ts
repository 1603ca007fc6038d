import { z } from 'zod';
import { endpoint } from '../endpoint';
import { done } from '../schemas/fields';
import { selection } from '../schemas/selection';

const common = { tag: 'Funds', access: 'member' } as const;

export const countSelection = endpoint({
  ...common,
  method: 'POST',
  path: '/api/selections/count',
  summary: 'How many share classes a selection has now',
  body: z.object({ selection }),
  answer: z.object({ count: z.number().int() }),
});

export const savedSelection = z.object({ id: z.uuid(), name: z.string(), selection, who: z.string() });
export type SavedSelection = z.infer<typeof savedSelection>;

export const listSelections = endpoint({
  ...common,
  method: 'GET',
  path: '/api/selections',
  summary: 'The saved selections, by name',
  answer: z.object({ rows: z.array(savedSelection), total: z.number().int() }),
});

export const saveSelection = endpoint({
  ...common,
  method: 'POST',
  path: '/api/selections',
  summary: 'Save a selection by name',
  body: z.object({
    name: z.string().trim().min(1, 'Give the selection a name.').max(100),
    selection,
    replace: z.boolean().default(false).describe('Without it, a name that is taken gives 409'),
  }),
  answer: savedSelection,
});

export const deleteSelection = endpoint({
  ...common,
  method: 'DELETE',
  path: '/api/selections/{id}',
  summary: 'Delete a saved selection. A recipient keeps its own copy',
  params: z.object({ id: z.string() }),
  answer: done,
});
