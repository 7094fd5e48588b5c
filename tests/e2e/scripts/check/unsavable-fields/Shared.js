/* exported total */

// eslint-disable-next-line no-var -- Another script changes it as a property of the global object.
var total = 0;
