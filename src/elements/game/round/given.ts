export type { GivenSettings } from './settings.js';
