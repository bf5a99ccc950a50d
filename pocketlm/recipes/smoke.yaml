# Every stage, tiny. It proves the pipeline and nothing about triage, so the quality gates are off.
model:
  base: HuggingFaceTB/SmolLM2-135M-Instruct
  max_answer_tokens: 128
data:
  synthetic: 1000
train: {max_examples: 16, batch_size: 8, evaluations: 1, validation_examples: 8}
prune:
  remove: {layers: 90%, heads: 33%, ffn: 83%, hidden: 66%}
  keep_layers: [0, 1, 2]
  vocabulary: 2048
  phrases: true
  examples: 8
recover:
  lora: null
  epochs: 3
  max_examples: 2400
  batch_size: 16
  optimizer: whitened
  learning_rate: 4.0e-3
  scrambled_share: 0.1
  early_label_weight: 1
  copy_drills: 0.05
  answer_weight: 0.5
  distill_examples: 16
  evaluations: 2
  validation_examples: 16
  polish: {max_examples: 32, batch_size: 16, learning_rate: 1.0e-4, evaluations: 1, validation_examples: 16}
quantize:
  aware: {enabled: true, max_examples: 32, batch_size: 16, evaluations: 1, validation_examples: 16}
  importance_examples: 8
calibrate: {abstain_offset: 0.5, space_penalty: 1}
check: {rows: 100, reference_rows: 12, answers: 12}
gates:
  max_one_level: null
  min_probability_spread: null
  max_same_answer: null
  max_looping: null
  min_well_formed: null
  min_grounded: null
  max_non_cases_lowest: null
  min_score_kept: null
  max_false_alarms: null
