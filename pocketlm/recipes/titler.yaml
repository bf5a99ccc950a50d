# A title of at most eight words. It takes --data, such as SciTLDR or MeQSum.
task: titler
model:
  base: google/flan-t5-small
  context: 192
  cut_long_text: true
  max_answer_tokens: 40
train: {enabled: false}  # the model is cut first, so that all the training goes into the small one
prune:
  remove: {decoder_layers: 3}
  examples: 32
recover:
  lora: null
  distill: 0
  dropout: false
  epochs: 2
  max_examples: 5000
  batch_size: 16
  learning_rate: 6.0e-4
  label_smoothing: 0.1
  keep_best: score
  validation_examples: 64
teacher: {context: 1024}
search: {beams: 3, no_repeat: 3}
gates: {min_score_kept: 0.97, min_well_formed: 0.99}
export: {onnx: [int8]}
