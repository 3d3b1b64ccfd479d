// Every task, under the name by which a figure asks for it.
import type { Task } from '../task.ts';
import { approxTasks } from './approx.ts';
import { filesTasks } from './files.ts';
import { lessonTasks } from './lesson.ts';
import { ratesTasks } from './rates.ts';
import { trainTasks } from './train.ts';

export const tasks = {
  ...approxTasks,
  ...ratesTasks,
  ...trainTasks,
  ...lessonTasks,
  ...filesTasks,
} satisfies Record<string, Task>;

type Tasks = typeof tasks;
type Yielded<Steps> = Steps extends Generator<infer Yield, unknown, void> ? Yield : never;
type Partials<Yield> = Yield extends { partial: infer Partial } ? Partial : never;
type Returned<Steps> = Steps extends Generator<unknown, infer Result, void> ? Result : Steps;

export type TaskName = keyof Tasks;
export type RequestOf<Name extends TaskName> = Parameters<Tasks[Name]>[1];
export type ResultOf<Name extends TaskName> = Returned<ReturnType<Tasks[Name]>>;
export type PartialOf<Name extends TaskName> = Partials<Yielded<ReturnType<Tasks[Name]>>>;
