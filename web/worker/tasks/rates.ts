export const ratesTasks = {};
