/* exported Hidden */

function Hidden() {}
