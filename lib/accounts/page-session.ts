import { cookies, headers } from 'next/headers';
import { redirect } from 'next/navigation';
import { cache } from 'react';
import { type Person, personOf } from './authorize';
import { cookieName } from './cookies';
import { HOME, loginAddress, PAGE_HEADER } from './return-address';
import { stayAwakeUntilIdle } from './stay-awake';

/** The signed-in user of a server component. Every page that loads data calls it: a layout does not guard its pages. */
export const requirePerson = cache(async (): Promise<Person> => {
  stayAwakeUntilIdle();
  const person = await personOf((await cookies()).get(cookieName('session'))?.value);
  return person ?? redirect(loginAddress((await headers()).get(PAGE_HEADER) ?? HOME));
});
