export default { basePath: '/base', output: 'export', trailingSlash: true };
