"""Joins Python to the Rust library. `turtle` and `turtle_maze` are built on it, and no student's program needs it."""
