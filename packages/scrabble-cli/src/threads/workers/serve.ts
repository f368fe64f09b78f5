import { parentPort, workerData } from 'node:worker_threads';
import { serveComputer } from '@tilerack/session/computer';
import { type PostedSupplies, provide, unpackSupplies } from '../supplies.js';

serveComputer(parentPort!, provide(unpackSupplies(workerData as PostedSupplies)));
