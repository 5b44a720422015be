/** For processes that live for seconds: optimising most of PostgreSQL's WebAssembly costs them more than it saves. */
export const NODE_FLAGS = ['--wasm-tiering-budget=1000000000', '--min-semi-space-size=16'];
