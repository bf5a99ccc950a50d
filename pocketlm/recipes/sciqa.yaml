# Answers a question with sentences of its abstract. It takes --data, such as PubMedQA's ori_pqal.json.
task: sciqa
model:
  base: google/flan-t5-small
  context: 768
  max_answer_tokens: 160
train:
  lora: null
  dropout: false
  epochs: 1
  batch_size: 8
  learning_rate: 5.0e-4  # at 1e-4 it keeps its own taste in sentences, which is worse than the shortlist's
  keep_best: score
  patience: 1
  evaluations: 2
  validation_examples: 100
search: {beams: 3, no_repeat: 12, length_penalty: 1}
check: {reference_rows: 100}
gates: {min_score_kept: 0.97}
export: {onnx: [int8]}
