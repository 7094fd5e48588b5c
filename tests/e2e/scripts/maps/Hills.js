/* exported HEIGHT */

const HEIGHT = 184;
