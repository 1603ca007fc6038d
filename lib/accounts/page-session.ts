import { cookies, headers } from 'next/headers';
import { redirect } from 'next/navigation';
import { cache } from 'react';
import { lacksSecondFactor, type Person, personOf } from './authorize';
import { cookieName } from './cookies';
import { HOME, loginAddress, PAGE_HEADER, setUpAddress } from './return-address';
import { stayAwakeUntilIdle } from './stay-awake';

/** The user whose session is in the cookie, even one who still has to set up a second factor. */
export async function personOfPage(): Promise<Person | null> {
  stayAwakeUntilIdle();
  return personOf((await cookies()).get(cookieName('session'))?.value);
}

/** The signed-in user of a server component. Every page that loads data calls it: a layout does not guard its pages. */
export const requirePerson = cache(async (): Promise<Person> => {
  const person = await personOfPage();
  if (person && !lacksSecondFactor(person)) return person;
  const page = (await headers()).get(PAGE_HEADER) ?? HOME;
  return redirect(person ? setUpAddress(page) : loginAddress(page));
});
