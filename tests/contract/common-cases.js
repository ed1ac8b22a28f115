// Cases for the parameters that every tag has. Those that are unseen in a still have tests in tests/runtime.
export const commonCases = {
  width: { value: 40 },
  height: { value: 30 },
  trigger: { value: 'body', unseen: 'no value has a motion' },
  pointerTilt: { value: 10, unseen: 'the pointer is elsewhere' },
  glide: { value: '0.2s spring', bad: 'soon', unseen: 'no value changes' },
  audio: { value: '#song', bad: 'media/song.mp3', unseen: 'no value follows the sound' },
  loading: { unseen: 'the tag is on screen' },
  bleed: { value: 6 },
  alt: { value: 'A picture', unseen: 'it is for screen readers' },
  crossOrigin: { unseen: 'it changes requests' },
  playbackRate: { unseen: 'the tag is paused' },
  clock: { value: 'elsewhere', unseen: 'the page has no such clock' },
  timeOffset: { with: { 'current-time': null }, value: 0.37 },
  quality: { unseen: 'a tag at rest is always sharp' },
  fps: { value: 10, unseen: 'the tag is paused' },
  maxPixelRatio: { value: 0.5, unseen: 'a tag at rest is always sharp' },
};
