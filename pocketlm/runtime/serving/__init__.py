"""What puts a predictor behind HTTP."""
