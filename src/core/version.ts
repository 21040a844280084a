/** A test holds this to package.json. */
export const VERSION = "1.0.0";
