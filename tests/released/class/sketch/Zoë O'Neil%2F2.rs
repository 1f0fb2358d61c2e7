// A sketch.
