import { z } from 'zod';

export const senderName = z.string().trim().min(1, "Enter the sender's name.").max(200);

export const FREQUENCIES = ['daily', 'weekly', 'monthly', 'quarterly', 'half_yearly', 'yearly'] as const;
export type Frequency = (typeof FREQUENCIES)[number];

export const senderDetails = z.object({
  contacts: z
    .array(
      z.object({
        name: z.string().trim().max(200).default(''),
        email: z.string().trim().toLowerCase().max(255).pipe(z.email('Enter a valid email address.')),
      }),
    )
    .max(10)
    .describe('A chase goes to the first, with a copy to the others'),
  frequency: z.enum(FREQUENCIES).nullable().describe('How often a file is expected'),
});
export type SenderDetails = z.infer<typeof senderDetails>;
