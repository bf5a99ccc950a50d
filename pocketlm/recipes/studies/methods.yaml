# Which way of tuning or compressing buys the most? `--recipe study-gpu` asks it at full size.
recipe: study-cpu
set: {prune.enabled: false}
methods:
  zero-shot: {kind: untuned}
  teacher: {kind: teacher, against: sft}
  logreg: {kind: logreg, against: sft}
  encoder: {kind: encoder, against: sft, each_source: true}
  sft: {}
  qlora:
    against: sft
    set: {train.nf4: true}
  kd-logit:
    against: sft
    set: {train.from_teacher: &logits {classes: 0.5, tokens: 0.5}}
  kd-feature:
    against: sft
    set: {train.from_teacher: {hidden: 1}}
  kd-cot:
    against: sft
    set: {train.from_teacher: {reasoning: true}}
  dpo:
    against: sft
    set: {dpo.enabled: true}
  grpo:
    against: sft
    set: {grpo.enabled: true}
  float:
    against: sft
    set: {quantize.type: F16}
  4-bit:
    against: float
    set: {quantize.type: Q4_0}

  # The student is cut before any tuning, so that recovery is its whole budget.
  pruned-sft:
    against: sft
    seeds: &three [0, 1, 2]
    set: &pruned {train.enabled: false, prune.enabled: true}
  pruned-kd:
    against: pruned-sft
    seeds: *three
    set: {<<: *pruned, recover.from_teacher: *logits}
  pruned-teacher-kd:
    against: pruned-kd
    set: {<<: *pruned, recover.from_teacher: *logits, teacher.prune.enabled: true}
  class-weights:
    against: pruned-sft
    set: {<<: *pruned, recover.class_weights: {EMERGENCY: 2}}
  upsampling:
    against: pruned-sft
    set: {<<: *pruned, recover.upsample: {EMERGENCY: 2}}
  rag:
    against: pruned-sft
    set: {<<: *pruned, retrieval.enabled: true}
