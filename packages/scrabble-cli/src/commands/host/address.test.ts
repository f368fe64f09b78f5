import { expect, test } from 'vitest';
import { chooseAddress } from './address.js';

const at = (address: string) => [{ address, internal: false }];
const lo = [{ address: '127.0.0.1', internal: true }];
const laptop = { lo, docker0: at('172.17.0.1'), tun0: at('192.168.9.2'), wlan0: at('10.0.0.7') };

test('by default a host listens on the home network alone, and says so', () => {
  const { listen, publicUrl, reach } = chooseAddress({}, laptop);
  expect([listen, publicUrl(80)]).toEqual(['10.0.0.7', 'http://10.0.0.7:80/']);
  expect(reach).toContain('your home network');
});

test('a public address is never listened on unasked', () => {
  const { listen, reach } = chooseAddress({}, { lo, eth0: at('203.0.113.5') });
  expect(listen).toBe('127.0.0.1');
  expect(reach).toContain('only this machine');
});

test('links name an address that can be opened', () => {
  expect(chooseAddress({ listen: '0.0.0.0' }, laptop).publicUrl(1)).toBe('http://10.0.0.7:1/');
  expect(chooseAddress({ listen: '::1' }, laptop).publicUrl(1)).toBe('http://[::1]:1/');
  const publicUrl = 'https://example.org/scrabble';
  expect(chooseAddress({ publicUrl }, laptop).publicUrl(1)).toBe(publicUrl);
});

test.each([
  'example.org',
  'ftp://example.org',
  'https://example.org/#a',
  'https://a:b@example.org',
])('links cannot begin with %s', (publicUrl) =>
  expect(() => chooseAddress({ publicUrl }, laptop)).toThrow('--public-url needs'),
);
