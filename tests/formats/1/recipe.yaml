# On a Llama of random weights, whose vocabulary was learnt from generated cases.
model: {base: random-llama, context: 512, max_answer_tokens: 48}
data: {synthetic: 1000}
train:
  lora: {rank: 2, targets: [q_proj, v_proj]}
  max_examples: 16
  evaluations: 1
prune:
  remove: {layers: 1}
  examples: 8
recover: {lora: null, max_examples: 16, evaluations: 1, distill: 0}
quantize: {importance_examples: 8}
check: {rows: 20, reference_rows: 20, answers: 2}
gates:
  max_one_level: null
  min_probability_spread: null
  max_same_answer: null
  max_looping: null
  min_well_formed: null
  min_grounded: null
  min_same_level: null
  max_non_cases_lowest: null
  min_score_kept: null
  max_false_alarms: null
export: {ollama: false, onnx: [int4]}
