import assert from 'node:assert/strict';
import { test } from 'node:test';
import { namesIn } from '../../../src/app/teach/names.ts';

test('headings and numbering are no part of a name', () => {
  for (const list of [
    '\ufeffStudent A\r\n\r\nO’Test 2\r\n',
    'Name\nStudent A\nO’Test 2',
    'Class 7B:\n- Student A\n• O’Test 2',
    'Year 7\n1. Student A\n2) O’Test 2',
    '#\tFirst name\tLast name\n1\tStudent\tA\n2\tO’Test\t2',
    '"No.","Student’s name"\n"11","Student A"\n"12","O’Test 2"',
    'Class 7B;\n;\nNr.;Vorname;Nachname\n7;Student;A\n9;O’Test;2',
    'Name, Checked, No\nStudent A, yes, 1.0\nO’Test 2, no, 2.0',
    'Name\n1\tStudent A\n2\tO’Test 2',
    '氏名\n１．Student A\n２、O’Test 2',
    '| Name |\n|---|\n| Student A |\n| O’Test 2 |',
  ])
    assert.deepEqual(namesIn(list), ['Student A', 'O’Test 2'], list);
});

test('a name keeps its own numbers and commas', () => {
  const names = ['Student 1', '1042', '7B Test', 'Test, Student', 'First Student', 'Student Y'];
  assert.deepEqual(namesIn(names.join('\n')), names);
  assert.deepEqual(namesIn('"Test, Student"'), ['Test, Student']);
});
