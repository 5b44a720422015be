// Version 1.6 ships its own types, but crashes Node 20 as it loads.
declare module 'fs-native-extensions' {
  export function tryLock(fd: number): boolean;
}
