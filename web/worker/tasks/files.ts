export const filesTasks = {};
