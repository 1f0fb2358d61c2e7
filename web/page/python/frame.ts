// The frame that holds a Python worker. A worker has the origin and the security policy of whoever starts it.
//
// Python can call JavaScript, so only the browser can confine it. The frame's origin is opaque: it equals no other,
// so it has no storage and cannot see the page. Its policy allows no connection of any kind.

/** The classroom's policy allows this one inline script, by its hash. */
export const FRAME_SCRIPT =
  "onmessage = ({ data, ports }) => { onmessage = null; " +
  "new Worker(URL.createObjectURL(new Blob([data], { type: 'text/javascript' }))).postMessage(null, ports); };";

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:";

export interface ConfinedWorker {
  port: MessagePort;
  end: () => void;
}

export function startConfinedWorker(script: Uint8Array): ConfinedWorker {
  const frame = document.createElement("iframe");
  const { port1, port2 } = new MessageChannel();
  frame.hidden = true;
  frame.sandbox.add("allow-scripts");
  frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${FRAME_SCRIPT}</script>`;
  frame.onload = (): void => frame.contentWindow?.postMessage(script, "*", [port2]);
  document.body.append(frame);
  const end = (): void => {
    port1.close();
    frame.remove();
  };
  return { port: port1, end };
}
