export const trainTasks = {};
