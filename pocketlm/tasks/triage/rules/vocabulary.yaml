# The words that red_flags.yaml and harmless.yaml share. The notation is described in red_flags.yaml.

# Skipped in texts and in patterns alike, so "lips blue" also matches "her lips are completely blue".
filler: [a, an, the, my, his, her, their, your, its, our, him, them, me, own, is, are, am, be, been, being, was, were,
  has, have, do, does, did, of, to, that, which, really, just, also, even, any, some, quite, completely, totally, seem,
  seems, appears, literally, actually, ":", "\n"]

# Each word replaces its variants before anything is matched. Apostrophes are already gone.
spellings:
  not: isnt arent wasnt werent dont doesnt didnt hasnt havent hadnt aint
  cant: cannot couldnt unable inability impossible
  wont: wouldnt
  denies: deny denied denying
  without: w/o
  i: im ive
  he: hes
  she: shes
  breathe: breath
  breathing: breathin breating breething
  unconscious: unconcious unconsious uncounscious
  unresponsive: unresponsible unresponive
  seizure: seizures siezure siezures seizer seisure sz convulsion convulsions
  suicidal: sucidal suicidial
  anaphylaxis: anaphylactic anaphalaxis anaphylaxsis anaphylactoid
  hemorrhage: haemorrhage hemorrage haemorrhaging hemorrhaging
  vomiting: vomitting
  gray: grey
  tongue: tounge
  pills: tablets tabs capsules caplets
  minutes: minute min mins
  hours: hour hr hrs
  left: lt
  right: rt
  abdominal: abd abdo
  myself: himself herself themselves themself

groups:
  # Grammar
  not: not|wont|cant
  barely: barely|hardly|scarcely
  struggling: struggle+|fighting|battling|gasping
  sudden: sudden|suddenly|abrupt|abruptly|acute|acutely|all at once|out of nowhere|from nowhere|out of the blue|instant|
    instantly|in seconds|within seconds
  just_now: minutes ago|moments ago|right now|hours ago
  severe: severe|severely|extreme|extremely|terrible|excruciating|unbearable|agonising|agonizing|intense|worst|awful|
    horrible|horrendous|massive|violent|very bad|blinding|searing|profound|torrential
  pain: pain|pains|painful|ache+|hurt+|agony|discomfort
  going: go|goes|going|gone|went|turn+|look+|become+|became|getting|got|feel+|felt

  # People and bodies
  baby: baby|infant|newborn|neonate|toddler|@infant
  pregnant: pregnant|pregnancy|gestation|trimester|expecting a baby|weeks along|weeks gone|gravid|preg|months along|
    due date
  new_mother: postpartum|post partum|postnatal|gave birth|giving birth|given birth|after delivery|had a baby|
    after birth|c section|caesarean|cesarean
  diabetic: diabetic|diabetes|insulin|gliclazide|glipizide|type 1|dm|iddm|@high_sugar
  limb: arm|arms|leg|legs|hand|limb|limbs
  side: 1 side|left side|right side|1 sided|left sided|right sided|l sided|r sided|unilateral|half of body|half of face
  face: face|facial|mouth|smile|lip
  trunk: chest|abdomen|abdominal|stomach|belly|tummy|neck|throat|back|head|groin|thigh|torso|gut|ribs|side|eye
  belly: abdomen|abdominal|stomach|belly|tummy|pelvic|epigastric
  testicle: testicle|testicles|testicular|testis|testes|scrotum|scrotal|balls|left ball|right ball|1 ball
  sight: vision|sight|eyesight|visual

  # Symptoms
  fever: fever|fevers|feverish|febrile|pyrexia|pyrexial|high temperature|high temp|raised temperature|burning up|
    hot to touch|feels hot|very hot|rigors|burning hot|raging temperature|temperature spike|temp spike|@fever
  drowsy: drowsy|drowsiness|very sleepy|unusually sleepy|increasingly sleepy|getting sleepy|lethargic|groggy|somnolent|
    hard to wake|difficult to wake|cant stay awake|wont stay awake|keeps falling asleep|lethargy|listless|
    cant stay conscious|hardly stay awake|barely stay awake|nodding off
  confused: confused|confusion|disoriented|disorientated|disorientation|delirious|muddled|incoherent|not making sense|
    making no sense|talking nonsense|talking gibberish|talking rubbish|making little sense
  low_pressure: hypotension|hypotensive|low bp|low blood pressure|blood pressure very low
  faint: faint+|collapse+|pass+ out|black+ out|syncope|syncopal|keel+ over|presyncope|blackout
  clammy: clammy|cold sweat|cold sweats|diaphoretic|diaphoresis|ashen|drenched in sweat|pouring with sweat|
    pouring sweat|white and sweaty|pale and sweaty|gray and sweaty|gray and sweating|white as a sheet|deathly pale
  breathless: breathless|breathlessness|short of breathe|shortness of breathe|out of breathe|sob|dyspnea|dyspnoea|dib|
    difficulty breathing|difficulty in breathing|trouble breathing|hard to breathe|breathing difficulty|
    breathing difficulties|difficult to breathe|labored breathing|laboured breathing|hard time breathing|short of air|
    out of puff|panting|breathing fast|fast breathing|rapid breathing|tachypneic|tachypnoeic
  vomit: vomit+|throw+ up|threw up|thrown up|puke+|emesis|bringing up|brought up|spew+|retching
  blue: blue|bluish|blueish|purple|gray|dusky
  swollen: swollen|swell+|swelled up|puffing up|puffed up|ballooning|blown up|blowing up|edema|oedema
  weak: weak|weakness|paralysed|paralyzed|paralysis|limp|useless|no strength|lost power|loss of power
  numb: numb|numbness|no feeling|lost feeling|loss of feeling|loss of sensation|anesthesia|anaesthesia
  headache: headache|ha|headaches|head pain|pain in head|head hurts|head ache
  stiff_neck: stiff neck|neck stiff|neck stiffness|neck very stiff|rigid neck|neck rigid|nuchal rigidity|cant bend neck|
    stiffness in neck
  rash: rash|spots|dots|blotches|pinpricks|marks|patches
  bleeding: bleed+|bled|blood loss|losing blood
  cant_swallow: cant swallow|struggling to swallow|trouble swallowing|difficulty swallowing|hard to swallow
  odd_speech: speech strange|speech odd|speech funny|speech weird|talking funny|talking strangely|sounds drunk|
    cant speak|cant talk|trouble speaking|difficulty speaking|$confused
  gut_blood: melena|melaena|tarry|black stool|black stools|stools black|stool black|black poo|black poop|like tar
  seizure: seizure|having a fit|having fits|had a fit|epileptic fit|first fit|ever fit|had fits|3 fits|2 fits|
    another fit|status epilepticus|tonic clonic|grand mal
  chest_pain: chest pain|chest pains|cp|pain in chest|pains in chest|pain across chest|pain in middle of chest|
    pain in centre of chest|pain in center of chest|pain in left chest|angina|substernal pain|retrosternal pain|
    pain behind breastbone|pain over heart|pain mid chest
  chest_trouble: $chest_pain|chest discomfort|discomfort in chest|chest hurts|chest hurting|chest ache|ache in chest|
    chest aching|chest pressure|pressure in chest|pressure on chest|chest heaviness|heavy chest|chest feels heavy|
    ache mid chest|chest burning|burning in chest
  chest_tight: chest tight|chest tightness|tight chest|tightness in chest|tightness across chest|chest feels tight
  allergy: allergic|allergy|reaction|hives|welts|urticaria|sting|stung|peanut|peanuts|nut|nuts|cashew|cashews|shellfish|
    prawns|shrimp|sesame|wasp|bee|hornet|penicillin
  head_injury: head injury|bleeding from head|down the stairs|off a ladder|from a ladder|head trauma|head wound|
    head strike|hit+ head|bang+ head|bump+ head|knock+ head|struck head|smash+ head|crack+ head|whack+ head|
    blow to head|knock to head|bang to head|hit on head|hit in head|kicked in head|punched in head|fell on head|
    landed on head|struck on head|bang on head|knock on head|concussion|head first|headstrike|tbi|head knock|
    bump on head|bump to head|onto head|dropped on head|smack+ head|hit forehead|smash+ skull|face first
  back_pain: back pain|backache|back ache|bad back|sciatica|slipped disc|herniated disc|lower back|back injury|
    back hurts|hurt back|back bad|back aches|spine|spinal|lbp|pain in back

  # Things
  swallowed: swallow+|drank|drunk|drinking|ate|eaten|ingest+|ingestion|chewed|gulped|downed|sipped|got into|sucked
  took: took|taken|swallow+|ate|eaten|downed|ingested|popped|drank
  pills: pills|meds|medication|medications|medicine|medicines|painkillers|paracetamol|acetaminophen|tylenol|aspirin|
    aspirins|ibuprofen|advil|codeine|tramadol|oxycodone|oxy|morphine|methadone|diazepam|valium|xanax|benzos|
    antidepressants|amitriptyline|sertraline|zopiclone|sedatives|opioids|calpol|insulin|drugs
  caustic: bleach|acid|alkali|lye|caustic|ammonia|chemical|chemicals|cleaner|cleaning fluid|cleaning product|
    cleaning spray|detergent|solvent|cement|quicklime|disinfectant|pesticide|laundry pod|dishwasher tablet
  poison: $caustic|poison|antifreeze|weedkiller|weed killer|insecticide|paraquat|petrol|gasoline|kerosene|paraffin|
    turpentine|white spirit|paint thinner|methanol|lighter fluid|lamp oil|battery|batteries|button cell|coin cell|
    magnets|wild mushroom|wild mushrooms|toadstool|toadstools|cyanide|vape liquid|liquid nicotine|laundry pods|
    screenwash
  vehicle: car|truck|lorry|bus|van|train|vehicle|motorbike|motorcycle|tractor|tram|suv|forklift
  crash: crash|crashed|collision|accident|wreck|mvc|mva|rta|rtc
  blood_thinner: warfarin|coumadin|apixaban|eliquis|rivaroxaban|xarelto|dabigatran|edoxaban|clopidogrel|anticoagulant|
    anticoagulants|anticoagulated|anticoagulation|blood thinner|blood thinners|blood thinning|hemophilia|haemophilia|
    pradaxa|plavix|heparin|enoxaparin|doac|noac|on thinners
  device: phone|iphone|laptop|computer|pc|screen|touchscreen|app|website|server|printer|keyboard|mouse|browser|remote|
    router|program|software|portal|engine|hair
  treatment: treatment|treatments|therapy|antibiotic|antibiotics|cream|creams|ointment|steroid|steroids|drops|otc|
    over counter|antihistamines|antacids|laxatives|physio|painkillers|paracetamol|ibuprofen|tylenol|medication|
    medications|meds|pills|shampoo|diet

  # Illnesses that a record lists by name; scope.py reads history more freely for these.
  diagnosis: stroke|cva|tia|mini stroke|heart attack|mi|myocardial infarction|stemi|nstemi|cardiac arrest|anaphylaxis|
    seizure|meningitis|sepsis|dka|ketoacidosis|pulmonary embolism|angina|ectopic|ectopic pregnancy|eclampsia|
    respiratory failure|brain hemorrhage|gi bleed|aortic dissection|testicular torsion|retinal detachment|cpr|
    stab wound|gunshot|gsw|$critical_illness

  # Illnesses whose name alone means an emergency, as a referral or a nurse would give it.
  critical_illness: peritonitis|acute abdomen|perforated viscus|perforated bowel|perforated ulcer|bowel perforation|
    pneumoperitoneum|hemoperitoneum|internal bleeding|mesenteric ischemia|ischemic bowel|ischaemic bowel|
    strangulated hernia|volvulus|intussusception|ovarian torsion|hepatic encephalopathy|acute liver failure|
    organ failure|pneumothorax|collapsed lung|pulmonary edema|pulmonary oedema|epiglottitis|status asthmaticus|
    tamponade|complete heart block|hypertensive crisis|hypertensive emergency|compartment syndrome|limb ischemia|
    limb ischaemia|thyroid storm|myasthenic crisis|acute chest syndrome|toxic shock|nec fasc|gas gangrene|
    stevens johnson|serotonin syndrome|delirium tremens|severe hyperkalemia|severe hyperkalaemia|severe dehydration|
    elevated troponin|peri arrest
