"""Backends, decoding and the predictor."""
