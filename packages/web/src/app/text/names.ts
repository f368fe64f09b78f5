import { common } from './en/common.js';

/** A player's name as shown. Saves name a bot as the command does: `bot:casual`, `bot:casual-2`. */
export function displayName(name: string): string {
  const [, level, copy] = /^bot:([a-z]+)(?:-(\d))?$/.exec(name) ?? [];
  if (!level || !Object.hasOwn(common.levels, level)) return name;
  return common.botName(common.levels[level]!) + (copy ? ` ${copy}` : '');
}
