export { bind } from './bind';
export { compare } from './comparison';
export { layOut } from './lay-out';
export { makeReady } from './make-ready';
export { drawLeaf } from './pictures';
