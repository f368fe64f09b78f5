import type { LucideIcon } from 'lucide-preact';
import CircleHelp from 'lucide-preact/circle-question-mark';
import Library from 'lucide-preact/library';
import Settings from 'lucide-preact/settings';
import { home } from '../text/en/home.js';

/** A way to a screen. */
export interface Link {
  readonly href: string;
  readonly icon: LucideIcon;
  readonly label: string;
}

/** The links on the home screen, below the ways to start a game. */
export const homeLinks = (): Link[] => [
  { href: '#/games', icon: Library, label: home.games },
  { href: '#/settings', icon: Settings, label: home.settings },
  { href: '#/help', icon: CircleHelp, label: home.about },
];

/** The links that a stored game offers: in the list of games, in its menu, and at its end. */
export const gameLinks: (id: string, isOver: boolean) => Link[] = () => [];
