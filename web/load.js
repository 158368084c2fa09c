import createCore from "lateral-core";

/**
 * Compiles the WebAssembly that the page holds, gzipped and in base 64.
 * @param {string} packed
 */
export async function compile(packed) {
  const letters = atob(packed);
  const bytes = new Uint8Array(letters.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = letters.charCodeAt(i);
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}

/**
 * @param {WebAssembly.Module} module
 * @returns {Promise<import("lateral-core").Core>}
 */
export function instantiate(module) {
  return new Promise((resolve, reject) => {
    createCore({
      instantiateWasm: (imports, done) => void WebAssembly.instantiate(module, imports).then(done, reject),
    }).then(resolve, reject);
  });
}
