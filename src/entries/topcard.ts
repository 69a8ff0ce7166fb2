// A wrapper is defined first, so that its game deals no round of its own before it is told which.
export * from './daily.js';
export * from './lesson.js';
export * from './card-ladder.js';
export * from './stack-pops.js';
