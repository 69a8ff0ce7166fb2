export type { Turn } from './intent.js';
