"""Scores, baselines, gates and reports."""
