/** Reads a key, seeing nothing that objects inherit, such as `constructor`. */
export function getOwn<Value>(
  record: Readonly<Record<string, Value>>,
  key: string,
): Value | undefined {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}

/** Writes a key, even `__proto__`, where plain assignment would set the prototype. */
export function setOwn<Value>(record: Record<string, Value>, key: string, value: Value): Value {
  if (key === '__proto__') {
    Object.defineProperty(record, key, {
      value,
      writable: true,
      enumerable: true,
      configurable: true,
    });
  } else {
    record[key] = value;
  }
  return value;
}
