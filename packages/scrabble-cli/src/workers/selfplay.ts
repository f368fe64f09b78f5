import { Tinypool } from 'tinypool';
import { createMatchPlayer, type Match } from '../selfplay/match.js';

export default createMatchPlayer(Tinypool.workerData as Match);
