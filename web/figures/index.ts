// Defines every element.
import './approx/index.ts';
import './rates/index.ts';
import './train/index.ts';
import './lesson.ts';
