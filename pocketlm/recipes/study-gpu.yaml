# The base of the built-in studies at full size. It has not been run on the real weights.
model:
  base: Qwen/Qwen3-0.6B
data:
  synthetic: 30000
  sources:
    nhamcs: {balance: 0.5}
train: &budget
  lora: {rank: 16, alpha: 32, dropout: 0.05}
  epochs: 3
  max_examples: 60000
  learning_rate: 2.0e-4
prune:
  remove: {layers: 18, heads: 8, ffn: 1792, hidden: 256}
  vocabulary: 16384
  phrases: true
  examples: 256
recover:
  <<: *budget
  lora: null
  optimizer: whitened
  learning_rate: 1.0e-3
  distill: 0
teacher:
  base: aaditya/OpenBioLLM-Llama3-8B
  train: {<<: *budget, nf4: true, tokens_per_pass: 512}
  prune:
    enabled: false
    remove: {layers: 50%, ffn: 45%}
  recover: {<<: *budget, distill: 0, tokens_per_pass: 512}
  reasoning: {batch_size: 64}
quantize: {type: Q8_0, importance_examples: 512}
check: {rows: 2000, answers: 50}  # a GGUF is scored on the CPU
