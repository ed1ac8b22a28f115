export default { base: '/base/' };
