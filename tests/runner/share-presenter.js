// Runs before each page's scripts under PRESENTER=share. The library copies its pictures when the renderer's name says
// that it is software. With the name withheld, it shares one bitmap, as it does in Chrome on a graphics card.
{
  const { getExtension } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.getExtension = function (name) {
    return name === 'WEBGL_debug_renderer_info' ? null : getExtension.call(this, name);
  };
}
