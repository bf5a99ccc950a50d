# For a machine with no GPU: a brief LoRA, a deep cut, and most of the time spent recovering the small model.
model:
  base: HuggingFaceTB/SmolLM2-135M-Instruct
data:
  synthetic: 80000
  sources:
    synthetic: {balance: 0.3}
    ktas: {weight: 5, starts_at: 0.4, soft_labels: 0.7, recombine: 12000, answer_share: 0.15, balance: 0.3}
    nhamcs: {weight: 0.5, soft_labels: 0.7, balance: 0.6, answer_share: 0.03}
train:
  lora: {rank: 16, alpha: 32, dropout: 0}
  max_examples: 128
  batch_size: 4
  row_tokens: 128
  learning_rate: 1.0e-3
  answer_share: 0.5
  evaluations: 1
  validation_examples: 16
prune:
  remove: {layers: 24, heads: 3, ffn: 1024, hidden: 192}
  keep_layers: [0, 1, 2, 16, 17, 18]  # these read words, and hold this model's heads for copying
  vocabulary: 16384
  phrases: true
  examples: 48
recover:
  lora: null
  epochs: 2
  max_examples: 122000
  batch_size: 64
  row_tokens: 128
  optimizer: whitened
  learning_rate: 4.0e-3
  compile: true
  answer_share: 0.36
  answer_weight: 0.5
  gist_share: 0.55
  scrambled_share: 0.25
  early_label_weight: 1
  copy_drills: 0.1
  distill: 0.3
  distill_examples: 256
  evaluations: 8
  polish:
    max_examples: 7680
    batch_size: 64
    row_tokens: 128
    optimizer: whitened
    learning_rate: 6.0e-4
    compile: true
    answer_share: 0.9
    answer_weight: 1
    scrambled_share: 0.3
    looping_share: 0.15
    evaluations: 1
quantize:
  type: Q4_0
  importance_examples: 512
  aware: {enabled: true, max_examples: 512, row_tokens: 128, evaluations: 1, validation_examples: 128}
calibrate: {abstain_offset: 2, space_penalty: 3}
check:
  reference_rows: 100
