import { Tinypool } from 'tinypool';
import { createThinker, type ThinkerSetup } from '../computer/thinker.js';

export default createThinker(Tinypool.workerData as ThinkerSetup);
