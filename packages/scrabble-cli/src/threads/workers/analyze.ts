import { analyzeTurn, type TurnAnalysis } from '@tilerack/engine';
import { Tinypool } from 'tinypool';
import { joinEngine, type SharedEngine } from '../engine-threads.js';
import type { TurnTask } from '../../ui/review/run-analysis.js';

const engine = joinEngine(Tinypool.workerData as SharedEngine);

export default ({ turn, options }: TurnTask): TurnAnalysis => analyzeTurn(engine, turn, options);
