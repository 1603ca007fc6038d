export interface QueryProps {
  searchParams: Promise<Record<string, string | string[] | undefined>>;
}

export async function queryValue({ searchParams }: QueryProps, name: string): Promise<string | undefined> {
  return [(await searchParams)[name]].flat()[0] || undefined;
}
