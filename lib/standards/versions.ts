import { perStandard, STANDARDS } from './standards';
import type { Field, StandardId } from './types';

/** A version of a standard. A record holds the fields of all versions, and a file those of one. */
export interface Version {
  name: string;
  /** What its version cell holds, if the standard has several versions. */
  cell?: string;
  /** In official order. */
  fields: Field[];
  /** The ids of the fields that only other versions have. */
  lacks: Set<string>;
}

export const VERSIONS = perStandard(({ version, versions, fields }): Version[] => {
  if (!versions) return [{ name: version, fields, lacks: new Set() }];
  return versions.map(({ name, cell, lacks }) => ({
    name,
    cell,
    fields: fields.filter(({ section }) => !lacks.includes(section)),
    lacks: new Set(fields.filter(({ section }) => lacks.includes(section)).map(({ id }) => id)),
  }));
});

/** Says what is wrong with a version that a user asked for. */
export function versionFault(standard: StandardId, name?: string | null): string | undefined {
  const names = VERSIONS[standard].map((version) => version.name);
  if (name === undefined || name === null || names.includes(name)) return undefined;
  return `${STANDARDS[standard].name} has no version "${name}" here. Choose from: ${names.join(', ')}.`;
}

/** Without a name, the standard's usual version. */
export function versionOf(standard: StandardId, name?: string | null): Version {
  const version = VERSIONS[standard].find((known) => known.name === (name ?? STANDARDS[standard].version));
  if (!version) throw new Error(versionFault(standard, name));
  return version;
}
