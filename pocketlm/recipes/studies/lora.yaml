# One LoRA setting at a time, against the base recipe's. Further values go into each list.
recipe: study-cpu
set: {prune.enabled: false}
methods:
  sft: {}
  rank:
    against: sft
    set: {train.lora.alpha: 8}  # so that alpha / rank stays as it is
    grid: {train.lora.rank: [4]}
  alpha:
    against: sft
    grid: {train.lora.alpha: [64]}
  dropout:
    against: sft
    grid: {train.lora.dropout: [0.1]}
  targets:
    against: sft
    grid: {train.lora.targets: [[q_proj, v_proj]]}
  learning-rate:
    against: sft
    grid: {train.learning_rate: [1.0e-3]}
