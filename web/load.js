import createCore from "lateral-core";

/**
 * Compiles the WebAssembly that is embedded in the page, where it is gzipped and encoded in base 64.
 * @param {string} packed
 */
export async function compile(packed) {
  const binary = atob(packed);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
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
