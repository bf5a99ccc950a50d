# A paper's review scores from its title and abstract. It takes --data, such as NeurIPS 2022's reviews.
task: paper-score
model:
  base: FacebookAI/roberta-base
  context: 256
  cut_long_text: true
  max_answer_tokens: 64
  features: true
data: {soft_scores: 0.9}
train: {enabled: false}  # the model is cut first, so that all the training goes into the small one
prune:
  remove: {layers: 9, ffn: 1024}
  keep_layers: [0, 1, 2]
  examples: 32
recover:
  lora: null
  distill: 0
  dropout: false
  epochs: 2
  max_examples: 5000
  batch_size: 16
  optimizer: whitened
  learning_rate: 5.0e-4
  keep_best: score
  validation_examples: 300
teacher: {context: 1024}
check: {reference_rows: 300}
gates: {min_score_kept: 0.97}
export: {onnx: [int8]}
