# For a machine with no GPU: a brief LoRA, a deep cut, and most of the time spent recovering the small model.
model:
  base: HuggingFaceTB/SmolLM2-135M-Instruct
data:
  synthetic: 30000
  sources:
    ktas: {weight: 6, soft_labels: 0.4, recombine: 4000, answer_share: 0.15, balance: 0.3}
    nhamcs: {weight: 0.6, soft_labels: 0.7, balance: 0.6, answer_share: 0.03}
train:
  lora: {rank: 16, alpha: 32, dropout: 0}
  max_examples: 800
  batch_size: 8
  learning_rate: 1.0e-3
  answer_share: 0.35
  evaluations: 2
  validation_examples: 32
prune:
  remove: {layers: 22, ffn: 512}
  vocabulary: 10240
  phrases: true
  examples: 16
recover:
  lora: null
  epochs: 1
  max_examples: 80000
  learning_rate: 1.0e-3
  answer_share: 0.2
  distill: 0.3
  distill_examples: 512
quantize:
  type: Q4_0
  aware: {enabled: true, max_examples: 2400, learning_rate: 1.0e-4, answer_share: 0.3, evaluations: 2}
