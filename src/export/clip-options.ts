export interface ClipOptions {
  /** `gif` unless given. */
  format?: 'gif' | 'apng' | 'mp4' | 'webm';
  /** In pixels. With one side given the other keeps the picture's shape; with neither it is its size on screen. */
  width?: number;
  height?: number;
  /** Frames a second: 25 for a GIF and otherwise 30 unless given. */
  fps?: number;
  /** The clip's length in seconds: one pass of the tag's clock, or else 4, unless given. */
  duration?: number;
  /** Makes the clip loop with no seam. It then lasts the tag's `period`, unless it has none or `duration` is given. */
  loop?: boolean;
  /** The tag's time in the first frame: 0 unless given. */
  start?: number;
  /** A CSS colour behind the picture. A video of a picture with transparent parts needs one. */
  background?: string;
  /** Adds the HTML that lies on top of a tag's picture, and between the tags of a group. */
  content?: boolean;
  /** Bits a second, for a video. It follows from the size and the codec unless given. */
  bitrate?: number;
  /** `false` leaves out the sound, which a video otherwise takes from the file that its tags listen to. */
  audio?: boolean;
  /** Cancels the export, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Called after each frame with the fraction that is done. */
  onProgress?(fraction: number): void;
}
