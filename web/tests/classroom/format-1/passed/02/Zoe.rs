// Passed.
