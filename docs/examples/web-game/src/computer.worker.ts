import { serveComputer } from '@tilerack/session/computer';
import { loadLexicon, loadSlurs } from '@tilerack/words-en';

serveComputer(self, { words: () => ({ loadLexicon, loadSlurs }) });
