// Sets xterm.js up as VS Code does with terminal.integrated.enableImages, and joins it to terminal.mjs.
async function start(fontSize, webgl) {
  while (innerWidth < screen.width - 2) {
    await new Promise(requestAnimationFrame);
  }
  const terminal = new Terminal({ fontSize, fontFamily: 'DejaVu Sans Mono', allowProposedApi: true });
  const fit = new FitAddon.FitAddon();
  terminal.loadAddon(fit);
  terminal.open(document.body);
  if (webgl) {
    terminal.loadAddon(new WebglAddon.WebglAddon());
  }
  terminal.loadAddon(new ImageAddon.ImageAddon());
  fit.fit();
  terminal.focus();

  const socket = new WebSocket(`ws://${location.host}${location.pathname}?columns=${terminal.cols}&rows=${terminal.rows}`);
  socket.binaryType = 'arraybuffer';
  socket.onmessage = (message) => terminal.write(new Uint8Array(message.data));
  terminal.onData((text) => socket.send(text));
}
