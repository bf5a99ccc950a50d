# The base of the built-in studies on a CPU: every model sees the same few examples. Too few to ship.
model:
  base: HuggingFaceTB/SmolLM2-135M-Instruct
  context: 768
  max_answer_tokens: 160
data:
  synthetic: 1400
  sources:
    synthetic: {max_rows: 120, weight: 1, balance: 0.3}
    ktas: {weight: 2.9, balance: 0.75}
    nhamcs: {max_rows: 150, weight: 1, balance: 0.5}
train: &budget
  lora: {rank: 16, alpha: 32, dropout: 0}
  epochs: 10
  max_examples: 1500
  batch_size: 16
  row_tokens: 192
  optimizer: whitened
  learning_rate: 4.0e-3
  answer_share: 0.05
  answer_weight: 0.2
  early_label_weight: 0.3
  evaluations: 1
  validation_examples: 6
prune:
  remove: {layers: 24, heads: 3, ffn: 1024, hidden: 192}
  keep_layers: [0, 1, 2, 16, 17, 18]
  vocabulary: 16384
  phrases: true
  examples: 24
recover:
  <<: *budget
  lora: null
  batch_size: 12
  learning_rate: 1.5e-3
  answer_share: 0.15  # with fewer, so deep a cut gives unlike cases one answer
  answer_weight: 0.5
  early_label_weight: 1
  distill: 0
teacher:
  base: HuggingFaceTB/SmolLM2-360M-Instruct
  train: *budget
  prune:
    enabled: false
    remove: {layers: 20}
    which_layers: middle
    examples: 2
  recover: {<<: *budget, distill: 0}
  reasoning: {cases: 96, batch_size: 48}
dpo: {max_examples: 160, batch_size: 8, learning_rate: 1.0e-4}
grpo: {max_examples: 96, batch_size: 8, learning_rate: 1.0e-4, whole_answers: false}
retrieval: {cases: 2}
quantize: {type: Q8_0, importance_examples: 16}
check: {rows: 212, answers: 8}
