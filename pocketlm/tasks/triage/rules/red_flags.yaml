# Red flags, under the level that they guarantee. A flag is raised when any one of its patterns matches.
# Model-written, and not reviewed by a clinician.
#
#   a b         b follows a. Filler words (vocabulary.yaml) are skipped everywhere.
#   (a|b c)     one of these words or phrases        $name     a word group from vocabulary.yaml
#   word+       also with -s, -ed and -ing           <10-99>   a number in this range
#   a .. b      up to 3 words apart, in one phrase   a ~ b     the same, in either order
#   a ... b     up to 8 words apart, in one sentence
#   a & b       both, anywhere in the text. Only the first has to be happening now.
#   !a b, b !a  b, unless a stands right before or after it
#   @fact       something that the numbers show (danger.py)
#
# No gap spans a negation. harmless.yaml and scope.py remove figures of speech, denials and history.

EMERGENCY:
  unresponsive:
    - (unresponsive|unconscious|unrousable|unarousable|unrouseable|poorly responsive|nonresponsive|non responsive|
      comatose|coma|semicoma|lifeless|obtunded|stupor|stuporous|semi conscious|semiconscious|out cold|@not_alert)
    - (cant|wont|$barely) (stir+|wake|waken|woken|awaken|rouse|roused|revive|come round|come around|get a response|
      keep awake)
    - cant get (wake|respond|awake|come round)
    - not (waking|wake up|woken up|stirred|stirring|react when|rousable|very responsive|fully conscious|responding|
      responsive|conscious|reacting|come round|coming round|come around|coming around|regained consciousness)
    - (wont|$barely) (respond|responding|responsive|conscious|rousable)
    - (hard|difficult|struggling|trouble) (wake|rouse|rousing|keep awake|keeping awake) !(up in|up for|in)
    - (nothing wakes|lying motionless|found down)
    - (in and out of|losing|reduced|decreased|altered) (consciousness|level of consciousness|loc|responsiveness)
    - (responds|responding|responsive) only .. (pain|painful|voice)
    - only (responds|responding|responsive) .. (pain|painful|voice)
    - (shake+|shook|shout+|pinch+) ... (no response|no reaction|not respond|not react|not stir|wont stir)
    - ($faint|slumped|on the floor|on the ground|found) ... (not moving|motionless|no response|not respond|
      not answering|wont get up|wont move|wont open eyes|still out|not come|not got up)

  cardiac arrest:
    - (cardiac arrest|respiratory arrest|cardiopulmonary arrest|cpr|chest compressions|pulseless|ohca|mouth to mouth|
      rescue breaths|looks dead|asystole|v fib|vfib|vf|v tach|ventricular fibrillation|ventricular tachycardia|rosc|
      code blue|no signs of life|dropped dead)
    - (no|without|absent|no palpable|lost) (pulse|heartbeat|heart beat)
    - $not (find|feel|get|detect) (pulse|heartbeat|heart beat)
    - heart (stopped|not beating)

  not breathing or choking:
    - (not|no|stop+|quit|$barely|ceased) breathing
    - (cant|wont|$barely) (breathe|move air|get air|get enough air|get breathe|catch breathe|draw breathe)
    - not (think|sure|know|tell) .. breathing
    - (not|no) .. (or|nor) breathing !(difficulty|difficulties|problem|problems|trouble|issue|issues|changes|concerns|
      fast)
    - not getting .. air
    - breathing (stopped|stops|keeps stopping)
    - (apneic|apnoeic|agonal|suffocating|asphyxiation|asphyxia|strangled|strangulation|throttled|heimlich|
      abdominal thrusts|choking)
    - choked & (cant cough|cant speak|cant talk|$blue|silent|no sound|still coughing)
    - (airway|windpipe) ~ (blocked|blocking|obstructed|obstruction|compromise|compromised|closing|stuck|lodged)
    - (stuck|lodged) .. throat & ($breathless|drooling|cant speak|cant talk|cant cough|$cant_swallow)
    - (breathing|breaths) .. (very slow|very slowly|very shallow|slow and shallow|agonal)
    - cant (make a sound|cough or|cry or) & (swallowed|eating|food|throat|mouth|choked)

  severe breathlessness:
    - $struggling .. (breathe|breathing|air)
    - (gasping|stridor|respiratory distress|resp distress|respiratory failure|tripoding|silent chest|nasal flaring|
      nostrils flaring|tracheal tug|starved of air|heaving for air|working hard to breathe|air hunger|hypoxic|hypoxia|
      accessory muscle|accessory muscles|pink froth|pink frothy|frothy pink|tension pneumothorax)
    - ($severe|sudden|suddenly|sudden onset|very|marked) ($breathless|asthma attack)
    - $breathless .. (at rest|sitting still|lying still|doing nothing)
    - ($breathless|wheeze+|asthma|breathe|breathing) & (cant|$barely|too breathless|struggling) (speak|talk|finish|
      get words|complete) !(doctor|gp|nurse|course|anyone)
    - (speak+|talk+|manage+|say) .. (single words|few words|1 word at a time|1 or 2 words) & ($breathless|wheeze+|
      asthma|breathing)
    - too (breathless|short of breathe|out of breathe|wheezy) .. (speak|talk|feed|eat|stand)
    - (inhaler|inhalers|reliever|nebuliser|nebulizer|puffer) .. (not helping|not working|not helped|not help|no relief|
      no effect|doing nothing) & (asthma attack|$breathless)
    - (ribs|chest|skin|neck|throat) .. (tugs in|tugging in|sucking in|sucked in|sucks in|pulling in|pulls in|caving in|
      retractions|indrawing)
    - (grunting|retractions|recession|head bobbing) & (breathe|breathing|breaths)
    - drooling & (cant swallow|muffled|noisy breathing|leaning forward)

  blue lips or skin:
    - (cyanosis|cyanotic|cyanosed)
    - (lips|tongue) .. $blue
    - (lips|tongue) and .. $blue
    - (lips|tongue) .. and $blue
    - $blue (lips|tongue|in the face|around the mouth|around the lips|round the lips|round the mouth|tinge to lips|
      tinged lips|and floppy|and limp)
    - (he|she|they|$baby|face|skin|child|son|daughter|and) (turn+|going|gone|went) (blue|gray|dusky)
    - (face|$baby) (blue|bluish|dusky)
    - "!(toe|toes|nail|toenail|finger|fingers|hands|feet|bruise|hair|it|ankle|they) (turning|going) blue"

  stroke signs:
    - (stroke|cva|tia|mini stroke|hemiparesis|hemiplegia|aphasia|aphasic|dysphasia|dysarthria|fast positive|brain bleed|
      brain hemorrhage|intracranial hemorrhage|cerebral hemorrhage|subarachnoid|subdural|bleed on the brain|
      bleeding on the brain|sah|ich|sdh|amaurosis fugax|cerebral infarction)
    - $face ~ (droop+|droopy|lopsided|sagging|sagged|asymmetry|paralysed|paralyzed|paralysis)
    - (face|mouth|smile) .. (dropped|dropping|fallen|crooked|uneven|twisted|wonky|slumped|slack|pulled to 1 side|
      pulling to 1 side)
    - (crooked|uneven|wonky) smile
    - facial (weakness|palsy)
    - (speech|words|speaking|talking) ~ (slur+|garble+|jumble+|gibberish|scrambled)
    - slurring
    - (words|speech) .. (coming out wrong|come out wrong|not coming out|wont come out|makes no sense|not making sense)
    - $sudden .. (cant|trouble|difficulty|lost|loss of|struggling) .. (speak|speaking|talk|talking|speech|words|
      understand)
    - cant (get words out|form words|speak properly|talk properly)
    - $side ~ ($weak|$numb|dead)
    - ($weak|$numb) (on|down|along|in) $side !(foot|toe|finger|hand|knee|thigh|tooth)
    - ($weak|$numb) .. ($limb|face) (on|down) $side
    - $sudden .. ($weak|$numb) .. ($limb|face)
    - ($limb|face) .. $sudden .. ($weak|$numb|dead)
    - $sudden .. $limb .. ($weak|$numb)
    - $sudden .. cant (move|lift|raise|feel|use) .. $limb
    - cant (move|lift|raise|feel|use) .. $side
    - (arm and leg|face and arm|arm and face) ~ ($weak|$numb|cant move|cant lift)
    - (arm|leg) (gone|went) (limp|weak|floppy|dead and weak)
    - $sudden .. (loss of balance|double vision|cant walk|cant stand) & (dizzy|dizziness|vertigo|$headache|clumsy)
    - cant (lift|raise|move|use) .. (arm|leg) & $odd_speech
    - (arm|leg) ~ ($weak|$numb) & ($odd_speech|droop+)
    - (new|new onset) .. (arm|leg) weakness

  cardiac chest pain:
    - (heart attack|myocardial infarction|mi|stemi|nstemi|acs|acute coronary|unstable angina|st elevation|
      aortic dissection|pulmonary embolism)
    - (chest|$chest_pain|breastbone|sternum) ~ (crush+|squeeze+|vice|vise|elephant|tearing|ripping|clutch+|gripping|
      grabbed|grabbing|tear|rip)
    - (weight|band|pressure|heaviness|sitting|standing|belt) (on|in|across|around|round) .. chest
    - (chest pressure|chest heaviness|chest feels heavy|heavy chest pain)
    - (chest|$chest_pain) ... (elephant|vice|vise|sitting on it|crushed)
    - ($severe|$sudden|central|substernal|retrosternal|heavy|cardiac|ischemic|ischaemic) .. $chest_pain
    - $chest_pain ($severe|at rest|like this|this bad|wont go away|not going away|wont stop|wont ease)
    - $chest_pain .. <8-10> (/ 10|out of 10)
    - ($chest_trouble|$chest_tight) & (radiate+|spread+|going|goes|moving|moves|shoot+|travel+|running|down|
      into) .. (arm|arms|jaw|neck|shoulder|shoulders|back)
    - ($chest_trouble|$chest_tight) & (sweat+|sweaty|$clammy|$faint|jaw|left arm|gray)
    - $chest_trouble & ($breathless|nausea|nauseous|nauseated|feel+ sick|lightheaded|light headed|cocaine|stent|stents|
      heart attack|heart disease|bypass|gtn|nitro|nitroglycerin|cough+ up blood)
    - (jaw|left arm|indigestion|heartburn) & $clammy & ($pain|$breathless|nausea|sick)
    - (palpitations|heart racing|racing heart|heart pounding|heart hammering|slow pulse|pacemaker) & ($faint|$clammy|
      $chest_pain)
    - (tearing|ripping) .. $pain & (back|shoulder blades|interscapular|$belly)

  anaphylaxis:
    - (anaphylaxis|angioedema|angiooedema)
    - ($severe|life threatening) allergic reaction
    - (throat|airway) ~ (closing|closed up|closes up|tightening|swelling|swelled|swollen shut|constricting)
    - tongue ~ ($swollen|huge|doubled in size)
    - (laryngeal|oropharyngeal|uvular) $swollen
    - (tongue|throat) and .. $swollen
    - $swollen .. and (tongue|throat)
    - throat ~ (tight|tightness|$swollen) & $allergy
    - (lip|lips|face|mouth|facial) ~ $swollen & ($breathless|wheeze+|wheezy|hoarse|$cant_swallow|dizzy|$faint)
    - (lips|mouth|face) ~ (swelling|puffing up|ballooning) & $allergy
    - (lips|mouth) ~ $swollen & $allergy
    - ($breathless|wheeze+|wheezy|$faint|cant swallow) & (allergic reaction|hives|welts|urticaria|sting|stung|peanut|
      peanuts|nuts|shellfish|prawns|shrimp|sesame|itching all over)
    - (used|gave|given|injected|using) .. (epipen|epi pen|adrenaline|epinephrine|auto injector|autoinjector) !(expired|
      trainer)

  overdose or poisoning:
    - (overdose+|od on|oded|intentional od|took od|poisoning|poisoned|toxic ingestion|narcan given|naloxone given)
    - od ~ (paracetamol|acetaminophen|tylenol|opioid|opiate|heroin|drug|mixed|suspected|deliberate|polypharmacy)
    - (took|taken|swallowed|downed|ingested) .. (whole|entire|full|half) (bottle|pack|packet|box|strip|jar|tub|blister|
      month)
    - $took .. (whole|entire|full|half) (bottle|pack|packet|box|jar|tub) .. ($pills|vitamins|syrup)
    - $took (too many|too much|all|handful|handfuls|loads|lots|lot|load|bunch|dozens|bottle|box|packet|pack|
      several packs|2 packs|3 packs|2 packets|2 boxes|2 bottles) .. $pills
    - $took (about|around|over|maybe|at least|nearly) <10-99> $pills
    - $took <10-99> ($pills|sleeping pills|x)
    - $took <10-99> (grandma|mum|mom|dad|iron|heart|blood pressure|pain|extra strength) .. $pills
    - $took .. $pills .. (at once|in 1 go|on purpose|deliberately|to die)
    - (swallowed|ate|eaten|got into|chewed) .. (grandma|grandmother|granny|grandpa|grandad|grandfather|nan|mum|mom|dad|
      someone) .. $pills
    - (swallowed|ate|eaten|got into|chewed) .. $pills & ($baby|child)
    - empty .. (bottle|bottles|packet|packets|packs|blister|strips|box|boxes) & (found|next|beside|$drowsy) & ($pills|
      pill)
    - $swallowed .. $poison
    - ($pills|iron|pod|polypharmacy|glycol) (ingestion|toxicity)
    - (opiate|opioid|cocaine|drug) toxicity
    - $took (every|each) (pill|tablet) .. (in|he|she|i)
    - (battery|batteries|magnets) .. (up nose|in nose|in throat|in ear|went down)
    - (generator|engine running|boiler|heater|fumes) & ($drowsy|$confused|$faint)
    - $poison (ingestion|ingested|swallowed)
    - (button battery|coin battery|watch battery|button cell) & (missing|nose|ear|mouth|$swallowed)
    - (carbon monoxide|co alarm|co detector|smoke inhalation|gas leak)
    - (inhaled|breathed in|breathing in|overcome by) .. (smoke|fumes|chlorine|gas) & ($breathless|$drowsy|$confused|
      fire|$faint|soot)
    - (heroin|fentanyl|opioid|opioids|opiates|methadone) & ($drowsy|pinpoint|slow breathing|breathing slowly|shallow)
    - (bitten|bite|bit) ~ (snake|rattlesnake|adder|viper|cobra|copperhead)
    - (snakebite|envenomation|fang marks|antivenom)
    - (got hold of|got into|found with|playing with) .. $pills & (ate|eaten|swallowed|chewed|missing|mouth)
    - od (,|unknown|today|tonight) & (unknown|$pills|$drowsy|intentional|ingestion)

  suicidal intent:
    - (suicidal|suicide|si|homicidal|attempted hanging|intent to die|meant to die|ways to die|command hallucinations)
    - (kill+|hang+|hanged|hung|shoot|drown|poison|gas|unalive|top|topping) myself
    - (end+|take+|took) life !(insurance|easy|seriously)
    - end+ it all
    - (want+|going|plan+|ready|decided|thinking about|thinking of|thoughts of|tried|trying|gonna|wanna|threatening|
      about) (end it|ending it|end things|ending things|end everything|ending everything)
    - (want+|wanna|wish+|deserve|rather|ready|decided|plan+|intend+|telling) (die|dead|i dead|he dead|she dead|
      i could die)
    - (not want|not wanna) (live|alive|here anymore|here any more|exist|keep living|go on living|go on anymore|
      go on any more) !(with|in|on|there|near|alone)
    - (better off dead|no reason to live|nothing to live for|no point in living|no point living|not worth living|
      goodbye note|goodbye letter|goodbye letters|noose|done with living|done with life|tired of living|
      stockpiling pills|stockpiling meds|stockpiled pills|found hanging)
    - (going|want+|threaten+|about|plan+|ready|thinking|thoughts|tried) (jump+ off|jump+ from|jump+ in front|
      step+ in front|walk+ into traffic)
    - (slit|slitting|slashed|slashing|cut) (wrists|throat)
    - (voices|threaten+|going|plan+) .. (kill|stab|shoot) (someone|somebody|people|others|family|wife|husband)
    - (want+|wish+|hope+) ... (never wake|not wake up)
    - (going|plan+|want+|about|ready) (take|swallow) (all|whole|every|lot) & $pills
    - (written|wrote|left|writing) (note|letter|letters|goodbye) & (cant go on|cant take it|end it|ending it|hopeless|
      cant cope|goodbye)
    - (everyone|everybody|they|family|kids|world) .. better off without
    - cant go on (living|anymore|any more|any longer)

  heavy bleeding:
    - (hemorrhage|exsanguinating|bleeding out|tourniquet|haemorrhagic shock|hemorrhagic shock|pulsatile bleeding|
      arterial bleed|arterial bleeding)
    - (heavy|heavily|profuse|profusely|$severe|uncontrolled|uncontrollable|uncontrollably|major) $bleeding
    - $bleeding (very|so) (heavily|badly|much|heavy)
    - $bleeding (heavily|profusely|badly|uncontrollably|torrentially|a lot|severely|nonstop|non stop|heavy)
    - $not (stop|control|stem) (bleeding|blood)
    - (bleeding|blood) ... (wont stop|not stopping|not stop|not stopped|wont slow|not slowing|cant stop it)
    - (blood|bleeding|wound|artery) ~ (spurt+|gush+|pour+|squirt+|pumping out|spray+)
    - (blood|bleeding|bled) ~ (soak+ through|soaking|through towels)
    - (pool of blood|blood everywhere|covered in blood|lost a lot of blood|losing a lot of blood|losing lots of blood|
      lost lots of blood|so much blood)
    - (soak+|soaked through|soaking through) .. (pad|pads|towel|towels) .. (hours|minutes)
    - (soak+|drenched|filled) .. (towel|towels|bowl|bucket) & (blood|$bleeding|nosebleed)
    - ($bleeding|nosebleed|$gut_blood) & ($clammy|fainted|collapsed|passed out|feel+ faint|syncope|presyncope)
    - $gut_blood & (dizzy|lightheaded|weak|pallor|$blood_thinner)
    - ($severe|profuse|uncontrolled) .. (epistaxis|nosebleed|hemoptysis|haemoptysis|bleed)
    - (bleeding|bleed|blood) & (tonsillectomy|tonsils out)
    - (cough+ up|passing) (lot|lots|large amounts|cupful|cupfuls|mouthfuls|clots) .. blood

  vomiting blood:
    - (hematemesis|haematemesis|gi bleed|gi bleeding|ugib|variceal bleed|bloody vomit|bloody emesis|bloody vomiting)
    - $vomit .. (blood|coffee grounds|coffee ground) !(pressure|sugar|test|tests|work|in stool|in urine)
    - (blood in|blood in it when|coffee ground|coffee grounds) $vomit
    - $vomit ... (coffee grounds|full of blood|with blood in it)

  ongoing or first seizure:
    - (seizing|convulsing|status epilepticus|having a seizure|having a fit|having fits|in a seizure|postictal|
      post ictal)
    - (he|she|they|still|started|keeps|$baby|child|son|daughter|and|actively) fitting !(in|into|well|kitchen|shoes)
    - (first|first ever|first time|active|ongoing|prolonged|new onset|continuous|repeated|back to back|second|third|
      multiple|cluster|withdrawal) $seizure
    - (first fit|first ever fit|fits in a row)
    - $seizure (,|keep|keeps) (coming|ongoing|still going|not stopping)
    - $seizure .. (now|$just_now|ongoing|still going|not stopping|wont stop|not stopped|in a row|back to back|
      first time|in progress)
    - $seizure ... <5-120> minutes
    - $seizure ... minutes ago
    - $seizure & (never had 1|never had a seizure|never happened|no history|not epileptic|no epilepsy|first time|
      first ever|$pregnant|$baby|$head_injury|$blue|$confused|no prior|never had)
    - (jerking|shaking|twitching|stiff|rigid) & (eyes rolled|eyes rolling|foaming|frothing)
    - (whole body|all over|arms and legs|all 4 limbs) ~ (jerking|jerks)

  thunderclap headache:
    - (thunderclap|thunder clap)
    - worst .. $headache ... (life|ever)
    - (worst ever|worst|explosive|exploding|instant) $headache
    - $headache ... (worst ever|worst of life|worst i ever|worst pain|exploded|explosion|like a bat|in seconds|
      within seconds)
    - $sudden .. ($severe|splitting) .. $headache
    - ($sudden|$severe) (,|and) ($sudden|$severe) $headache
    - $severe .. $headache ... $sudden
    - $severe $sudden .. $headache

  meningitis or sepsis signs:
    - (meningitis|meningococcal|meningism|sepsis|septic shock|urosepsis|purpura|purpuric|necrotizing|necrotising)
    - (looks|looking|possibly|query|likely|going) septic
    - $stiff_neck & ($fever|photophobia|light hurts|lights hurt|sensitive to light|$confused|$drowsy)
    - neck .. stiff & $fever
    - (non blanching|nonblanching|not blanch|not blanching|fails glass test|failed glass test)
    - (not fade|wont fade|not fading|not disappear|wont disappear|not go away|stay+|still visible|
      still there) ... (glass|tumbler|press+) & $rash
    - (glass|tumbler|press+) ... (not fade|wont fade|not fading|not disappear) & $rash
    - (purple|petechial|bruise like|dark purple) .. $rash & ($fever|$drowsy|spreading)
    - (petechiae|mottled|mottling) & ($fever|$drowsy|$clammy|infection)
    - (fontanelle|fontanel|soft spot) ~ bulging

  new confusion:
    - (altered mental|altered mentation|ams|mental status change|mental status changes|change in mental status|
      mental change|delirium|delirious)
    - ($sudden|new|newly|increasingly|very|$severe|became|become|becoming) $confused
    - $sudden .. $confused
    - $confused (since this morning|since last night|since waking|$sudden|all of a sudden)
    - $confused & ($fever|$drowsy|$clammy|$headache|infection|agitated|$vomit|$breathless|shivering|hallucinating)
    - $not (know|recognise|recognize|remember|tell) (where he|where she|where they|who i|who we|who he|who she|us|
      family)
    - (talking nonsense|talking gibberish|talking rubbish|not making sense|making no sense|incoherent) & (he|she|mum|
      mom|mother|dad|father|grandma|grandpa|husband|wife)

  shock or collapse:
    - (hypovolemic|hypovolaemic|cardiogenic|going into|gone into) shock
    - (hypothermia|hypothermic|thready pulse|ruptured aneurysm|ruptured aaa|adrenal crisis|addisonian crisis)
    - $clammy & (pale|gray|white) & ($faint|dizzy|weak|$severe|racing|rapid)
    - $low_pressure & ($fever|$bleeding|$faint|$drowsy|$confused|$clammy|$breathless|infection|tachycardic)
    - (stopped shivering|fell through the ice)
    - (heatstroke|sunstroke|overheated|in the heat|in the sun|heatwave) & ($confused|collapsed|stopped sweating|
      not sweating|$drowsy)
    - (having|suspected|exertional|think he|think she|think i) heatstroke

  critical illness named:
    - $critical_illness

  abdominal emergency:
    - $belly ~ (rigid|board like|hard as a board|rock hard) & ($pain|$fever|$vomit|tender|guarding)
    - rigid abdomen
    - ($severe|worst) .. ($belly|back|flank) .. $pain & ($faint|$clammy|$low_pressure)
    - $sudden .. (excruciating|unbearable|agonising|agonizing|searing) .. ($belly|gut)
    - (aneurysm|aaa) & ($sudden|$severe|leaking|$clammy|$faint) & ($pain|leaking)
    - (pulsatile|pulsing|pulsating) .. (mass|lump) & $belly
    - ($vomit|sick) ~ (green|bilious|bile) & $baby

  limb without circulation:
    - ($limb|foot) ... (cold|freezing) (and|,) (white|pale|blue|mottled|dusky|gray) & ($sudden|$severe|agony|broke|
      broken|cast|fracture)
    - ($limb|foot) ... (white|pale|blue|mottled|dusky|gray) (and|,) .. (cold|freezing) & ($sudden|$severe|agony|broke|
      broken|cast|fracture)
    - (absent pulses|no pulses|ischemic leg|ischaemic leg|ischemic limb|ischaemic limb|arterial occlusion)

  major trauma:
    - (stabbed|stabbing victim|trauma activation|blast injury|took a bullet|shotgun|gored|spinal cord injury|
      c spine fracture|stab wound|stab wounds|stab injury|knifed|gunshot|gun shot|gsw|bullet wound|impaled|impalement|
      penetrating|eviscerated|evisceration|polytrauma|major trauma|multiple trauma|crush injury to chest|degloving|
      open fracture|compound fracture|skull fracture|broken neck|spinal injury|flail chest)
    - (he|she|i|they|someone|got|friend|brother|son|man|husband|boy) shot !(up|video|photo|down|out)
    - shot (in|through) ($trunk|face)
    - (knife|blade|rod|spike|arrow|pole|screwdriver|rebar) .. (in|into|through|sticking out of) (chest|abdomen|stomach|
      belly|neck|throat|back|head|thigh|eye)
    - (hit|struck|run over|knocked down|knocked over|knocked off bike|crushed|pinned|trapped|dragged) (by|under|
      beneath) .. $vehicle !(door|seat|boot|keys|toy)
    - (pedestrian|ped|cyclist) ~ (struck|vs|versus|run over)
    - $vehicle (hit|knocked|ran over|ran into|fell on|crushed|rolled over|flipped|overturned) !(side|from|by|at|in|on|
      curb|kerb|pothole|bump|mine|car|bumper)
    - (hit|came off|smashed|crashed) ... (high speed|at speed)
    - (paralysed|paralyzed|numb) (from the waist|from the neck|in both legs)
    - (chopped|cut|sliced|blew|tore|ripped) (finger|fingers|thumb|hand|arm|foot|leg) off
    - open .. (fracture|fx) !(clinic)
    - (ejected|thrown) (from|off|through) .. ($vehicle|windscreen|windshield)
    - (high speed|head on|rollover|roll over|serious|major|motorway|highway|motorcycle|motorbike) .. $crash
    - $crash & (trapped|ejected|rolled over|flipped|high speed)
    - <50-200> mph & $crash
    - (fell|fall|fallen|jumped|falling|plunged) .. (roof|balcony|scaffold|scaffolding|cliff|bridge|storey|storeys|
      stories|from height|second floor|third floor|upstairs window|out of a window)
    - (fell|fall|fallen) .. <10-300> (feet|ft|foot)
    - (fell|fall|fallen) .. <3-99> (metres|meters|m)
    - bone .. (sticking out|poking out|poking through|sticking through|through the skin|protruding|exposed)
    - ($limb|foot|finger|fingers|thumb) ~ (severed|cut off|chopped off|torn off|ripped off|sliced off|hanging off|
      mangled)
    - (traumatic amputation|amputated by|amputated in)
    - cant (feel|move) (legs|arms and legs|arms or legs|anything below|from the waist|from the neck)

  head injury with danger signs:
    - $head_injury & ($drowsy|$confused|$seizure|$blood_thinner|knocked out|lost consciousness|loss of consciousness|
      loc|passed out|blacked out|clear fluid|unequal pupils|pupil bigger|pupil larger|sleepy|amnesia|cant remember)
    - $head_injury & (keeps|repeated|repeatedly|persistent|now|started|keep) ($vomit|sick)
    - $head_injury & ($vomit|sick) (twice|repeatedly|again|several times|2 times|3 times|4 times|x)
    - $head_injury & (vomiting|throwing up)
    - $head_injury & (blood|bleeding|fluid) .. (ear|ears)
    - $head_injury & (worsening|$severe) $headache
    - (severe|serious|major) $head_injury
    - (blown pupil|fixed pupils|fixed and dilated)

  major burn:
    - ($severe|major|extensive|serious|third degree|3 rd degree|full thickness|airway|inhalation|badly) (burn|burns|
      burnt|burned|scald|scalds|scalded)
    - (burn|burns|burnt|burned|scald|scalds|scalded) .. (face|airway|most of body|half of body|all over|whole|entire|
      chest and|large area|genitals)
    - (burn|burns|burnt|burned) & (charred|singed|soot|house fire|explosion)
    - (burn|burns|burnt|burned) ... <15-100> (%|percent)
    - (clothes|clothing|hair|shirt|dress|jacket|sleeve) .. (caught fire|on fire|caught alight|in flames)
    - (he|she|i) (caught fire|set on fire|set myself on fire|in flames)
    - (pulled|rescued|trapped) .. (fire|burning building|burning house)
    - (boiling|hot oil|kettle|scalding) ... (over|on|onto|down) .. (face|chest|body|head|$baby|child|son|daughter)

  electrocution:
    - (electrocuted|electrocution|high voltage|struck by lightning|hit by lightning|lightning strike|electrical burn|
      electrical injury)
    - (electric shock|electrical shock|shock from|shocked by|touched) .. (mains|live wire|live cable|live rail|
      power line|socket|outlet)
    - (electric shock|electrical shock|live wire|mains shock|arc flash) & (burn+|thrown|not moving|$faint|loc|heart|
      palpitations|$chest_pain|irregular|$confused)

  drowning:
    - (drowning|drowned|submersion)
    - (pulled|dragged|rescued|fished) .. (from|out) .. (pool|surf|bath|bathtub|water|lake|river|sea|pond|canal|ocean)
    - (face down|floating|at the bottom) .. (pool|lake|river|pond|bath|bathtub|tub)
    - (underwater|under water|submerged) .. minutes

  obstetric emergency:
    - (eclampsia|eclamptic|abruption|cord prolapse|prolapsed cord|ruptured ectopic|crowning|imminent delivery|
      preterm labor|preterm labour|severe preeclampsia|hellp|pph|baby coming now|urge to push|needs to push|
      need to push)
    - (cord|baby head) .. (hanging|coming out|came out|showing|visible) & ($pregnant|waters|water broke|labour|labor)
    - (baby coming|giving birth now|about to give birth|can see the head) & (contractions|labour|labor|push+|waters)
    - $severe .. ($pain|$headache|cramps|cramping) & $pregnant & ($belly|side|$headache)
    - ($bleeding|$belly) & $pregnant & ($faint|shoulder tip|shoulder pain|$clammy)
    - (ectopic|tubal pregnancy) & ($pain|$faint|$bleeding)
    - (bleeding|bleed|bright red blood|passing clots) & (third trimester|months pregnant)
    - (bleeding|bleed) & <20-43> (weeks|wks) $pregnant
    - ($headache|@hypertension) & ($pregnant|$new_mother) & (blurred|blurry|flashing|seeing spots|seeing stars)
    - $headache & ($pregnant|$new_mother) & (@hypertension|high blood pressure|swollen face)
    - baby .. (stopped moving|not moved|not moving|stopped kicking|barely moving) & ($pregnant|weeks)
    - (not felt|cant feel|no|absent) (baby move|baby moving|baby kick|fetal movement|fetal movements|foetal movements)
    - (large clots|big clots|huge clots|soaking) & $new_mother
    - (see|feel) (cord|umbilical cord) & ($pregnant|waters|water broke|labour|labor)

  fever in a young baby:
    - $fever & (@newborn|neonate|neonatal|newborn)

  fever with low immunity:
    - $fever & (chemo|chemotherapy|immunocompromised|immunosuppressed|leukemia|leukaemia|cancer treatment|transplant|
      asplenic|no spleen|sickle cell|neutropenic|neutropenia|neutropaenic)
    - (temperature|shivering|chills|shivery) & (on chemo|on chemotherapy|having chemo|having chemotherapy)

  floppy baby:
    - (floppy|gone limp|goes limp|went limp|going limp|and limp|rag doll|ragdoll|hypotonic) & ($baby|child|son|daughter|
      he|she)
    - (limp|listless|lethargic|grunting|weak cry|high pitched cry|mottled) & ($baby|@newborn) & (feed+|pale|cold|$fever)
    - ($baby|he|she) (limp|floppy) !(when|on|after)
    - limp (and|,) (pale|blue|gray|ashen|cold|quiet|silent|$drowsy|poorly responsive)
    - (too weak to cry|too weak to suck|too tired to cry|poor tone|hypotonia)
    - $drowsy & $baby & ($fever|$vomit|pale|not feeding|wont feed|unusually|hardly|barely|cold)
    - (lethargic|listless) & $baby
    - sunken (eyes|fontanelle|fontanel|soft spot) & $drowsy

  testicular torsion:
    - (torsion|acute scrotum|torsion of testis|twisted testicle|testicle twisted)
    - $testicle & ($sudden|$severe|agony|terribly|$vomit) & $pain

  sudden loss of vision:
    - $sudden ... (lost|loss of|lose|losing|no) .. $sight
    - $sudden .. (vision loss|sight loss|visual loss|blind|blindness|cant see)
    - $sight ... $sudden .. (gone|went|black|dark|disappeared|lost)
    - $sight .. (vanished|disappeared)
    - (lost|painless loss of) (vision|eyesight) !(test|glasses|prescription|aid)
    - (went black|gone black|gone dark|went dark) in .. eye
    - (lost|loss of) .. $sight .. (eye|eyes|$sudden|$just_now)
    - (gone blind|went blind|retinal detachment|detached retina|angle closure|acute glaucoma)
    - cant see (out of|from|anything out of|anything from|anything in|anything with) .. eye
    - $sight .. (gone black|went black|gone dark|went dark)
    - (curtain|shadow|veil) ... ($sight|eye) & (curtain|flashes|floaters)

  chemical in the eye:
    - $caustic ... (in|into) .. (eye|eyes)
    - $caustic ~ (eye|eyes|face) & (splash+|spray+|squirt+|burn+|thrown|threw|exposure|injury|irrigating)

  penetrating eye injury:
    - (open globe|globe rupture|ruptured globe)
    - (pierced|punctured|penetrated) .. (eye|eyeball)
    - (stick|nail|hook|shard|knife|pencil|dart) .. (stuck in|through|sticking out of|embedded in) .. (eye|eyeball)

  cauda equina signs:
    - (cauda equina|saddle anesthesia|saddle anaesthesia|saddle numbness|cord compression)
    - $numb ... (groin|genitals|saddle|perineum|between legs|buttocks|bottom|inner thighs|private parts|
      anus) & $back_pain
    - (groin|genitals|saddle|perineum|perineal|buttocks|bottom) .. $numb & $back_pain
    - (lost|loss of|losing|no|cant) .. (control|hold) .. (bladder|bowel|bowels|urine) & $back_pain
    - (lost|loss of|losing|no) (bladder|bowel) .. control & $back_pain
    - (cant pee|cant wee|cant urinate|cant pass urine|urinary retention|incontinent|incontinence|wet myself|
      soiled myself|leaking urine|cant empty bladder|wetting myself) & $back_pain

  diabetic crisis:
    - (dka|ketoacidosis|hhs|kussmaul|insulin shock|severe hypo|severe hypoglycemia|severe hypoglycaemia)
    - ($drowsy|$confused|$seizure|collapsed|passed out|acting drunk|cant swallow) & ($diabetic|hypo|hypoglycemia|
      hypoglycaemia|low blood sugar|sugar very low|blood sugar|ketones)
    - (fruity|pear drops|acetone) & breathe & ($diabetic|$drowsy|$vomit|thirsty)
    - (deep breathing|breathing deeply|breathing fast|rapid breathing|fast breathing|fast breaths|panting) & $diabetic
    - $vomit & (high ketones|ketones high)
    - $vomit & $diabetic & (ketones|@high_sugar|reads hi|reads high|sugar very high|sugars very high|high sugars)

URGENT:
  chest pain:
    - $chest_pain !(when i press|when pressed|on palpation|when i touch|after lifting|after the gym|after workout)

  recent seizure:
    - $seizure

  fainting:
    - (fainted|syncope|syncopal|passed out|blacked out|collapsed|lost consciousness|loss of consciousness|knocked out)

  coughing blood or black stools:
    - (hemoptysis|haemoptysis|$gut_blood)
    - (cough+ up|cough+) blood !(pressure|sugar|test|tests|work)

  self-harm:
    - (self harm+|self injury|self inflicted|cutting myself|harm+ myself)
    - (want+|urge|urges|thoughts|thinking about|going) (hurt|hurting|cut) myself

  testicular pain:
    - $testicle (pain|hurts)
    - pain in .. $testicle

  bleeding in pregnancy:
    - (vaginal bleeding|pv bleed|pv bleeding|bleeding from vagina|started bleeding|and bleeding) & $pregnant
