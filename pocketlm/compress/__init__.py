"""Pruning, vocabulary, merging and quantization."""
