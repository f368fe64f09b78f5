import { ENGLISH_LABELS } from '@tilerack/board-view';
import { ENGLISH } from '@tilerack/session';
import { catalogue } from '../catalogue.js';

/** The sentences of a table. */
export const phrasebook = catalogue('phrasebook', ENGLISH);

/** What the board shows and says. */
export const boardLabels = catalogue('boardLabels', ENGLISH_LABELS);
