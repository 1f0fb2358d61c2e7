// Cy's walls.
