# For a CUDA GPU: tune a medical teacher, have it write the reasoning, distil it into every weight of the student,
# and finish with LoRA. It has not been run on the real weights.
model:
  base: Qwen/Qwen3-0.6B
data:
  synthetic: 30000
  sources:
    nhamcs: {balance: 0.5, answer_share: 0.1}
teacher:
  base: aaditya/OpenBioLLM-Llama3-8B
  train: {nf4: true, max_examples: 20000, tokens_per_pass: 512}
  prune:
    enabled: false  # true leaves about 3B weights
    remove: {layers: 50%, ffn: 45%}
  recover: {max_examples: 20000, tokens_per_pass: 512, distill: 0}
  reasoning: {cases: 20000, batch_size: 64}
train:
  lora: null
  epochs: 2
  tokens_per_pass: 2048
  learning_rate: 3.0e-5
  from_teacher: {classes: 0.5, temperature: 2, critical_weight: 1.5, reasoning: true}
finetune:
  enabled: true
  max_examples: 10000
  learning_rate: 1.0e-4
  answer_share: 0.1  # mostly labels, so that the teacher's wording stays
quantize:
  type: Q4_K_M
  importance_examples: 512
check:
  reference_rows: 2000
