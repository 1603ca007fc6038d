import ipaddr from 'ipaddr.js';

/** Whether a host's name or address can only mean this machine. No name is looked up: any other counts as remote. */
export function isLoopback(host: string): boolean {
  const bare = host.toLowerCase().replace(/^\[(.*)\]$/, '$1');
  return bare === 'localhost' || (ipaddr.isValid(bare) && ipaddr.process(bare).range() === 'loopback');
}
