import 'shader-elements';

export { default } from 'vitepress/theme';
