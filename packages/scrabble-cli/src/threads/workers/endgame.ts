export { runJob as default } from '../../commands/endgame/job.js';
