/* exported dice */

const dice = n => Math.floor(Math.random() * n);
