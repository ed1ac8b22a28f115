// webgl-fluid-enhanced at its cheapest good look: no bloom, no rays, and a dye of 512.
import Fluid from 'webgl-fluid-enhanced';

export default ([{ element }]) => {
  // It restyles its container, so that must not be the box.
  const container = element.appendChild(document.createElement('div'));
  container.style.cssText = 'width: 100%; height: 100%';
  const fluid = new Fluid(container);
  fluid.setConfig({ bloom: false, sunrays: false, dyeResolution: 512, hover: true });
  fluid.start();
};
