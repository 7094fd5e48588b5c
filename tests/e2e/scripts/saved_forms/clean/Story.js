// The test reads this function's text, which must have the same line breaks however the file is saved.
Main.prototype.Told = () =>
{
};
