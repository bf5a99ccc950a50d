# For a CUDA GPU: Qwen3-0.6B cut to a laptop's size. Only its size and speed have been measured, on random weights.
model:
  base: Qwen/Qwen3-0.6B
data:
  synthetic: 80000
  sources:
    nhamcs: {balance: 0.5, answer_share: 0.1}
train:
  nf4: true
  lora: {rank: 16, alpha: 32, dropout: 0.05}
  batch_size: 32
  learning_rate: 2.0e-4
prune:
  remove: {layers: 18, heads: 8, ffn: 1792, hidden: 256}
  vocabulary: 16384
  phrases: true
  examples: 256
recover:
  lora: null
  epochs: 3
  batch_size: 64
  optimizer: whitened
  learning_rate: 1.0e-3
  answer_weight: 0.5
  scrambled_share: 0.25
  looping_share: 0.03
  copy_drills: 0.1
  distill: 0.5
  evaluations: 8
quantize:
  type: Q4_0
  importance_examples: 512
  aware: {enabled: true}
check:
  reference_rows: 2000
