# Harmless uses of alarming words. The words that one of these matches cannot be part of a red flag;
# the rest of the sentence still can. The notation is described in red_flags.yaml.

# Consciousness
- "!(by|at|near|on|over|beside|in|behind|under|outside|from) $device (unresponsive|not responding|not responsive|
  lifeless|wont respond|wont wake)"
- "!(by|at|near|on|over|beside|in|behind|under|outside|from) $device (and|keeps|$going|frozen and|
  dull and) (unresponsive|lifeless)"
- (unresponsive|responding|responsive|respond) (well|$treatment|emails|email|texts|messages|usual|topical)
- (rash|eczema|acne|psoriasis) (unresponsive|not responding)
- unconscious (bias|habit|mind)
- lifeless hair
- (wake|waking|wake up|waking up|woken up) (at night|in the night|during the night|overnight|early|on time|in time|
  for school|for work|in the morning|in the mornings|refreshed|rested|without alarm|as often)
- (pain|cough|it|headache|headaches|itch) not (wake|waking|woken)
- food coma
- (collapsed|collapsing) (arch|arches|vein|veins|laughing|into bed)
- faint (line|rash|smell|mark|marks|pink|red|ringing|itch)
- pulse (oximeter|ox|monitor|racing)
- cpr (class|course|training|certificate|certification)
- (confused|confusion|muddled) (about|over|by|regarding|whether|how|with dose) !(where|who|what day|time|surroundings)

# Breathing
- (breathe|breathing) (through|out of|via|from|in through) .. (nose|nostril|nostrils) !(or mouth|and mouth)
- nose ... breathe (through|out of) it
- (breathe|breathing) (well|properly|easily) (through|out of) .. (nose|nostril|nostrils)
- (no|not) breathing (difficulty|difficulties|problem|problems|trouble|issue|issues|concerns|symptoms|changes|fast|
  faster|hard|harder|heavily|quickly|differently|exercises)
- no breathing (fine|normal)
- (stop|stops) breathing (in sleep|during sleep|while asleep|while sleeping|when asleep|when i sleep)
- (choked up|choking back tears|choking hazard|choking hazards)
- (gasping|dying|die) for (coffee|tea|cup|cuppa|drink|cigarette|pint|holiday)
- (blue|purple|gray) (inhaler|pills|lipstick|dye|paint|ink|hair|hairs|veins|vein|eyes)
- drowning in (work|debt|paperwork|emails|bills|homework|tissues)

# Stroke, heart and seizures
- (sun|breast|back|swimming|swim|golf|tennis|brush|butterfly|key|pen|crawl) stroke
- stroke (luck|genius|midnight|cat|dog|clinic|nurse|rehab|rehabilitation|prevention|risk|survivor|recovery|review|
  follow up|association|awareness|medication|pills|technique)
- (nearly|almost) (had|gave) (heart attack|stroke|fit)
- (gave|give|giving) heart attack
- (heart attack|mi) (risk|prevention|survivor|rehab|recovery|review|follow up|medication|pills)
- (seizure|angina) (spray|medication|medications|medicine|medicines|meds|pills|drug|drugs|free|clinic|diary|review|
  prescription|control|controlled|well controlled|under control|disorder|history|nurse|plan|stable)
- <0-999> mi
- anaphylaxis risk
- (eyelid|eyelids) (droop+|droopy)
- (film|movie|book|documentary|article|essay) (about|on) (suicide|overdose|drowning)
- cva (tenderness|tender)
- si (joint|joints|pain|dysfunction)
- ha ha
- (anti|stable) (seizure|angina)
- (having a fit|had a fit|having fits) (coughing|giggles|laughter|sneezing|rage|temper|note|test|about)
- seizing (up|opportunity|chance|day)
- (knee|back|shoulder|neck|joint|joints|hip|engine) (seizing|keeps seizing)
- chest (cold|infection|x ray|xray|hair|acne|freezer|drawers|workout|press|day|congestion) !(sweat|sweats|and clammy)

# Allergy, infection and poisons
- anaphylaxis (plan|action plan)
- (anaphylaxis|sepsis|meningitis|overdose|suicide) (training|kit|awareness|prevention|vaccine|vaccines|vaccination|jab|
  shot|booster|immunisation|immunization|leaflet|contact|b vaccine|b jab)
- $swollen (gland|glands|tonsil|tonsils|lymph|node|nodes|gum|gums|taste bud|ankle|ankles|knee|feet|finger)
- (gland|glands|tonsil|tonsils|nodes) (in throat|$swollen)
- (hay|cabin|glandular|yellow) fever
- (food|sun) (poisoning|poisoned)
- non toxic ingestion
- hair transplant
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
- like (stabbed|i stabbed|someone stabbed|electric shock|electric shocks|hit by|i hit by|run over|i run over|
  i got hit by|electrocuted)
- (static|mild|small|tiny|little) (electric shock|electric shocks)
- electric shock (pain|pains|sensation|sensations|feeling|like)
- (killing|kill) myself (at work|at the gym|laughing|with work|trying|working)
- (die|died|dying) (embarrassment|laughing|boredom|shame)
- (cut|cutting|hurt|hurting) myself (shaving|cooking|chopping|gardening|playing|lifting|by accident|accidentally|while)
- (burn|burns) (when|on urination)
- (razor|sun|rope|carpet|friction|heart) (burn|burns|burnt|burned)
- (subconjunctival|conjunctival|splinter) hemorrhage
- hair tourniquet
- stabbed (finger|thumb|hand|toe|foot|palm)
- (gums|gum) $bleeding
- bleeding gums
- (not|never) (pregnant|diabetic)
- (negative pregnancy test|pregnancy test negative|trying to get pregnant|get pregnant)
