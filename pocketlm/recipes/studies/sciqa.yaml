# How much of sciqa's score is the luck of one training run?
recipe: sciqa
methods:
  sciqa: {seeds: [0, 1, 2]}
