import { refusals } from './en/refusals.js';

/** Any error as a sentence: the catalogue's for its code, or else its own. */
export function explain(error: unknown): string {
  const { code = '', message = String(error) } = Object(error) as {
    code?: string;
    message?: string;
  };
  const sentence: unknown = Reflect.get(refusals, code);
  return typeof sentence === 'string' ? sentence : message;
}
