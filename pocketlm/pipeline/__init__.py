"""Recipes, the stage cache and the order of stages."""
