// Links like these are out in the world. Never change one: v2-links.png holds what their release showed for each, in order.
// They have no words, whose pictures would depend on the device's fonts.

const HELD = 'width=96&height=96&paused=&current-time=1.5';

export const V2_LINKS = [
  `#v2?backdrop=dark&${HELD};mesh-gradient?preset=tide;half-tone?strength=hover%280.6%2C+1%29`,
  `#v2?backdrop=light&src=media%2Fpicture.png&${HELD};color-grade;pixel-art?columns=24`,
  `#v2?backdrop=dark&src=media%2Fpicture.png&${HELD};glass-pane`,
  `#v2?backdrop=dark&path=M0+0H9V9H0Z&${HELD};emissive-waves`,
  `#v2?backdrop=dark&shape=torus&yaw=30&${HELD};rim-light?intensity=loop%281%2C+3+%2F+2s%29`,
];
