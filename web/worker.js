// Runs the page's own compiled WebAssembly, which arrives as the first message.
// Go handles the later ones. Any failure becomes the Worker's `error` event.

addEventListener("message", (event) => run(event.data).catch(reportError), { once: true });
addEventListener("messageerror", () => reportError(new Error("The worker could not read a message.")));

/** @param {WebAssembly.Module} program */
async function run(program) {
  const go = new Go();
  await go.run(await WebAssembly.instantiate(program, go.importObject));
  throw new Error("The Go program exited.");
}
