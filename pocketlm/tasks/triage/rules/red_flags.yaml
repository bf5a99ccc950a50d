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
    - (unresponsive|unconscious|unrousable|unarousable|unrouseable|nonresponsive|non responsive|comatose|coma|semicoma|
      lifeless|obtunded|stupor|stuporous|semi conscious|semiconscious|out cold|@not_alert)
    - (cant|wont|$barely) (wake|waken|woken|awaken|rouse|roused|revive|come round|come around|get a response|keep awake)
    - cant get (wake|respond|awake|come round)
    - not (waking|wake up|woken up|rousable|responding|responsive|conscious|reacting|come round|coming round|
      come around|coming around|regained consciousness)
    - (wont|$barely) (respond|responding|responsive|conscious|rousable)
    - (hard|difficult|struggling|trouble) (wake|rouse|rousing|keep awake|keeping awake) !(up in|up for|in)
    - (in and out of|losing|reduced|decreased|altered) (consciousness|level of consciousness|loc|responsiveness)
    - (responds|responding|responsive) only .. (pain|painful|voice)
    - only (responds|responding|responsive) .. (pain|painful|voice)
    - (shake+|shook|shout+|pinch+) ... (no response|no reaction|not respond|not react|not stir|wont stir)
    - ($faint|slumped|on the floor|on the ground|found) ... (not moving|motionless|no response|not respond|not answering|
      wont get up|wont move|wont open eyes|still out)

  cardiac arrest:
    - (cardiac arrest|respiratory arrest|cardiopulmonary arrest|cpr|chest compressions|pulseless|asystole|v fib|vfib|vf|
      v tach|ventricular fibrillation|ventricular tachycardia|rosc|code blue|no signs of life|dropped dead)
    - (no|without|absent|no palpable|lost) (pulse|heartbeat|heart beat)
    - $not (find|feel|get|detect) (pulse|heartbeat|heart beat)
    - heart (stopped|not beating)

  not breathing or choking:
    - (not|no|stop+|quit|$barely|ceased) breathing
    - (cant|wont|$barely) (breathe|get air|get enough air|get breathe|catch breathe|draw breathe)
    - not (think|sure|know|tell) .. breathing
    - (not|no) .. (or|nor) breathing !(difficulty|difficulties|problem|problems|trouble|issue|issues|changes|concerns|fast)
    - breathing (stopped|stops|keeps stopping)
    - (apneic|apnoeic|agonal|suffocating|asphyxiation|asphyxia|strangled|strangulation|choking)
    - choked & (cant cough|cant speak|cant talk|$blue|silent|no sound|still coughing)
    - (airway|windpipe) ~ (blocked|blocking|obstructed|obstruction|compromise|compromised|closing|stuck|lodged)
    - (stuck|lodged) .. throat & ($breathless|drooling|cant speak|cant talk|cant cough)

  severe breathlessness:
    - $struggling .. (breathe|breathing|air)
    - (gasping|stridor|respiratory distress|resp distress|respiratory failure|tripoding|silent chest|air hunger|hypoxic|
      hypoxia|accessory muscle|accessory muscles|pink froth|pink frothy|frothy pink|tension pneumothorax)
    - ($severe|sudden|suddenly|sudden onset|very|marked) ($breathless|asthma attack)
    - $breathless (at rest|sitting still)
    - ($breathless|wheeze+|asthma|breathe|breathing) & (cant|$barely|too breathless) (speak|talk|finish|get words|
      complete) !(doctor|gp|nurse|course|anyone)
    - (speak+|talk+|manage+|say) .. (single words|few words at a time|1 word at a time|1 or 2 words) &
      ($breathless|wheeze+|asthma|breathing)
    - too (breathless|short of breathe|out of breathe|wheezy) .. (speak|talk|feed|eat|stand)
    - (inhaler|inhalers|reliever|nebuliser|nebulizer|puffer) .. (not helping|not working|not helped|not help|no relief|
      no effect|doing nothing) & (asthma attack|$breathless)
    - (ribs|chest|skin) .. (sucking in|sucked in|sucks in|pulling in|pulls in|caving in|retractions|indrawing)
    - (grunting|retractions|recession|head bobbing) & (breathe|breathing|breaths)
    - drooling & (cant swallow|muffled|noisy breathing|leaning forward)

  blue lips or skin:
    - (cyanosis|cyanotic|cyanosed)
    - (lips|tongue) .. $blue
    - (lips|tongue) and .. $blue
    - $blue (lips|tongue|in the face|around the mouth|around the lips|round the lips|round the mouth|tinge to lips|
      tinged lips|and floppy|and limp)
    - (he|she|they|$baby|face|skin|child|son|daughter|and) (turn+|going|gone|went) (blue|gray|dusky)
    - (face|$baby) (blue|bluish|dusky)
    - "!(toe|toes|nail|toenail|finger|fingers|hands|feet|bruise|hair|it|ankle|they) (turning|going) blue"

  stroke signs:
    - (stroke|cva|tia|mini stroke|hemiparesis|hemiplegia|aphasia|aphasic|dysphasia|dysarthria|fast positive|brain bleed|
      brain hemorrhage|intracranial hemorrhage|cerebral hemorrhage|subarachnoid|cerebral infarction)
    - $face ~ (droop+|droopy|lopsided|sagging|sagged|asymmetry|paralysed|paralyzed|paralysis)
    - (face|mouth|smile) .. (dropped|dropping|fallen|crooked|uneven|twisted|wonky|slumped|slack)
    - (crooked|uneven|wonky) smile
    - facial (weakness|palsy)
    - (speech|words|speaking|talking) ~ (slur+|garble+|jumble+|gibberish|scrambled)
    - slurring
    - (words|speech) .. (coming out wrong|come out wrong|not coming out|wont come out|makes no sense|not making sense)
    - $sudden .. (cant|trouble|difficulty|lost|loss of|struggling) .. (speak|speaking|talk|talking|speech|words|understand)
    - cant (get words out|form words|speak properly|talk properly)
    - $side ~ ($weak|$numb|dead)
    - ($weak|$numb) ... (on|down|along) $side
    - $sudden .. ($weak|$numb) .. ($limb|face)
    - ($limb|face) .. $sudden .. ($weak|$numb|dead)
    - $sudden .. $limb ($weak|$numb)
    - $sudden .. cant (move|lift|raise|feel|use) .. $limb
    - cant (move|lift|raise|feel|use) .. $side
    - (arm and leg|face and arm|arm and face) ~ ($weak|$numb|cant move|cant lift)
    - (arm|leg) (gone|went) (limp|weak|floppy|dead and weak)
    - $sudden .. (loss of balance|double vision|cant walk|cant stand) & (dizzy|dizziness|vertigo|$headache|clumsy)

  cardiac chest pain:
    - (heart attack|myocardial infarction|mi|stemi|nstemi|acs|acute coronary|unstable angina|st elevation|
      aortic dissection|pulmonary embolism)
    - (chest|$chest_pain|breastbone|sternum) ~ (crush+|squeeze+|vice|vise|elephant|tearing|ripping|clutch+|gripping)
    - (weight|band|pressure|heaviness|sitting|standing|belt) (on|in|across|around|round) .. chest
    - (chest pressure|chest heaviness|chest feels heavy|heavy chest pain)
    - (chest|$chest_pain) ... (elephant|vice|vise|sitting on it|crushed)
    - ($severe|$sudden|central|substernal|retrosternal|heavy|cardiac|ischemic|ischaemic) .. $chest_pain
    - $chest_pain ($severe|at rest|like this|this bad|wont go away|not going away|wont stop|wont ease)
    - $chest_pain .. <8-10> (/ 10|out of 10)
    - ($chest_trouble|$chest_tight) & (radiate+|spread+|going|goes|moving|moves|shoot+|travel+|running|down|into) ..
      (arm|arms|jaw|neck|shoulder|shoulders|back)
    - ($chest_trouble|$chest_tight) & (sweat+|sweaty|$clammy|$faint|jaw|left arm|gray)
    - $chest_trouble & ($breathless|nausea|nauseous|nauseated|feel+ sick|lightheaded|light headed|cocaine|stent|stents|
      heart attack|heart disease|bypass|gtn|nitro|nitroglycerin|cough+ up blood)
    - (jaw|left arm|indigestion|heartburn) & $clammy & ($pain|$breathless|nausea|sick)
    - (palpitations|heart racing|racing heart|heart pounding) & (fainted|collapsed|passed out|blacked out|syncope|
      $chest_pain)
    - (tearing|ripping) .. $pain ... (back|shoulder blades|$belly)

  anaphylaxis:
    - (anaphylaxis|angioedema|angiooedema)
    - $severe (allergic reaction|reaction)
    - (throat|airway) ~ (closing|closed up|closes up|tightening|swelling|swelled|swollen shut|constricting)
    - tongue ~ $swollen
    - (tongue|throat) and .. $swollen
    - $swollen .. and (tongue|throat)
    - throat ~ (tight|tightness|$swollen) & $allergy
    - (lip|lips|face|mouth|facial) ~ $swollen & ($breathless|wheeze+|wheezy|hoarse|cant swallow|trouble swallowing|
      difficulty swallowing|dizzy|$faint)
    - (lips|mouth) ~ $swollen & $allergy
    - ($breathless|wheeze+|wheezy|$faint|cant swallow) & (allergic reaction|hives|welts|urticaria|sting|stung|peanut|
      peanuts|nuts|shellfish|prawns|shrimp)
    - (used|gave|given|injected|using) .. (epipen|epi pen|adrenaline|epinephrine|auto injector|autoinjector) !(expired|trainer)

  overdose or poisoning:
    - (overdose+|od on|oded|intentional od|took od|poisoning|poisoned|toxic ingestion|narcan given|naloxone given)
    - od ~ (paracetamol|acetaminophen|tylenol|opioid|opiate|heroin|drug|mixed|suspected|deliberate|polypharmacy)
    - (took|taken|swallowed|downed|ingested) .. (whole|entire|full|half) (bottle|pack|packet|box|strip|jar|tub|blister|month)
    - $took .. (whole|entire|full|half) (bottle|pack|packet|box|jar|tub) .. ($pills|vitamins|syrup)
    - $took (too many|too much|all|handful|handfuls|loads|lots|lot|load|bunch|dozens|bottle|box|packet|pack|several packs|
      2 packs|3 packs|2 packets|2 boxes|2 bottles) .. $pills
    - $took (about|around|over|maybe|at least|nearly) <10-99> $pills
    - $took <10-99> ($pills|sleeping pills|x)
    - $took <10-99> (grandma|mum|mom|dad|iron|heart|blood pressure|pain|extra strength) .. $pills
    - $took .. $pills .. (at once|in 1 go|on purpose|deliberately|to die)
    - (swallowed|ate|eaten|got into|chewed) .. (grandma|grandmother|granny|grandpa|grandad|grandfather|nan|mum|mom|dad|
      someone) .. $pills
    - (swallowed|ate|eaten|got into|chewed) .. $pills & ($baby|child)
    - empty .. (bottle|bottles|packet|packets|packs|blister|strips|box|boxes) & (found|next|beside|$drowsy) & ($pills|pill)
    - $swallowed .. $poison
    - $poison (ingestion|ingested|swallowed)
    - (button battery|coin battery|watch battery|button cell) & (missing|nose|ear|mouth|$swallowed)
    - (carbon monoxide|co alarm|co detector|smoke inhalation|gas leak)
    - (inhaled|breathed in|breathing in|overcome by) .. (smoke|fumes|chlorine|gas) & ($breathless|$drowsy|$confused|fire|
      $faint|soot)
    - (heroin|fentanyl|opioid|opioids|opiates|methadone) & ($drowsy|pinpoint|slow breathing|breathing slowly|shallow)
    - (bitten|bite|bit) ~ (snake|rattlesnake|adder|viper|cobra|copperhead)
    - snakebite

  suicidal intent:
    - (suicidal|suicide|active si|si with plan|endorses si|reports si|c/o si|homicidal)
    - (kill+|hang+|hanged|hung|shoot|drown|poison|gas|unalive|top|topping|off) myself
    - (end+|take+|took) (life|it all)
    - (want+|going|plan+|ready|decided|thinking about|thinking of|thoughts of|tried|trying|gonna|wanna|threatening|about)
      (end it|ending it|end things|ending things|end everything|ending everything)
    - (want+|wanna|wish+|deserve|rather|ready) (die|dead|i dead|he dead|she dead|i could die)
    - (not want|not wanna) (live|alive|here anymore|here any more|exist|go on|keep living)
    - (better off dead|better off without|no reason to live|nothing to live for|no point in living|no point living|
      not worth living|goodbye note|goodbye letter|goodbye letters|noose|found hanging)
    - (going|want+|threaten+|about|plan+|ready) (jump off|jump from|jump in front)
    - (slit|slitting|slashed|slashing|cut) (wrists|throat)
    - (voices|threaten+|going|plan+) .. (kill|stab|shoot) (someone|somebody|people|others|family|wife|husband)

  heavy bleeding:
    - (hemorrhage|exsanguinating|bleeding out|tourniquet|arterial bleed|arterial bleeding)
    - (heavy|heavily|profuse|profusely|$severe|uncontrolled|uncontrollable|uncontrollably|major) $bleeding
    - $bleeding (very|so) (heavily|badly|much|heavy)
    - $bleeding (heavily|profusely|badly|uncontrollably|everywhere|a lot|severely|nonstop|non stop|heavy)
    - $not (stop|control|stem) (bleeding|blood)
    - (bleeding|blood) ... (wont stop|not stopping|not stop|not stopped|wont slow|not slowing|cant stop it)
    - (blood|bleeding|wound|artery) ~ (spurt+|gush+|pour+|squirt+|pumping out|spray+)
    - (blood|bleeding|bled) ~ (soak+ through|soaking|through towels)
    - (pool of blood|blood everywhere|covered in blood|lost a lot of blood|losing a lot of blood|losing lots of blood|
      lost lots of blood|so much blood)
    - (soak+|soaked through|soaking through) .. (pad|pads|towel|towels) .. (hours|minutes)
    - ($bleeding|black stool|black stools|tarry|melena|melaena) & ($clammy|fainted|collapsed|passed out|feel+ faint)
    - (cough+ up|passing) (lot|lots|large amounts|cupful|cupfuls|mouthfuls|clots) .. blood

  vomiting blood:
    - (hematemesis|haematemesis|gi bleed|gi bleeding|variceal bleed|bloody vomit|bloody emesis|bloody vomiting)
    - $vomit .. (blood|coffee grounds|coffee ground) !(pressure|sugar|test|tests|work|in stool|in urine)
    - (blood in|blood in it when|coffee ground|coffee grounds) $vomit
    - $vomit ... (coffee grounds|full of blood|with blood in it)

  ongoing or first seizure:
    - (seizing|convulsing|status epilepticus|having a seizure|having a fit|having fits|in a seizure|postictal|post ictal)
    - (he|she|they|still|started|keeps|$baby|child|son|daughter|and|actively) fitting !(in|into|well|kitchen|shoes)
    - (first|active|ongoing|prolonged|new onset|continuous|repeated|back to back|second|third|another|multiple) .. $seizure
    - $seizure .. (now|$just_now|ongoing|still going|not stopping|wont stop|not stopped|in a row|back to back|first time|
      in progress)
    - $seizure ... (<5-120> minutes|minutes ago)
    - $seizure & (never had 1|never had a seizure|never happened|no history|not epileptic|no epilepsy|first time|first ever|
      $pregnant|$baby|$head_injury|$fever|$blue)
    - (jerking|shaking|twitching|stiff|rigid) & (eyes rolled|eyes rolling|foaming|frothing)
    - (whole body|all over|arms and legs|all 4 limbs) ~ (jerking|jerks)

  thunderclap headache:
    - thunderclap
    - worst .. $headache ... (life|ever)
    - (worst ever|worst|explosive|exploding) $headache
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
    - (not fade|wont fade|not fading|not disappear|wont disappear|not go away|stay+|still visible|still there) ...
      (glass|tumbler|press+) & $rash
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
    - $not (know|recognise|recognize|remember|tell) (where he|where she|where they|who i|who we|who he|who she|us|family)

  shock or collapse:
    - (hypovolemic|hypovolaemic|cardiogenic|going into|gone into) shock
    - (hypothermia|hypothermic|thready pulse|ruptured aneurysm|ruptured aaa|adrenal crisis|addisonian crisis)
    - $clammy & (pale|gray|white) & ($faint|dizzy|weak|$severe|racing|rapid)
    - $belly ~ (rigid|board like|hard as a board|rock hard) & $pain
    - $sudden .. $severe .. ($belly|back) & ($faint|$clammy|pulsating|aneurysm)
    - (heatstroke|heat stroke|sunstroke|overheated|in the heat|in the sun|heatwave) & ($confused|collapsed|
      stopped sweating|not sweating|$drowsy)
    - (having|suspected|think he|think she|think i|with) heatstroke

  major trauma:
    - (stabbed|stabbing victim|stab wound|stab wounds|stab injury|knifed|gunshot|gun shot|gsw|bullet wound|impaled|
      impalement|penetrating|eviscerated|evisceration|polytrauma|major trauma|multiple trauma|crush injury to chest|
      degloving|open fracture|compound fracture|skull fracture|broken neck|spinal injury|flail chest)
    - (he|she|i|they|someone|got|friend|brother|son|man|husband|boy) shot !(up|video|photo|down|out)
    - shot (in|through) ($trunk|face)
    - (knife|blade|rod|spike|arrow|pole|screwdriver|rebar) .. (in|into|through|sticking out of) (chest|abdomen|stomach|
      belly|neck|throat|back|head|thigh|eye)
    - (hit|struck|run over|knocked down|knocked over|knocked off bike|crushed|pinned|trapped|dragged) (by|under|beneath) ..
      $vehicle !(door|seat|boot|keys|toy)
    - pedestrian ~ (struck|hit|vs|versus)
    - (ejected|thrown) (from|off|through) .. ($vehicle|windscreen|windshield)
    - (high speed|head on|rollover|roll over|serious|major|motorway|highway|motorcycle|motorbike) .. $crash
    - $crash & (trapped|ejected|rolled over|flipped|high speed)
    - <50-200> mph & $crash
    - (fell|fall|fallen|jumped|falling) .. (roof|balcony|scaffold|scaffolding|cliff|bridge|storey|storeys|stories|
      from height|second floor|third floor|upstairs window|out of a window)
    - (fell|fall|fallen) .. <10-300> (feet|ft|foot)
    - (fell|fall|fallen) .. <3-99> (metres|meters|m)
    - bone .. (sticking out|poking out|poking through|sticking through|through the skin|protruding|exposed)
    - ($limb|foot|finger|fingers|thumb) ~ (severed|cut off|chopped off|torn off|ripped off|sliced off|hanging off|mangled)
    - (traumatic amputation|amputated by|amputated in)
    - cant (feel|move) (legs|arms and legs|arms or legs|anything below|from the waist|from the neck)

  head injury with danger signs:
    - $head_injury & ($drowsy|$confused|$seizure|$blood_thinner|knocked out|lost consciousness|loss of consciousness|loc|
      passed out|blacked out|clear fluid|unequal pupils|pupil bigger|pupil larger|sleepy|amnesia|cant remember)
    - $head_injury & (keeps|repeated|repeatedly|persistent|now|started|keep) ($vomit|sick)
    - $head_injury & ($vomit|sick) (twice|repeatedly|again|several times|2 times|3 times|4 times|x)
    - $head_injury & (vomiting|throwing up)
    - $head_injury & (blood|bleeding|fluid) .. (ear|ears)
    - $head_injury & (worsening|$severe) $headache
    - (severe|serious|major) $head_injury
    - (blown pupil|fixed pupils|fixed and dilated)

  major burn:
    - ($severe|major|extensive|serious|third degree|3 rd degree|full thickness|airway|inhalation|badly) (burn|burns|burnt|
      burned|scald|scalds|scalded)
    - (burn|burns|burnt|burned|scald|scalds|scalded) .. (face|airway|most of body|half of body|all over|whole|entire|
      chest and|large area|genitals)
    - (burn|burns|burnt|burned) & (charred|leathery|singed|soot|house fire|explosion)
    - (burn|burns|burnt|burned) ... <15-100> (%|percent)
    - (clothes|clothing|hair|he|she|shirt|dress) .. (caught fire|on fire|caught alight|in flames)
    - (pulled|rescued|trapped) .. (fire|burning building|burning house)
    - (boiling|hot oil|kettle|scalding) ... (over|on|onto|down) .. (face|chest|body)

  electrocution:
    - (electrocuted|electrocution|high voltage|struck by lightning|hit by lightning|lightning strike|electrical burn|
      electrical injury)
    - (electric shock|electrical shock|shock from|shocked by|touched) .. (mains|live wire|live cable|power line|socket|outlet)
    - (electric shock|electrical shock) & (burn+|thrown|$faint|palpitations|$chest_pain|irregular|$confused)

  drowning:
    - (drowning|drowned|submersion)
    - (pulled|dragged|rescued|fished) .. (from|out) .. (pool|water|lake|river|sea|pond|canal|ocean)
    - (face down|floating|at the bottom) .. (pool|lake|river|pond|bath|bathtub|tub)
    - (underwater|under water|submerged) .. minutes

  obstetric emergency:
    - (eclampsia|eclamptic|abruption|cord prolapse|prolapsed cord|ruptured ectopic|crowning|baby coming now|
      urge to push|needs to push|need to push)
    - (cord|baby head) .. (hanging|coming out|came out|showing|visible) & ($pregnant|waters|water broke|labour|labor)
    - (baby coming|giving birth now|about to give birth|can see the head) & (contractions|labour|labor|push+|waters)
    - $severe .. ($pain|$headache|cramps|cramping) & $pregnant & ($belly|side|$headache)
    - ($bleeding|$belly) & $pregnant & ($faint|shoulder tip|shoulder pain|$clammy)
    - (bleeding|bleed) & (third trimester|months pregnant)
    - (bleeding|bleed) & <20-43> (weeks|wks) $pregnant
    - ($headache|@hypertension) & ($pregnant|$new_mother) & (blurred|blurry|flashing|seeing spots|seeing stars)
    - $headache & ($pregnant|$new_mother) & (@hypertension|high blood pressure|swollen face)
    - (baby|fetal|foetal) .. (stopped moving|not moved|not moving|stopped kicking|no movement|no movements) & $pregnant
    - (not felt|cant feel|no) (baby move|baby moving|baby kick|fetal movement|fetal movements|foetal movements)
    - (large clots|big clots|huge clots|soaking) & $new_mother

  fever in a young baby:
    - $fever & @newborn

  fever with low immunity:
    - $fever & (chemo|chemotherapy|neutropenic|neutropenia|neutropaenic|bone marrow transplant|stem cell transplant)
    - (temperature|shivering|chills|shivery) & (on chemo|on chemotherapy|having chemo|having chemotherapy)

  floppy baby:
    - (floppy|limp and|gone limp|went limp|going limp|rag doll|ragdoll|hypotonic) & ($baby|child|son|daughter|he|she)
    - (limp|listless|lethargic|grunting|weak cry|high pitched cry|mottled) & ($baby|@newborn) & (feed+|pale|cold|$fever)
    - ($baby|he|she) (limp|floppy)

  testicular torsion:
    - (testicular torsion|torsion of testis|twisted testicle|testicle twisted)
    - $testicle & ($sudden|$severe|agony) & $pain

  sudden loss of vision:
    - $sudden ... (lost|loss of|lose|losing|no) .. $sight
    - $sudden .. (vision loss|sight loss|visual loss|blind|blindness|cant see)
    - $sight ... $sudden .. (gone|went|black|dark|disappeared|lost)
    - (lost|loss of) .. $sight .. (eye|eyes|$sudden|$just_now)
    - (gone blind|went blind|retinal detachment|detached retina|angle closure|acute glaucoma)
    - cant see (out of|from|anything out of|anything from|anything in|anything with) .. eye
    - $sight .. (gone black|went black|gone dark|went dark)
    - (curtain|shadow|veil) ... ($sight|eye) & (curtain|flashes|floaters)

  chemical in the eye:
    - $caustic ... (in|into) .. (eye|eyes)
    - $caustic ~ (eye|eyes) & (splash+|spray+|squirt+|burn+|exposure|injury)

  cauda equina signs:
    - (cauda equina|saddle anesthesia|saddle anaesthesia|saddle numbness|cord compression)
    - $numb ... (groin|genitals|saddle|perineum|between legs|buttocks|bottom|inner thighs|private parts|anus) & $back_pain
    - (groin|genitals|saddle|perineum|buttocks|bottom) .. $numb & $back_pain
    - (lost|loss of|losing|no|cant) .. (control|hold) .. (bladder|bowel|bowels|urine) & $back_pain
    - (lost|loss of|losing|no) (bladder|bowel) .. control & $back_pain
    - (cant pee|cant wee|cant urinate|cant pass urine|urinary retention|incontinent|incontinence|wet myself|
      wetting myself) & $back_pain & ($numb|$weak|new|$sudden|$severe)

  diabetic crisis:
    - (dka|ketoacidosis|hhs|kussmaul|insulin shock|severe hypo|severe hypoglycemia|severe hypoglycaemia)
    - ($drowsy|$confused|$seizure|collapsed|passed out|acting drunk|cant swallow) & ($diabetic|hypo|hypoglycemia|
      hypoglycaemia|low blood sugar)
    - (fruity|pear drops|acetone|deep breathing|breathing deeply|breathing fast|rapid breathing|fast breathing) & $diabetic
    - $vomit & $diabetic & (ketones|@high_sugar|reads hi|reads high|sugar very high|sugars very high|high sugars)

URGENT:
  chest pain:
    - $chest_pain !(when i press|when pressed|on palpation|when i touch|after lifting|after the gym|after workout)

  recent seizure:
    - $seizure

  fainting:
    - (fainted|syncope|syncopal|passed out|blacked out|collapsed|lost consciousness|loss of consciousness|knocked out)

  coughing blood or black stools:
    - (hemoptysis|haemoptysis|melena|melaena|tarry)
    - (cough+ up|cough+) blood !(pressure|sugar|test|tests|work)

  self-harm:
    - (self harm+|self injury|self inflicted|cutting myself|harm+ myself)
    - (want+|urge|urges|thoughts|thinking about|going) (hurt|hurting|cut) myself

  testicular pain:
    - $testicle (pain|hurts)
    - pain in .. $testicle

  bleeding in pregnancy:
    - (vaginal bleeding|pv bleed|pv bleeding|bleeding from vagina|started bleeding|and bleeding) & $pregnant
