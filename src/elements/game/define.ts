export { define } from './base.js';
