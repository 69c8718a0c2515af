import ipaddr from 'ipaddr.js';

const PRIVATE_NAME = /(?:^[^.]*|\.(?:localhost|local|internal))\.?$/;
const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');

/** Whether an IP address is on the public internet. A name can only be judged by its looks. */
export function isPublicHost(host: string): boolean {
  const bare = host.toLowerCase().replace(/^\[|\]$/g, '');
  if (!ipaddr.isValid(bare)) return !PRIVATE_NAME.test(bare);
  const address = ipaddr.process(bare);
  // On a network with only IPv6, NAT64 carries each IPv4 address in the last four bytes.
  if (address.range() === 'rfc6052') return isPublicHost(address.toByteArray().slice(12).join('.'));
  return address.range() === 'unicast' && (address.kind() === 'ipv4' || address.match(GLOBAL_IPV6));
}
