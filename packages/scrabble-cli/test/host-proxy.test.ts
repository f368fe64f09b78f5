import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { runHost, until } from './hosting.js';
import { createHome } from './scrabble.js';

const nginx = ['nginx', '/usr/sbin/nginx'].find((name) => spawnSync(name, ['-v']).status === 0);
const manual = readFileSync(new URL('../../../docs/hosting.md', import.meta.url), 'utf8');

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port as number;
}

test.skipIf(!nginx).each(['/', '/scrabble/'])(
  "behind the manual's nginx with TLS at %s, terminals play on through a restart, and no secret is logged",
  async (path) => {
    const home = createHome();
    const port = await freePort();
    const certificate = '-x509 -newkey ed25519 -nodes -keyout key.pem -out cert.pem -subj /CN=test';
    spawnSync(
      'openssl',
      `req ${certificate} -addext subjectAltName=IP:127.0.0.1`.split(' '),
      home.options,
    );
    home.options.env.NODE_EXTRA_CA_CERTS = home.path('cert.pem');
    const inner = await freePort();
    const start = () => runHost(home, `--public-url https://127.0.0.1:${port}${path}`, inner);
    const host = await start();
    const server = /```nginx\n([^`]*)/
      .exec(manual)![1]
      .replace('443', `127.0.0.1:${port}`)
      .replace('7316', String(inner))
      .replace('location /', `location ${path}`)
      .replace(/\S+fullchain.pem/, home.path('cert.pem'))
      .replace(/\S+privkey.pem/, home.path('key.pem'));
    const folders = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
      (kind) => `${kind}_temp_path ${kind};`,
    );
    const http = `access_log access.log; ssl_protocols TLSv1.3; ${folders.join(' ')} ${server}`;
    home.write('nginx.conf', `daemon off; master_process off; pid pid; events {} http { ${http} }`);
    const proxy = spawn(nginx!, ['-p', home.path(''), '-c', 'nginx.conf', '-e', 'error.log']);
    onTestFinished(() => void proxy.kill());
    await until(() => {
      const socket = connect(port, '127.0.0.1');
      return once(socket, 'connect').then(
        () => socket.destroy(),
        () => false,
      );
    });

    const made = await fetch(`http://127.0.0.1:${inner}/api/games`, {
      method: 'POST',
      headers: { authorization: `Bearer ${host.key}` },
      body: JSON.stringify({ players: ['Ann', 'Bo'] }),
    });
    const { seats } = await made.json();
    const [ann, bo] = seats.map(({ link }) => home.start(['join', link]));
    onTestFinished(() => [ann, bo].forEach(({ child }) => child.kill()));
    await ann.next(/Here: Ann and Bo/);
    await host.stop();
    ann.type('pass\npass');
    bo.type('pass\npass');
    await start();
    expect(await Promise.all([ann.ended, bo.ended])).toEqual([0, 0]);
    expect([ann.output.stdout, bo.output.stdout]).toEqual(
      Array(2).fill(expect.stringContaining('Game over.')),
    );
    const log = readFileSync(home.path('access.log'), 'utf8');
    expect(log).toMatch(/live HTTP\/1.1" 101/);
    expect(seats.filter(({ token }) => log.includes(token))).toEqual([]);
  },
);
