// The keys of members that only the library uses. A name could be that of a user's parameter or uniform, so every new
// member of a tag is private or has a key here. They are registered, as a tag may come from another copy of the library.

export const HOST = Symbol.for('shader-elements host');
export const TREE = Symbol.for('shader-elements tree');
export const NESTING = Symbol.for('shader-elements nesting');
export const CHECK_NESTING = Symbol.for('shader-elements check nesting');
export const TO_NODE = Symbol.for('shader-elements to node');
export const STATES = Symbol.for('shader-elements states');
export const MOTIONS = Symbol.for('shader-elements motions');
export const APPLY_CONTROLLER = Symbol.for('shader-elements apply controller');
export const HAS_STYLES = Symbol.for('shader-elements has styles');
