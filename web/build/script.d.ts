/** The text of dist/uat-lab.js. */
declare const script: string;
export default script;
