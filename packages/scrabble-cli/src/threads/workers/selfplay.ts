import { Tinypool } from 'tinypool';
import { createMatchPlayer, type Match } from '../../commands/selfplay/match.js';

export default createMatchPlayer(Tinypool.workerData as Match);
