"""GGUF, ONNX, Ollama and the model card."""
