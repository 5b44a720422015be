/** Undefined if it throws. For input that may fail to parse in any way. */
export function attempt<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
