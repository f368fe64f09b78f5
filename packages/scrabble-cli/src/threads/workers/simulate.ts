import { runSimulationBatch, type SimulationBatch } from '@tilerack/engine';
import { Tinypool } from 'tinypool';
import { joinEngine, type SharedEngine } from '../engine-threads.js';

const engine = joinEngine(Tinypool.workerData as SharedEngine);

export default (batch: SimulationBatch): Float64Array => runSimulationBatch(engine, batch);
