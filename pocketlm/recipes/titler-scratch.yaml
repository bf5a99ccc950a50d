# The titler from random weights. That takes a hundred thousand rows or more, whose titles a teacher can write.
task: titler
model:
  scratch: {layers: 3, width: 256, vocabulary: 8000}
  context: 192
  cut_long_text: true
  max_answer_tokens: 40
train:
  lora: null
  epochs: 30
  max_examples: 300000
  batch_size: 32
  optimizer: whitened
  learning_rate: 4.0e-3
  label_smoothing: 0.1
  keep_best: score
  patience: 3
  evaluations: 10
  validation_examples: 128
teacher: {context: 1024}
search: {beams: 3, no_repeat: 3}
gates: {min_score_kept: 0.97, min_well_formed: 0.99}
export: {onnx: [int8]}
