import { Tinypool } from 'tinypool';
import { createThinker, type ThinkerSetup } from '../thinker.js';

export default createThinker(Tinypool.workerData as ThinkerSetup);
