export * from './card-ladder.js';
export * from './stack-pops.js';
