"""Grids of recipes and seeds, scored on one harness."""
