// Runs a worker's task from the TypeScript source, where `require` cannot load it. The build does not use this.
import { register } from 'tsx/esm/api';

register();

/** @param {{ filename: string, name: string, input: unknown }} task */
export default async ({ filename, name, input }) => (await import(filename))[name](input);
