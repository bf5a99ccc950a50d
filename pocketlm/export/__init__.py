"""GGUF, Ollama and the model card."""
