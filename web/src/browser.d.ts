// Every current browser has this, but TypeScript 4.8 does not know it.
declare class DecompressionStream extends TransformStream<Uint8Array, Uint8Array> {
  constructor(format: "deflate");
}
