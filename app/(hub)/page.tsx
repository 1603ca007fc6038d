export { default } from './upload/page';
