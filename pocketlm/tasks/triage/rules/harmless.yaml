# Harmless uses of alarming words. The words that one of these matches cannot be part of a red flag;
# the rest of the sentence still can. The notation is described in red_flags.yaml.

# Consciousness
- "!(by|at|near|on|over|beside|in|behind|under|outside|from) $device (unresponsive|not responding|not responsive|lifeless|
  wont respond|wont wake)"
- "!(by|at|near|on|over|beside|in|behind|under|outside|from) $device (and|keeps|$going|frozen and|dull and)
  (unresponsive|lifeless)"
- (unresponsive|responding|responsive|respond) (well|$treatment|emails|email|texts|messages|usual|topical)
- (rash|eczema|acne|infection|cough|psoriasis|pain|symptoms) (unresponsive|not responding)
- unconscious (bias|habit|mind)
- lifeless hair
- (wake|waking|wake up|waking up|woken up) (at night|in the night|during the night|overnight|early|on time|in time|
  for school|for work|in the mornings|refreshed|rested|feeling|with|without|alarm|as often)
- (pain|cough|it|headache|headaches|itch) not (wake|waking|woken)
- (food|sugar) (coma|in a coma)
- (collapsed|collapsing) (arch|arches|vein|veins|laughing|on the sofa|on the couch|into bed)
- faint (line|rash|smell|mark|marks|pink|red|ringing|itch)
- cpr (class|course|training|certificate|certification)
- (confused|confusion|muddled) (about|over|by|regarding|as to which|whether|how|which one|with dose)

# Breathing
- (breathe|breathing) (through|out of|via|from|in through) .. (nose|nostril|nostrils)
- (breathe|breathing) (well|properly|easily) (through|out of) .. (nose|nostril|nostrils)
- (no|not) breathing (difficulty|difficulties|problem|problems|trouble|issue|issues|concerns|symptoms|changes|fast|faster|
  hard|harder|heavily|quickly|differently|fine|normal|exercises)
- (stop+ breathing|gasping) (in sleep|during sleep|while asleep|while sleeping|when asleep|when i sleep|at night)
- (choke+|choking) (up|back tears|with emotion|hazard|hazards)
- (gasping|dying|die) (for|for a) (coffee|tea|cup|cuppa|drink|cigarette|pint|holiday)
- (blue|purple|gray) (inhaler|pills|lipstick|dye|paint|ink|hair|hairs|veins|vein|eyes)
- drowning in (work|debt|paperwork|emails|bills|homework|tissues)

# Stroke, heart and seizures
- (heat|sun|breast|back|swimming|swim|golf|tennis|brush|butterfly|key|pen|crawl|2|4) stroke
- stroke (luck|genius|midnight|cat|dog|clinic|nurse|rehab|rehabilitation|prevention|risk|survivor|recovery|review|
  follow up|association|awareness|medication|pills|technique)
- (nearly|almost) (had|gave) (heart attack|stroke|fit)
- (gave|give|giving) heart attack
- (heart attack|mi) (risk|prevention|survivor|rehab|recovery|review|follow up|medication|pills)
- (seizure|angina) (medication|medications|medicine|medicines|meds|pills|drug|drugs|free|clinic|diary|review|prescription|
  control|controlled|well controlled|under control|disorder|history|nurse|plan|stable)
- <0-999> mi
- (anti|stable) (seizure|angina)
- (having a fit|had a fit|having fits) (coughing|giggles|laughter|sneezing|rage|temper|note|test|about)
- seizing (up|opportunity|chance|day)
- (knee|back|shoulder|neck|joint|joints|hip|engine) (seizing|keeps seizing)
- chest (cold|infection|x ray|xray|hair|acne|freezer|drawers|workout|press|day|congestion)

# Allergy, infection and poisons
- (anaphylaxis|sepsis|meningitis|overdose|suicide) (plan|action plan|training|kit|awareness|prevention|vaccine|vaccines|
  vaccination|jab|shot|booster|immunisation|immunization|leaflet|b vaccine|b jab)
- $swollen (gland|glands|tonsil|tonsils|lymph|node|nodes|gum|gums|taste bud|ankle|ankles|knee|feet|finger)
- (gland|glands|tonsil|tonsils|nodes) (in throat|$swollen)
- sore throat
- (hay|cabin|glandular|yellow) fever
- (food|sun) (poisoning|poisoned)
- poison (ivy|oak|sumac)
- (folic|stomach|uric|hyaluronic|amino|fatty|ascorbic|tranexamic|mefenamic|valproic|alendronic) acid
- acid (reflux|taste|indigestion|comes|coming)
- (carbon monoxide|co) (detector|alarm|monitor) (battery|batteries|expired|needs|installed|test)
- (overdose+|od) on (coffee|chocolate|sugar|sweets|candy|cake|netflix)
- (missed|forgot|forgotten|skipped|finished|ran out of|run out of|lost|refill) .. $pills
- (took|taken) all $pills (as prescribed|as directed|as usual|on time|today as)
- (whole|entire|full) (bottle|pack|packet|box) (water|juice|wine|milk|soda|coke|beer|biscuits|cookies|crisps|chips|
  chocolates|sweets|tissues|cereal)
- (finished|completed|had) (chemo|chemotherapy) .. (years ago|year ago|last year)

# Injuries and figures of speech
- (flu|covid|tetanus|booster|steroid|cortisone|allergy|vaccine|b 12|depo|vitamin|insulin|got a flu|pneumonia) shot
- (pain|pains) shot
- (stabbed|stabbing) (pain|pains|sensation|feeling|ache|headache)
- like (stabbed|i stabbed|someone stabbed|electric shock|electric shocks|hit by|i hit by|run over|i run over|
  i got hit by|electrocuted)
- (static|mild|small|tiny|little) (electric shock|electric shocks)
- electric shock (pain|pains|sensation|sensations|feeling|like)
- (killing|kill) myself (at work|at the gym|laughing|with work|trying|working)
- (die|died|dying) (embarrassment|laughing|boredom|shame)
- (cut|cutting|hurt|hurting) myself (shaving|cooking|chopping|gardening|playing|lifting|by accident|accidentally|while|on)
- (burning|burn|burns) (when|on urination|sensation|feeling|pain)
- (razor|sun|rope|carpet|friction|heart) (burn|burns|burnt|burned)
- (gums|gum) $bleeding
- bleeding gums
- (not|never) (pregnant|diabetic)
- (negative pregnancy test|pregnancy test negative|trying to get pregnant|get pregnant)
