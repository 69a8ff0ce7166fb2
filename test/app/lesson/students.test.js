import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { readLink } from '../../../src/app/lesson/plan.ts';
import { Students } from '../../../src/app/lesson/students.ts';
import { Device } from '../../support/tabs.js';

const released = JSON.parse(readFileSync(new URL('fixtures/lesson-without-id.json', import.meta.url), 'utf8'));
const { plan } = readLink(new URL(released.link, 'https://example.com/'));
const tabOn = (device) => new Students(device.newStore(), plan);

test('two tabs keep each other’s students, and give one name one id', () => {
  const device = new Device();
  const tabs = [tabOn(device), tabOn(device)];
  const entered = ['Student 7', 'Student 8'].map((name, index) => tabs[index].named(name));
  entered.forEach((student, index) => tabs[index].enter(student, false));
  assert.notEqual(entered[0].id, entered[1].id);
  assert.deepEqual(
    ['student 7', 'student 8'].map((name) => tabOn(device).named(name).id),
    entered.map(({ id }) => id),
  );
});

test('work with no name is offered again if its copy could not be saved', () => {
  const device = new Device(released.storage);
  const take = (tab) => tab.enter(tab.named('Student 7'), true);
  device.refuses = (key) => key.startsWith('topcard:work:');
  take(tabOn(device));
  assert.deepEqual(tabOn(device).offered, { solved: 1, total: 2 });
  device.refuses = () => false;
  take(tabOn(device));
  assert.deepEqual([tabOn(device).offered, tabOn(device).returning.length], [undefined, 1]);
});

test('the stored list of students, version 1, opens with each student’s work', () => {
  const stored = JSON.parse(readFileSync(new URL('fixtures/students-v1.json', import.meta.url), 'utf8'));
  const students = tabOn(new Device(stored));
  assert.deepEqual([students.returning.map(({ name }) => name), students.offered], [['Student 7'], undefined]);
  assert.ok(stored[`topcard:students:${plan.id}`].includes(students.named('Student 8').id));
});
