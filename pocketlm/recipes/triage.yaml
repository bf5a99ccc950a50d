# For a CUDA GPU. It has not been measured on the real weights, so it prunes mildly and also ships the unpruned model.
model:
  base: Qwen/Qwen3-0.6B
data:
  synthetic: 30000
  sources:
    nhamcs: {balance: 0.5, answer_share: 0.1}
train:
  nf4: true
  lora: {rank: 16, alpha: 32, dropout: 0.05}
  epochs: 3
  batch_size: 32
  learning_rate: 2.0e-4
  evaluations: 12
prune:
  remove: {layers: 15%}
  vocabulary: 32768
  examples: 256
recover:
  lora: {rank: 32, alpha: 64, dropout: 0.05}
  epochs: 1
  learning_rate: 2.0e-4
  distill: 0.5
quantize:
  type: Q4_K_M
  importance_examples: 512
  also_unpruned: true
check:
  reference_rows: 2000
