// Runs a command in xterm.js, in a window of Chromium that fills the screen.
// Usage: node terminal.mjs ZOOM FONT_SIZE webgl|dom COMMAND...
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { WebSocketServer } from 'ws';

const [zoom, fontSize, renderer, ...command] = process.argv.slice(2);
const read = (file) => readFileSync(new URL(file, import.meta.url), 'utf8');
const scripts = ['xterm', 'addon-fit', 'addon-image', 'addon-webgl'];
const page = `<!doctype html><meta charset="utf-8"><title>xterm.js</title>
  <style>${read('node_modules/@xterm/xterm/css/xterm.css')}</style>
  <body style="margin: 0; height: 100vh; overflow: hidden; background: black">
  ${scripts.map((name) => `<script>${read(`node_modules/@xterm/${name}/lib/${name}.js`)}</script>`).join('')}
  <script>${read('page.js')}; start(${fontSize}, ${renderer === 'webgl'})</script>`;

// Only the browser that we start knows this, so nobody else on the machine can type into the command.
const path = `/${randomUUID()}`;
const server = createServer((request, response) => response.end(request.url === path ? page : ''));

new WebSocketServer({ server, path }).once('connection', (socket, request) => {
  const size = new URL(request.url, 'ws://127.0.0.1').searchParams;
  const words = command.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(' ');
  const line = `stty cols ${Number(size.get('columns'))} rows ${Number(size.get('rows'))}; exec ${words}`;
  const env = { ...process.env, SHELL: '/bin/sh', TERM: 'xterm-256color', COLORTERM: 'truecolor', TERM_PROGRAM: 'vscode' };
  const pty = spawn('script', ['-qefc', line, '/dev/null'], { env });
  pty.stdout.on('data', (bytes) => socket.send(bytes));
  socket.on('message', (bytes) => pty.stdin.write(bytes));
});

server.listen(0, '127.0.0.1', () => {
  const options = [
    `--app=http://127.0.0.1:${server.address().port}${path}`,
    '--start-maximized',
    `--force-device-scale-factor=${zoom}`,
    '--force-color-profile=srgb',
    '--user-data-dir=chromium',
    '--no-first-run',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--disable-quic',
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    '--use-angle=swiftshader',
    '--enable-unsafe-swiftshader',
    '--disable-gpu-compositing',
    // Hides the bar that warns of these options.
    '--test-type',
    ...(process.getuid() === 0 ? ['--no-sandbox'] : []),
  ];
  spawn('chromium', options, { stdio: 'ignore', env: { ...process.env, TMPDIR: process.cwd() } }).on('exit', () => process.exit());
});
