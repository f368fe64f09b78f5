// Where a host listens, what its links begin with, and who can reach it.
import { isIPv6 } from 'node:net';
import { UserError } from '../../files/errors.js';

/** As `os.networkInterfaces()` gives them. */
type Interfaces = Partial<Record<string, readonly { address: string; internal: boolean }[]>>;

export interface HostAddress {
  readonly listen: string;
  readonly publicUrl: (port: number) => string;
  /** A sentence on who can reach it. */
  readonly reach: string;
}

const LOOPBACK = '127.0.0.1';
/** The private ranges, in the order in which home routers use them. */
const PRIVATE = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./];
/** Containers, virtual machines and tunnels have private addresses that no phone in the house can reach. */
const VIRTUAL =
  /^(docker|br-|veth|virbr|vmnet|vbox|vmware|virtualbox|podman|cni|lxc|lxd|u?tun|tap|wg|zt|bridge)/i;

function homeAddress(interfaces: Interfaces): string | undefined {
  const addresses = Object.entries(interfaces)
    .filter(([name]) => !VIRTUAL.test(name))
    .flatMap(([, each = []]) => each.filter(({ internal }) => !internal))
    .map(({ address }) => address);
  return PRIVATE.flatMap((range) => addresses.filter((address) => range.test(address)))[0];
}

function checkedUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.href === url.origin + url.pathname)
    return url.href;
  throw new UserError(`--public-url needs an address such as https://example.org/, not "${text}".`);
}

function describeReach(listen: string, home: string | undefined): string {
  if (listen === home)
    return 'Hosting on your home network: anyone on it can open a link that you give them.';
  if (/^(127\.|::1$|localhost$)/.test(listen)) return 'Hosting on this machine only.';
  return `Hosting on ${listen}, for anyone who can reach that address.`;
}

/** By default only the home network's address is listened on, and never a public one. */
export function chooseAddress(
  options: { readonly listen?: string; readonly publicUrl?: string },
  interfaces: Interfaces,
): HostAddress {
  // Node would take an empty address for all of them.
  if (options.listen?.trim() === '') throw new UserError('--listen needs an address.');
  const home = homeAddress(interfaces);
  const listen = options.listen ?? home ?? LOOPBACK;
  const given = options.publicUrl === undefined ? undefined : checkedUrl(options.publicUrl);
  const name = ['0.0.0.0', '::'].includes(listen) ? (home ?? LOOPBACK) : listen;
  const isLost = options.listen === undefined && home === undefined;
  return {
    listen,
    publicUrl: (port) => given ?? `http://${isIPv6(name) ? `[${name}]` : name}:${port}/`,
    reach: isLost
      ? 'No home network was found, so only this machine can join. Name an address with --listen.'
      : describeReach(listen, home) + (given ? ` Links go through ${given}` : ''),
  };
}
