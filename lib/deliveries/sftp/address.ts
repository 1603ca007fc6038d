import { lookup } from 'node:dns/promises';
import ipaddr from 'ipaddr.js';
import { settings } from '@/lib/runtime/settings';
import { SendFailure } from '../send-failure';

const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');

/** Whether an IP address is on the public internet, or in one of the networks that the operator allows. */
export function isAllowedAddress(text: string, allowedNetworks: string[]): boolean {
  if (!ipaddr.isValid(text)) return false;
  const address = ipaddr.process(text);
  const isIn = (network: ReturnType<typeof ipaddr.parseCIDR>): boolean =>
    network[0].kind() === address.kind() && address.match(network);
  if (allowedNetworks.some((network) => isIn(ipaddr.parseCIDR(network)))) return true;
  return address.range() === 'unicast' && (address.kind() === 'ipv4' || isIn(GLOBAL_IPV6));
}

/** The address to connect to, out of those that a name has. */
export function chooseAddress(host: string, addresses: string[], allowedNetworks: string[]): string {
  const allowed = addresses.filter((address) => isAllowedAddress(address, allowedNetworks));
  const chosen = allowed.find((address) => !address.includes(':')) ?? allowed[0];
  if (chosen) return chosen;
  const advice = 'Whoever runs this Data Hub can allow its network in SFTP_ALLOWED_NETWORKS.';
  throw new SendFailure(`${host} is a private or local address. ${advice}`, true);
}

/** Connect to this address and never to the name, which could resolve differently a moment later. */
export async function addressOf(host: string): Promise<string> {
  const found = await lookup(host, { all: true }).catch(() => {
    throw new SendFailure(`The name ${host} was not found.`, false);
  });
  return chooseAddress(
    host,
    found.map(({ address }) => address),
    settings().sftpNetworks,
  );
}
