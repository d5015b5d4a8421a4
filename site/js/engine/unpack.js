/**
 * Inflates a file of the one-file edition, which is gzip in base64.
 * @param {string} packed
 * @param {string} [type]
 */
export function unpack(packed, type) {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  // Not through a Blob, which WebKit cannot read in a worker that has no origin.
  return inflate(new Response(bytes), type);
}

/**
 * @param {Response} gzipped
 * @param {string} [type]
 */
export function inflate(gzipped, type = "application/octet-stream") {
  const stream = gzipped.body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, { headers: { "Content-Type": type } });
}
