export { runJob as default } from '../endgame/job.js';
