# Things said of a patient that leave the level as it is. Templates: see lay.yaml.
#
# An entry is never used for a condition whose name, wordings, extras or vitals hold one of its `unless` strings (a
# space stands for the edge of a word), nor when the measure of that name is dangerous. History that would change a
# level, such as blood thinners, chemotherapy or pregnancy, belongs in a condition and not here.
words:
  denies_talking: [denies, denies, "no", "no", nil, neg for]
  denies_silent: ["no", "no", nil]

negations:
  - &chest
    unless: [chest, " cp ", heart attack, angina, stemi, " acs ", cardiac, " rib"]
    ages: [5, 120]
    lay:
      - no chest pain
      - <he doesn't|I don't> have {any |}chest pain
      - <his|my> chest {doesn't hurt|feels fine|isn't tight}
      - no pain or pressure in <his|my> chest
      - there's no {tightness in the chest|crushing feeling or anything}
      - <he hasn't|I haven't> had any chest pains
      - <he hasn't|I haven't> {noticed|felt|had} any {squeezing|heaviness|burning|discomfort} in <his|my> chest
      - it's not {chest pain|a crushing chest pain|like a heart attack}
      - nothing {wrong with|going on in} <his|my> chest
      - "{zero|absolutely no|definitely no} chest pain"
      - <his|my> chest seems {ok|comfortable|pain free}
      - never any {tight band round|weight on|stabbing in} the chest
      - <he isn't|I'm not> getting any chest {pain|pressure}
      - chest pain? {no|none|not at all}
    clinical:
      - "{denies:speech} CP"
      - "{denies:speech} chest pain"
      - "{denies:speech} chest tightness"
      - -CP
      - CP neg
      - "{denies:speech} chest {pressure|heaviness|discomfort}"
      - "{denies:speech} {anginal sx|cardiac sx|exertional CP}"
      - "{denies:speech} {pleuritic|central|retrosternal|crushing} chest pain"
      - chest pain {absent|denied|not reported}
      - not c/o {CP|chest pain}
      - "{w/o|without|negative for} chest pain"
  - *chest
  - &breath
    unless: [breath, " sob", dyspn, wheez, gasp, chok, hypox, oxygen, tachypn, resp, spo2, airway, arrest]
    lay:
      - no {trouble|difficulty|problem} breathing
      - <he's|I'm> not {short of breath|breathless|struggling to breathe|gasping}
      - <his|my> breathing is {fine|normal|ok}
      - no shortness of breath
      - <he isn't|I'm not> {wheezing|choking|out of breath}
      - <he|I> can breathe {fine|normally}
      - <he isn't|I'm not> {fighting for air|panting|winded|puffed out}
      - <he has|I have> no {trouble|bother|issues} {catching|getting} <his|my> breath
      - breathing {isn't a problem|is not affected|seems easy|isn't laboured}
      - <he hasn't|I haven't> {been short of breath|had any wheezing|struggled for air}
      - no {gasping|wheeze|noisy breathing|breathlessness} {at all|whatsoever|so far}
      - <he's|I'm> breathing {easily|comfortably|without any effort}
      - <he doesn't|I don't> {sound wheezy|seem breathless|have any difficulty breathing}
      - nothing wrong with <his|my> {breathing|lungs}
      - it isn't hard to breathe
    clinical:
      - "{denies:speech} SOB"
      - "{denies:speech} {dyspnea|dyspnoea|DIB|shortness of breath}"
      - no resp distress
      - no stridor
      - no {increased WOB|accessory muscle use|retractions|tripoding}
      - "{resps|respirations|breathing} {unlabored|unlaboured|easy and regular}"
      - "{denies:speech} {orthopnea|SOBOE|breathlessness|wheeze}"
      - not {dyspneic|SOB|in respiratory distress}
      - airway {patent|clear}, no {stridor|wheeze}
      - "{w/o|without|negative for} {SOB|dyspnea|difficulty breathing}"
      - -SOB
  - *breath
  - unless: [chest, " cp ", cardiac, heart, breath, " sob", dyspn, wheez, hypox, oxygen, tachypn, resp, spo2, airway]
    ages: [10, 120]
    lay:
      - no chest pain or shortness of breath
      - no breathing trouble and no chest pain
      - <he has|I have> neither chest pain nor breathlessness
      - <he isn't|I'm not> breathless and <his|my> chest doesn't hurt
      - no {tight chest|chest pressure}, no {gasping|wheezing}, nothing like that
      - <he hasn't|I haven't> had chest pain or any trouble breathing
      - not short of breath, no pains in the chest
      - without any chest pain or breathlessness
    clinical:
      - "{denies:speech} CP/SOB"
      - "{denies:speech} CP or SOB"
      - no CP, no SOB
      - "{denies:speech} chest pain or dyspnea"
      - "{denies:speech} {chest tightness or wheeze|CP, SOB or palpitations|cardiorespiratory sx}"
      - ROS {neg|negative} for CP {and|or} {SOB|dyspnea}
      - neither CP nor SOB
      - CP/SOB {denied|absent|neg}
  - &faint
    unless: [faint, passed out, pass out, syncop, conscious, collaps, " loc ", black, knocked, respons, wake, arrest, seiz, stroke, chok, crash]
    lay:
      - <he hasn't|I haven't> {passed out|fainted|collapsed|blacked out}
      - <he|I> {didn't|never|did not} {pass out|faint|lose consciousness|black out}
      - no {fainting|blackouts|loss of consciousness}
      - <he was|I was> never unconscious
      - <he|I> {stayed|remained} {conscious|awake} {the whole time|throughout}
      - <he wasn't|I wasn't> {knocked out|out cold|unconscious at any point}
      - at no point did <he|I> {faint|black out|collapse|keel over}
      - <he|I> didn't {keel over|go limp|conk out|crumple to the floor}
      - no {passing out|collapsing|fainting spells} or anything like that
      - <he has|I have> not lost consciousness
      - it's not like <he|I> {fainted|collapsed|blacked out}
    clinical:
      - no LOC
      - "{denies:speech} {LOC|syncope|collapse}"
      - -LOC
      - w/o LOC
      - "{denies:speech} {blackout|loss of consciousness|syncopal episode|fainting}"
      - "{remained conscious|conscious} throughout"
      - LOC {denied|neg|not reported}
      - did not {lose consciousness|collapse|pass out}
      - never {unresponsive|unconscious}
  - *faint
  - unless: [confus, drows, sleepy, letharg, respons, conscious, " ams ", altered, deliri, floppy, wake, sense, " gcs ", seiz, slur, mental, arrest, halluc, psych]
    ages: [3, 120]
    lay:
      - <he's|I'm> not {confused|drowsy|confused or drowsy}
      - no confusion
      - <he isn't|I'm not> muddled or hard to wake
      - <he isn't|I'm not> {disoriented|delirious|groggy|out of it}
      - <he knows|I know> where <he is|I am> and who everyone is
      - no {unusual sleepiness|strange behaviour|muddled thinking}
      - <he's|I'm> {wide awake|fully alert|thinking clearly}
      - <he hasn't|I haven't> been {talking nonsense|seeing things|acting oddly}
      - <he doesn't|I don't> seem {confused|dazed|drowsy}
    clinical:
      - no confusion
      - no AMS
      - not drowsy
      - no altered mental status
      - not {lethargic|obtunded|disoriented|confused}
      - no {delirium|new confusion|change in mentation}
      - "{mentation|cognition} {at baseline|unchanged}"
      - alert, no {drowsiness|lethargy}
  - unless: [fever, febrile, pyrex, temp, sepsis, septic, " hot ", rigor, chills, infect, heat]
    lay:
      - no fever
      - no temperature
      - <he doesn't|I don't> have a {fever|high temperature}
      - no fever or chills
      - <he isn't|I'm not> feverish
      - <he isn't|I'm not> {burning up|running a temperature|hot to the touch}
      - no {shivers|shaking chills|night sweats|high fever}
      - <he hasn't|I haven't> {had a fever|felt feverish|been shivery}
      - there's been no sign of a {fever|temperature}
      - <his|my> forehead doesn't feel hot
    clinical:
      - no fever
      - "{denies:speech} {fevers|fever/chills|rigors}"
      - no F/C
      - "{afebrile|apyrexial|not febrile} at home"
      - "{denies:speech} {chills|night sweats|pyrexia|fevers or sweats}"
      - "{w/o|without|negative for} {fever|rigors}"
      - no {fever reported|hx of fever}
  - unless: [blood, bleed, bled, haem, hemo, hema, melen, melaen, " cut", " lac", wound, stab, shot, gash, trauma, injur, spotting, bite]
    lay:
      - no bleeding
      - there's no blood
      - <he isn't|I'm not> {bleeding|coughing up blood|vomiting blood}
      - no blood anywhere
      - <he hasn't|I haven't> {lost|seen|coughed up} any blood
      - nothing is {bleeding|gushing|pouring with blood}
      - not a {drop|trace|speck} of blood
      - <he's|I'm> not {haemorrhaging|losing blood} or anything
      - no {heavy bleeding|unexplained bruises|clots}
    clinical:
      - no bleeding
      - no active bleeding
      - "{denies:speech} {hemoptysis|haematemesis|blood loss}"
      - no {haemorrhage|hemorrhage|visible blood loss|signs of bleeding}
      - "{denies:speech} {bleeding|abnormal bruising|bleeding from any site}"
      - not {actively bleeding|haemorrhaging}
  - unless: [blood, bleed, haem, hema, melen, melaen, black, tarry, coffee]
    lay:
      - no blood in <his|my> {poo|stool|urine|pee}
      - no black stools
      - <he hasn't|I haven't> thrown up any blood
      - <his|my> {poo isn't|stools aren't|poop is not} {black|bloody|tarry}
      - <he isn't|I'm not> {passing|peeing|bringing up} blood
      - no blood {in the toilet|from either end|in the bowl}
      - nothing that looks like coffee grounds
    clinical:
      - "{denies:speech} {melena|melaena|PR bleed|BRBPR|hematuria}"
      - "{denies:speech} {hematochezia|coffee-ground emesis|rectal bleeding|tarry stools}"
      - no {s/s|signs|evidence} of GI bleed
      - stools {non-bloody|not black}
  - unless: [vomit, throw, threw, " sick", puk, emesis, " n v ", nause, retch, " d v ", keep]
    lay:
      - no vomiting
      - <he hasn't|I haven't> {been sick|thrown up|vomited}
      - not throwing up
      - <he isn't|I'm not> {puking|retching|being sick|nauseous}
      - <he hasn't|I haven't> {vomited|puked|thrown up} {once|at all}
      - no {nausea|sickness|projectile vomiting}
      - <he|I> never {threw up|vomited}
    clinical:
      - no vomiting
      - "{denies:speech} {N/V|emesis|N/V/D}"
      - "{denies:speech} {nausea or vomiting|retching|bilious vomiting}"
      - "{w/o|without|negative for} {emesis|N/V}"
      - has not vomited
  - unless: [stroke, " cva ", " tia ", weak, droop, slur, speech, numb, paraly, neuro, words, respons, conscious, drunk, confus, arrest, drown, chok, airway, speak]
    ages: [16, 120]
    lay:
      - no {slurred speech|weakness|numbness or weakness|face drooping}
      - <his|my> face isn't drooping
      - <his|my> speech {is normal|isn't slurred}
      - no signs of a stroke
      - <his|my> smile {is even|isn't lopsided|isn't crooked}
      - <he isn't|I'm not> {slurring|mixing up words|weak down one side}
      - nothing has gone {numb|limp|paralysed}
      - no {drooping mouth|garbled speech|one-sided weakness|paralysis}
      - <he hasn't|I haven't> lost {any feeling|the use of an arm|the ability to speak}
      - it doesn't {look|seem} like a stroke
      - <he has|I have> no trouble {speaking|finding words}
    clinical:
      - FAST neg
      - no focal deficit
      - no facial droop
      - "{denies:speech} {weakness|numbness|slurred speech}"
      - no neuro sx
      - no {pronator drift|dysarthria|aphasia|hemiparesis|facial asymmetry}
      - "{BEFAST|stroke screen|Cincinnati} {neg|negative}"
      - "{neuro|CN} {intact|grossly intact}"
      - "{denies:speech} {unilateral weakness|paresthesia|speech disturbance}"
      - speech clear, face symmetrical
      - no lateralising signs
  - unless: [seiz, " fit", convuls, jerk, epilep, ictal, twitch, " sz "]
    lay:
      - no {seizures|fits|convulsions}
      - <he hasn't|I haven't> had a {seizure|fit}
      - <he isn't|I'm not> {fitting|convulsing|having a seizure}
      - no {jerking|twitching|foaming at the mouth|eye rolling}
      - <he|I> {didn't|did not} {have a fit|convulse|go stiff and shake}
      - nothing {like|resembling} a {seizure|fit}
    clinical:
      - no seizure activity
      - no seizures
      - no convulsions
      - no {tonic-clonic activity|witnessed seizure|jerking movements|sz}
      - not {postictal|seizing|fitting}
      - "{denies:speech} {seizures|fits|tongue biting}"
  - unless: [head, fall, fell, trauma, crash, " mvc ", " rtc ", assault, concuss, skull]
    lay:
      - <he|I> didn't {hit|bang} <his|my> head
      - no head injury
      - <he hasn't|I haven't> had a fall or an accident
      - <he|I> never {knocked|bumped|cracked|smacked} <his|my> head
      - no {knock|blow|bang} to the head
      - <his|my> head {wasn't hit|didn't hit anything}
      - <he hasn't|I haven't> {fallen|taken a tumble|been in a crash}
    clinical:
      - no head strike
      - no head injury
      - "{denies:speech} {falls|head trauma}"
      - "{denies:speech} {head strike|hitting head|recent fall}"
      - head {atraumatic|not struck}
      - did not {hit|strike} head
      - no {scalp haematoma|signs of skull fracture|HI}
  - unless: [head, migraine, " ha ", neck, mening, photophob]
    ages: [5, 120]
    lay:
      - no {headache|severe headache|stiff neck}
      - <his|my> neck isn't stiff
      - <he doesn't|I don't> have a bad headache
      - <his|my> head {doesn't hurt|isn't pounding|isn't splitting}
      - no {sudden|blinding|thunderclap} headache
      - bright light doesn't bother <him|me>
      - <he has|I have> no neck stiffness or headache
    clinical:
      - "{denies:speech} {headache|HA|neck stiffness|photophobia}"
      - no meningism
      - neck supple
      - no {nuchal rigidity|meningeal signs|thunderclap onset HA}
      - "{denies:speech} {severe headache|HA or neck pain|light sensitivity}"
  - unless: [rash, spots, hives, purp, petech, blotch, urticar, skin, blister, itch]
    lay:
      - no rash
      - no purple spots
      - I can't see any rash
      - <he hasn't|I haven't> come out in {a rash|hives|blotches}
      - no {spots|blotches|welts} anywhere
      - I checked for a rash and there isn't one
      - there's no {purple|blistering|spreading} rash
    clinical:
      - no rash
      - no petechiae
      - no purpura
      - no {non-blanching rash|urticaria|skin changes}
      - "{denies:speech} {rash|hives}"
      - rash {absent|not seen}
  - unless: [swell, swoll, anaphyl, allerg, throat, tongue, edema, puff, airway, swallow, drool, chok, respons, conscious, arrest, drown, stroke, paraly]
    lay:
      - no swelling of the {lips|tongue|face or throat}
      - <his|my> throat isn't closing up
      - <his|my> tongue isn't swollen
      - <his|my> {lips haven't|face hasn't|tongue hasn't} {swollen|puffed} up
      - <he isn't|I'm not> {drooling|having trouble swallowing}
      - no {throat tightness|puffy lips|sign of anaphylaxis}
      - <he|I> can swallow {fine|without any trouble}
    clinical:
      - no angioedema
      - no lip or tongue swelling
      - no airway swelling
      - no {facial|oropharyngeal|uvular|perioral} {edema|oedema|swelling}
      - "{denies:speech} {throat tightness|dysphagia|tongue swelling}"
      - no {drooling|trismus|s/s anaphylaxis}
  - unless: [blue, cyano, grey, gray, pale, clammy, sweat, diaphor, hypox, shock, spo2, systolic, arrest, mottl, yellow, jaundic, flush, cherry]
    lay:
      - <his|my> lips aren't blue
      - <he's|I'm> not {clammy|sweaty|pale or sweaty}
      - <he hasn't|I haven't> gone blue or grey
      - <his|my> {colour|color} is {normal|good}
      - <he doesn't|I don't> look {ashen|grey|blue|washed out}
      - no {cold sweat|blue lips|mottled skin}
      - <he isn't|I'm not> {turning blue|drenched in sweat|white as a sheet}
    clinical:
      - no cyanosis
      - not diaphoretic
      - no pallor
      - not clammy
      - no {mottling|diaphoresis|central cyanosis}
      - not {cyanosed|ashen|pale|shocked}
      - "{well perfused|skin PWD|good colour}"
  - unless: [suicid, " si ", harm, kill, " die ", " life ", overdose, " od ", " end ", pills, tablets, hang, psych, ingest]
    ages: [14, 120]
    lay:
      - <he's|I'm> not suicidal
      - no thoughts of self-harm
      - <he hasn't|I haven't> taken an overdose or anything
      - <he doesn't|I don't> want to {die|hurt anyone|end it all}
      - <he has|I have> no {plans|intention|wish} to {kill|harm|hurt} <himself|myself>
      - no suicidal {thoughts|feelings}
      - <he has|I have> never thought about {suicide|self-harm}
      - <he isn't|I'm not> a danger to <himself|myself> or anyone else
    clinical:
      - "{denies:speech} {SI|SI/HI|suicidal ideation|self-harm|overdose}"
      - "{denies:speech} {suicidal intent|plan or intent|thoughts of harming self or others|DSH}"
      - "{suicide|self-harm} screen {neg|negative}"
      - not {suicidal|homicidal}
  - unless: [abd, belly, stomach, tummy, " gut", pelvi, cramp, " rlq ", " ruq ", " llq ", epigastr, flank, " side "]
    ages: [4, 120]
    lay:
      - no {stomach|belly|tummy|abdominal} pain
      - <his|my> stomach doesn't hurt
      - <his|my> {belly|tummy|stomach} isn't {hard|swollen|tender|rigid}
      - <he isn't|I'm not> doubled over with stomach pain
      - no {stomach cramps|bellyache|pain in the gut}
      - <he hasn't|I haven't> had any {tummy|belly|abdominal} pain
    clinical:
      - "{denies:speech} {abd|abdo|abdominal} pain"
      - no guarding or rigidity
      - "{abd|abdo} {soft, non-tender|SNT|non-distended}"
      - no {peritonism|rebound tenderness|pulsatile mass}
      - "{denies:speech} {epigastric|flank|pelvic} pain"
  - unless: [dizz, lighthead, light head, vertigo, faint, palpit, racing, heart, syncop, spinning, systolic, flutter]
    ages: [10, 120]
    lay:
      - no {dizziness|palpitations}
      - <he's|I'm> not {dizzy|lightheaded}
      - <his|my> heart isn't racing
      - <he doesn't|I don't> feel {faint|woozy|giddy}
      - the room isn't spinning
      - no {pounding|fluttering|skipping} {heart|heartbeat}
      - <he hasn't|I haven't> had any {dizzy spells|palpitations}
    clinical:
      - "{denies:speech} {dizziness|palpitations|presyncope}"
      - "{denies:speech} {vertigo|lightheadedness|near-syncope|racing heart}"
      - not {dizzy|lightheaded}
      - "{w/o|without|negative for} {palpitations|dizziness}"
  - unless: [vision, sight, " eye", blur, blind, " see ", visual, respons, conscious, arrest, drown, seiz, confus, stroke]
    ages: [8, 120]
    lay:
      - no {loss of vision|double vision}
      - <his|my> eyesight hasn't changed
      - <he|I> can see {fine|clearly|as well as ever}
      - <he isn't|I'm not> seeing {double|flashing lights}
      - nothing is {blurry|going dark}
      - no {blind spots|blurring|trouble seeing}
    clinical:
      - "{denies:speech} {visual changes|vision loss|diplopia}"
      - "{denies:speech} {blurred vision|flashes or floaters|visual disturbance}"
      - vision {unchanged|intact|at baseline}
      - no visual field {loss|deficit}
  - unless: [head, fall, fell, trauma, crash, " mvc ", " rtc ", assault, concuss, skull, faint, passed out, pass out, syncop, conscious, collaps, " loc ", black, knocked, respons, wake, arrest, seiz, chok]
    ages: [1, 120]
    lay:
      - <he|I> didn't hit <his|my> head or {black out|pass out|lose consciousness}
      - no bang on the head and no {blackout|fainting}
      - <he|I> neither fainted nor hit <his|my> head
      - <he wasn't|I wasn't> knocked out and <his|my> head is fine
    clinical:
      - no head strike{,| and} no LOC
      - "{denies:speech} {head injury or LOC|LOC/head strike|fall or collapse}"
      - -LOC, -head strike
  - unless: [chest, " cp ", cardiac, heart, angina, " arm", " jaw", shoulder, neck, radiat, sweat, clammy, diaphor, shock, systolic]
    ages: [25, 120]
    lay:
      - no pain {going down|spreading to|shooting into} <his|my> {arm|left arm|jaw}
      - <he isn't|I'm not> sweating or clutching <his|my> chest
      - nothing in the chest, arm or jaw
    clinical:
      - no radiation to {arm|jaw|arm or jaw}
      - "{denies:speech} {CP or diaphoresis|arm/jaw pain|ACS sx}"
  - unless: [fever, febrile, pyrex, temp, sepsis, septic, " hot ", rigor, chills, infect, heat, rash, spots, purp, petech, blotch, skin, neck, mening, vomit, throw, threw, " sick", emesis]
    lay:
      - no {fever|temperature}, no rash, no {stiff neck|vomiting}
      - <he hasn't|I haven't> had a fever, a rash or any vomiting
      - neither feverish nor {throwing up|covered in spots}
      - no sign of {meningitis|sepsis|blood poisoning}
    clinical:
      - "{denies:speech} {fever, rash or neck stiffness|F/C/N/V|fever or vomiting}"
      - sepsis screen {neg|negative}
      - no {systemic sx|s/s sepsis}
  - unless: [bladder, bowel, urin, " pee", " wee ", " wet", incontinen, saddle, cauda, spin, numb, weak, paraly, cathet, seiz, respons, conscious, stroke, diarrh, kidney, confus, crash, struck, crush, back]
    ages: [16, 120]
    lay:
      - <he hasn't|I haven't> lost control of <his|my> bladder or bowels
      - no numbness {between the legs|around the groin|in the legs}
      - <his|my> legs {haven't given way|aren't weak or numb}
      - <he has|I have> no trouble {peeing|passing water}
    clinical:
      - no {saddle anaesthesia|saddle anesthesia|cauda equina sx}
      - "{denies:speech} {incontinence|urinary retention|bowel or bladder dysfunction}"
  - unless: [calf, " leg", ankle, " dvt ", clot, embol, swell, swoll, edema, limb, foot, feet, knee, thigh]
    ages: [18, 120]
    lay:
      - <his|my> {calves|legs|ankles} aren't {swollen|puffy|hot or swollen}
      - no {pain|swelling|redness} in either calf
      - nothing to suggest a blood clot
    clinical:
      - no {calf tenderness|unilateral leg swelling|signs of DVT|pedal edema}
      - "{denies:speech} {calf pain|leg swelling}"
  - unless: [fractur, broke, deform, bone, disloc, crush, amput, numb, cold, blue, pulse, paraly, weak, trauma, crash, fall, fell, shot, stab, tingl, respons, conscious, arrest, compartment, struck, shock, stroke, confus, injur, twist, sprain]
    ages: [3, 120]
    lay:
      - nothing {looks|seems} {broken|bent|out of place}
      - there's no bone {sticking out|showing}
      - <his|my> fingers and toes aren't {numb|cold|blue}
      - <he|I> can still {wiggle|feel} <his|my> fingers and toes
    clinical:
      - no {deformity|obvious fracture|open fracture|crepitus}
      - "{NVI|neurovascularly intact|CSM intact}"
      - no neurovascular {deficit|compromise}
  - unless: [swallow, ingest, overdose, " od ", poison, pills, tablets, drank, drunk, drug, alcohol, toxic, batter, chemical, medic, opioid, intox, fumes, " ate ", " took ", cannabis, withdraw, chok, suicid]
    ages: [1, 120]
    lay:
      - <he hasn't|I haven't> swallowed {anything poisonous|any chemicals|a battery or anything}
      - <he|I> didn't take {too many pills|any drugs|anything dangerous}
      - it's not {an overdose|poisoning}
    clinical:
      - no {known|suspected|reported} {ingestion|overdose|toxic exposure}
      - "{denies:speech} {ingestion|drug use|ETOH or drugs}"
  - unless: [flop, limp, letharg, drows, sleepy, respons, conscious, wake, rous, seiz, convuls, arrest, blue, breath, resp, dehydr, sunken, fontanel, soft spot, sepsis, septic, mening, shock, systolic, spo2, heart_rate, airway]
    ages: [0, 2]
    lay:
      - he isn't {floppy|limp|hard to wake|unusually sleepy}
      - he hasn't {gone floppy|turned blue|stopped breathing}
      - his soft spot isn't {bulging|sunken}
      - no {grunting|sucking in at the ribs|pauses in his breathing}
    clinical:
      - not {floppy|lethargic|toxic appearing}
      - fontanelle {flat|soft|not bulging}
      - no {grunting|nasal flaring|recession|apnoeas}
      - good tone, no {cyanosis|apnea}
  - unless: [dehydr, " dry ", drink, fluid, thirst, urin, " pee", " wee ", napp, diaper, feed, keep, vomit, swallow, respons, conscious, arrest, sunken, seiz, drows, shock, systolic, kidney, dialysis, heat, chok, airway, tachycard, hypotens, trauma, crash, bleed, clot]
    lay:
      - <he isn't|I'm not> {dehydrated|dried out}
      - <he has|I have> had no trouble keeping fluids down
      - <his|my> {mouth isn't dry|eyes aren't sunken}
    clinical:
      - no {signs of dehydration|drop in urine output}
      - "{mucous membranes moist|well hydrated|not clinically dehydrated}"
  - unless: [halluc, voices, psych, parano, delu, mani, violen, aggress, threat, agitat, confus, withdraw, deliri, seeing, respons, conscious, arrest, suicid, harm, drown]
    ages: [14, 120]
    lay:
      - <he isn't|I'm not> {hearing voices|hallucinating|paranoid}
      - <he hasn't|I haven't> {been violent|threatened anyone|lashed out}
      - no {voices|visions|hallucinations} or anything
    clinical:
      - "{denies:speech} {AVH|hallucinations|paranoia|homicidal ideation}"
      - not {agitated|aggressive|combative}
      - no psychotic features
  - unless: [injur, trauma, fall, fell, crash, " hit ", struck, assault, attack, stab, shot, " cut", " lac", wound, burn, " bit", knock, twist, sprain, fractur, broke, accident, bump, bruis, crush, shock, drown, strain, sting, scratch, splinter, strangl]
    lay:
      - <he wasn't|I wasn't> {attacked|in an accident|hit by anything}
      - there was no {accident|injury|fall|crash}
      - nobody {hit|hurt|attacked} <him|me>
    clinical:
      - "{atraumatic|non-traumatic|no known injury}"
      - "{denies:speech} {trauma|recent injury|assault}"
  - unless: [allerg, anaphyl, hives, reaction, swell, swoll, throat, tongue, breath, wheez, airway, resp, spo2, arrest, chok, " sob", dyspn, oxygen, swallow, gullet]
    ages: [1, 120]
    lay:
      - no {swollen tongue|throat swelling} and no {wheezing|trouble breathing}
      - <he isn't|I'm not> {choking|going into anaphylactic shock}
      - nothing is {stuck in|blocking} <his|my> {throat|airway}
    clinical:
      - no airway {compromise|involvement|obstruction}
      - "{denies:speech} {wheeze or throat swelling|choking episode}"
  - unless: [cough, phlegm, sputum, croup, bark, " flu ", cold, bronch, pneumon, asthma, copd, chest, breath, resp, lung, throat, chok, drown]
    lay:
      - <he isn't|I'm not> coughing {anything up|up blood|at all}
      - no {barking cough|rattly chest|coughing fits}
      - <he hasn't|I haven't> had a cough or {a sore throat|any phlegm}
    clinical:
      - "{denies:speech} {cough|productive cough|URI sx}"
      - "{chest clear|lungs CTA}, no {crackles|wheeze}"
  - unless: [diarrh, stool, poo, bowel, gastro, " d v ", constip, abd, belly, stomach, tummy, colitis, dehydr]
    lay:
      - no {diarrhoea|diarrhea|runny poo}
      - <he hasn't|I haven't> had {the runs|an upset stomach}
      - <his|my> bowels are {normal|working as usual}
    clinical:
      - "{denies:speech} {diarrhea|loose stools|change in bowel habit}"
      - no signs of bowel obstruction
  - unless: [urin, " pee", " wee ", bladder, " uti ", dysur, kidney, renal, flank, cathet, cystitis, prostat, genital, testic, sepsis, dialysis]
    ages: [5, 120]
    lay:
      - it doesn't {burn|sting|hurt} to pee
      - no {kidney pain|waterworks trouble}
    clinical:
      - "{denies:speech} {dysuria|urinary sx|frequency or urgency}"
      - no {CVA|renal angle} tenderness
  - unless: [weight, appetite, sweat, lump, cancer, tumo, chemo, thyroid, diabet, eating, fever, tired, fatigue]
    ages: [16, 120]
    lay:
      - <he hasn't|I haven't> {lost any weight|found any lumps}
      - no {drenching sweats|unexplained weight loss}
    clinical:
      - "{denies:speech} {weight loss|constitutional sx|B symptoms}"

histories:
  - unless: [chest, " cp ", heart, palpit, faint, syncop]
    ages: [45, 120]
    lay:
      - <he|I> had a heart attack {in 2009|in 2016|ten years ago|years back}
      - <he|I> had {a bypass|a stent put in|heart surgery} in {2008|2012|2017}
      - <he|I> {survived|got over} a {heart attack|cardiac arrest} {over a decade ago|back in 2011}
      - <he|I> had {a heart valve repaired|an angioplasty|a triple bypass} {a long time ago|in 2014}
      - <he was|I was> checked for chest pain {years ago|in 2018} and it was {indigestion|nothing}
    clinical:
      - "{hx|PMH|h/o} MI {2009|2014|2018}"
      - CABG {2008|2013}
      - remote MI
      - old MI, stent 2016
      - "{s/p|prev|previous} {PCI|CABG x3|angioplasty|ablation} {2010|2015}"
      - "{NSTEMI|STEMI} {2007|2012}, no issues since"
      - chest pain workup {2017|2019} negative
  - unless: [dizz, headache, numb, tingl]
    ages: [45, 120]
    lay:
      - <he|I> had a {stroke|mini stroke} {in 2015|in 2011|eight years ago}
      - <he|I> recovered from a stroke years ago
      - <he|I> had a {small stroke|TIA} {a decade ago|back in 2013} and made a full recovery
      - years ago <he|I> had {Bell's palsy|a droopy face from Bell's palsy}, long gone now
    clinical:
      - "{hx|PMH|h/o} {CVA|TIA|stroke} {2011|2015|2019}"
      - old CVA
      - remote {CVA|TIA}, no residual deficit
      - "{prior|previous} {lacunar infarct|Bell's palsy} {2009|2016}, resolved"
  - &family
    ages: [25, 120]
    lay:
      - <his|my> {dad|father|mother|brother} died of {a heart attack|a stroke|cancer|an aneurysm}
      - "{heart disease|diabetes|cancer|epilepsy} runs in the family"
      - <his|my> {sister|mum|uncle} had {a cardiac arrest|a brain bleed|sepsis|a blood clot} {last year|once|in 2020}
      - <his|my> {father|grandfather|older brother} {dropped dead|collapsed and died|had a massive coronary} {at 70|decades ago|in 2005}
      - <his|my> {mother|aunt|sister} {was paralysed by a stroke|needed a pacemaker|was on dialysis} {years ago|in later life}
      - <he|I> lost {a parent|an uncle|a cousin} to {leukaemia|lung cancer|kidney failure|an overdose} {long ago|in 2017}
      - there's a family history of {strokes|blood clots|glaucoma|dementia|bowel cancer}
      - both <his|my> parents had {bad hearts|high blood pressure|diabetes}
      - <his|my> {brother|sister|cousin} was in intensive care {with covid|after a crash|with pancreatitis} a few years back
      - "{strokes|heart attacks|migraines|kidney stones} are common on <his|my> {mother's|father's|mum's} side"
    clinical:
      - "{FHx|FH|family hx} {MI|CVA|CAD|DM|cancer}"
      - "{father|mother} died of {MI|stroke|cancer}"
      - "{FHx|FH|fam hx} {IHD|HTN|breast ca|bowel ca|VTE|dementia}"
      - "{brother|sister|father|mother} had {CABG|PE|cardiac arrest|SAH} {2012|2019|in 70s}"
      - "{mother|father} deceased, {CHF|sepsis|lung ca|renal failure}"
      - "{maternal|paternal} {uncle|aunt|grandfather} w/ {MI|CVA|aneurysm}"
      - family hx {noncontributory|unremarkable|positive for stroke}
  - *family
  - ages: [0, 40]
    lay:
      - <his|my> {grandad|grandmother|uncle|aunt} {had|died of} {a stroke|a heart attack|meningitis} years ago
      - <his|my> cousin has {seizures|severe asthma|a nut allergy}
      - <his|my> {grandpa|gran|great-uncle} {had a cardiac arrest|needed CPR|was on a ventilator} {last winter|a while back}
      - <his|my> {brother|sister|cousin} once {had a fit|stopped breathing|choked on a grape|had anaphylaxis} but is fine now
      - <his|my> {mum|dad|mom} had {appendicitis|a burst appendix|convulsions|a fractured skull} as a child
      - "{asthma|allergies|migraines|short sight} and eczema run in <his|my> family"
    clinical:
      - "{FHx|FH} {asthma|epilepsy|eczema|diabetes}"
      - sibling had {meningitis|seizures} {2018|2021}
      - "{mother|father|sibling} has {epilepsy|T1DM|asthma|coeliac disease}"
      - "{grandfather|grandmother} {MI|CVA|died of cancer} {2019|last yr}"
      - "{cousin|sibling} w/ hx of {anaphylaxis|febrile convulsions|leukemia}"
  - &chronic
    ages: [35, 120]
    lay:
      - <he has|I have> {high blood pressure|high cholesterol|arthritis|an underactive thyroid|reflux|gout}
      - <he takes|I take> {statins|blood pressure tablets|thyroid pills|vitamin D}
      - <he|I> {used to smoke|gave up smoking years ago}
      - <he has|I have> {osteoporosis|sleep apnoea|psoriasis|tinnitus|IBS}, nothing new there
      - <he wears|I wear> {hearing aids|glasses|dentures|contact lenses}
      - <his|my> {cholesterol|thyroid|reflux} is controlled with tablets
      - <he|I> {quit drinking|stopped smoking|gave up cigars} {in 2014|a decade ago}
    clinical:
      - "{hx|PMH|PMHx|h/o} {HTN|HTN, HLD|GERD|OA|hypothyroid|gout}"
      - ex-smoker
      - on {statin|amlodipine|PPI}
      - "{PMH|PMHx|b/g|background} {OSA|IBS|osteopenia|psoriasis|dyslipidemia}"
      - "{meds|home meds}: {levothyroxine|omeprazole|atorvastatin|multivitamin}"
      - "{former smoker|non-smoker|quit tobacco 2011}"
  - *chronic
  - unless: [foot, feet, " toe", sugar, diabet, wound, ulcer, thirst, vomit]
    ages: [40, 120]
    lay: ["<he has|I have> {type 2|diet-controlled} diabetes"]
    clinical: ["{hx|PMH} {T2DM|DM2|HTN, T2DM}"]
  - unless: [append, gall, tonsil, " rlq ", " ruq ", biliar]
    ages: [14, 120]
    lay:
      - <he|I> had <his|my> {appendix|tonsils|gallbladder} out years ago
      - <his|my> appendix burst when <he was|I was> {nine|little|at primary school}
      - <he|I> had {a hernia repaired|grommets|an operation for a squint} {as a kid|long ago}
    clinical:
      - "{s/p|prev|hx} {appendectomy|tonsillectomy|cholecystectomy} {2016|2019}"
      - "{PSH|surgical hx}: {appy|lap chole|hernia repair|T&A}, remote"
      - perforated appendix in childhood
  - ages: [20, 120]
    lay:
      - <he|I> had {meningitis|pneumonia|seizures|a collapsed lung} as a child
      - <he was|I was> in a {bad car crash|coma|house fire} {in 2010|many years ago}
      - <he|I> {broke a leg|nearly drowned|had sepsis|got knocked out} {as a teenager|back in 2012}
      - <he|I> {broke several ribs|got run over|fell off a roof|was thrown from a horse} {as a kid|over ten years ago}
      - <he|I> spent a week in intensive care {as a teenager|back in 2013} and recovered completely
      - <he|I> once {fainted at a wedding|choked on a sweet|got an electric shock|had concussion}, but that was years ago
      - <he|I> needed {a blood transfusion|a skin graft|emergency surgery} {long ago|in 2011}
      - <he|I> used to {have fits|get nosebleeds|faint a lot|sleepwalk} as a child but grew out of it
      - <he|I> caught {malaria|dengue|typhoid} abroad {in 2012|many years ago} and got over it
      - <he has|I have> an old scar from {a stabbing|a dog attack|a scald|a motorbike accident} years back
    clinical:
      - childhood {asthma|seizures|meningitis}
      - "{hx|h/o} {sepsis|GI bleed|major trauma|pneumothorax} {2010|2014}, resolved"
      - remote {hx|h/o} {concussion|MVC|GSW|burns|near drowning}
      - "{ICU admission|intubated|transfused} {2009|2013}, full recovery"
      - old {femur|clavicle|pelvic|skull} {fx|fracture}, healed
      - "{malaria|TB|hepatitis A} {2008|2012}, treated"
      - "{syncope|seizure} x1 in childhood, none since"
  - ages: [35, 120]
    unless: [cancer, chemo, tumo, oncol]
    lay:
      - <he|I> {beat cancer|had a melanoma removed} {in 2006|fifteen years ago}
      - <he|I> had {lymphoma|skin cancer|a tumour taken out} {twenty years ago|in 2003} and got the all clear
      - <he has|I have> been cancer free for {ten|twelve|over fifteen} years
    clinical:
      - "{lymphoma|melanoma|colon ca} {2004|2009}, in remission"
      - remote {BCC|thyroid ca|Hodgkin's}, {NED|discharged from oncology}
      - benign tumour excised {2007|2013}
  - unless: [allerg, anaphyl, hives, rash, antibiotic, penicillin, reaction]
    ages: [1, 120]
    lay:
      - <he's|I'm> allergic to {penicillin|latex|cats}
      - no allergies
      - <he|I> once had a bad reaction to penicillin
      - <he|I> had an allergic reaction to {shellfish|amoxicillin|kiwi} a long time ago
      - <he carries|I carry> an EpiPen but <has|have> never needed it
    clinical:
      - NKDA
      - NKA
      - "allergy: {PCN|penicillin|latex|sulfa}"
      - prev anaphylaxis to PCN
      - "{allergies|ADR}: {codeine|shellfish|contrast|adhesive tape}"
      - carries EpiPen, never used
  - ages: [2, 50]
    lay: ["<he has|I have> {eczema|hay fever|a lazy eye|a dairy intolerance}"]
    clinical: ["{hx|PMH} {eczema|hay fever|seasonal allergies}"]
  - unless: [premat, preterm, vaccin, immunis, immuniz, jabs]
    ages: [0, 12]
    lay: [he was born at full term, "he is up to date with his {jabs|shots|vaccines}", he was born by c-section]
    clinical: [imms UTD, born at term, vaccines up to date]
  - unless: [seiz, " fit", convuls, breath, cough]
    ages: [4, 14]
    lay:
      - <he|I> had {a febrile seizure|bronchiolitis|jaundice|heart surgery} as a baby
      - <he was|I was> {in special care|in an incubator|on oxygen} for a few days after birth
      - <he|I> had {croup|whooping cough|pneumonia|a hernia fixed} as a {baby|toddler}
    clinical:
      - "{febrile seizure|bronchiolitis|NICU stay} as infant"
      - "{RSV admission|pyloric stenosis repair|VSD closure} in infancy"
      - neonatal {jaundice|sepsis}, resolved
  - unless: [known, " hx ", history, chronic, diabet, asthma, copd, epilep, cancer, chemo, dialysis, sickle, refill, " op ", surgery, medic, meds, tablets, failure, dementia, thinner, catheter, transplant]
    ages: [0, 65]
    lay:
      - <he's|I'm> normally healthy
      - no medical history
      - <he has|I have> never been in hospital before
      - <he has|I have> never had {a heart attack or a stroke|anything serious|an operation}
      - no history of {heart trouble|clots|fits|serious illness}
      - <he isn't|I'm not> on {blood thinners|any medication|chemo or steroids}
    clinical:
      - no PMH
      - PMH nil
      - normally fit and well
      - no sig hx
      - no {hx|h/o} {MI|CVA|DVT/PE|seizures|cardiac disease}
      - not {anticoagulated|immunocompromised|on regular meds}
      - "{previously well|no comorbidities|PMH unremarkable}"
  - unless: [calf, " leg", clot, " dvt ", embol, chest, breath, " sob", cough, thinner, anticoag, palpit, faint]
    ages: [30, 120]
    lay:
      - <he|I> had a {blood clot|clot in the leg|clot on the lung} after an operation {in 2010|years ago}, all cleared up
      - <he was|I was> treated for a DVT {a decade ago|in 2012} and finished the tablets long ago
    clinical:
      - provoked {DVT|PE} {2009|2014}, treatment completed
      - remote {VTE|DVT}, off anticoagulation
  - unless: [suicid, harm, mood, depress, anxi, panic, stress, sleep, psych, mental, overdose, pills, tablets, medic, mani, alcohol, drunk, drug, worr]
    ages: [28, 120]
    lay:
      - <he|I> {had depression|had panic attacks|had a breakdown} {at university|ten years ago} but that's in the past
      - <he|I> took an overdose as a teenager and <has|have> been well for years
      - <he has|I have> been {sober|clean} for {eight|ten} years
    clinical:
      - remote {hx|h/o} {depression|overdose|self-harm}, no current concerns
      - "{ETOH|opioid} dependence in remission since {2012|2015}"
  - unless: [abd, belly, stomach, tummy, vomit, blood, bleed, melen, melaen, flank, kidney, stone, epigastr, heartburn, urin, back]
    ages: [30, 120]
    lay:
      - <he|I> had {a bleeding ulcer|pancreatitis|a blocked bowel|kidney stones} {in 2012|ages ago}, no trouble since
      - <he was|I was> rushed to hospital with {gallstones|food poisoning|peritonitis} years ago
    clinical:
      - "{perforated ulcer|SBO|pancreatitis|renal colic} {2008|2015}, no recurrence"
      - s/p {laparotomy|bowel resection} {2006|2011}
  - unless: [" hip", knee, joint, surgery, " op ", " eye", vision]
    ages: [55, 120]
    lay:
      - <he|I> had {a hip replaced|a new knee|cataracts done} {in 2015|some years back}
      - <he|I> broke <his|my> {hip|wrist|ankle} on the ice {six winters ago|in 2016}
    clinical:
      - s/p {THR|TKR|cataract surgery|ORIF ankle} {2012|2017}
      - old {NOF|wrist} fracture, pinned {2014|2018}
  - unless: [suicid, harm, mood, depress, psych]
    ages: [16, 120]
    lay:
      - <his|my> {friend|neighbour|colleague} {had a stroke|had a heart attack|died of sepsis} last year, so it's on <his|my> mind
      - someone <he knows|I know> {ended up in a coma|bled to death|had a brain tumour} years ago
      - <he|I> once {gave CPR to a stranger|saw someone have a seizure|witnessed a bad crash}
      - <he|I> read about {meningitis|aneurysms|flesh-eating bugs} online and got worried
    clinical:
      - anxious as {friend|neighbour|coworker} had {MI|CVA|cardiac arrest} last yr
      - "{carer|caregiver} for relative w/ {stroke|dementia|heart failure}"
      - "{friend|relative} died of {sepsis|PE|overdose} {2018|2021}"
  - unless: [breath, wheez, cough, asthma, copd, chest, " sob", resp, lung]
    ages: [18, 120]
    lay:
      - <he|I> had {bad asthma attacks|pleurisy|whooping cough} as a kid but nothing since
      - <he was|I was> on {oxygen|a ventilator} with {covid|pneumonia} in {2020|2021} and got over it
      - <he|I> couldn't breathe once after {a wasp sting|a house fire}, but that was many years ago
    clinical:
      - "{CAP|pleurisy|COVID pneumonitis} {2020|2021}, resolved"
      - asthma as a child, outgrown
      - remote {chest drain|intubation}, no sequelae
  - unless: [head, seiz, " fit", convuls, epilep, confus, faint, dizz, numb, weak]
    ages: [25, 120]
    lay:
      - <he|I> had {one seizure|a blackout|a nasty head injury} {at school|fifteen years ago} and never again
      - <he|I> used to get {blinding headaches|dizzy spells} in <his|my> teens
      - <he was|I was> unconscious for a while after a {rugby tackle|skiing accident} {in 2009|long ago}
    clinical:
      - "{TBI|viral meningitis|encephalitis} {2005|2010}, no deficits"
      - childhood epilepsy, seizure free off meds
      - prev {concussion|vasovagal}, years ago
  - unless: [burn, scald, " cut", " lac", fractur, broke, injur, fall, fell, bite, swallow]
    ages: [5, 17]
    lay:
      - <he|I> {broke a collarbone|needed stitches|swallowed a marble|got scalded} as a toddler
      - <he|I> went to hospital by ambulance once, years ago, for {croup|a bad fall}
      - <he|I> had {chickenpox|scarlet fever|a broken wrist} {two|three} years ago
    clinical:
      - "{greenstick fx|scald|FB ingestion} age {2|3}, no sequelae"
      - prev admission w/ {croup|gastro|pneumonia} as toddler
  - ages: [18, 120]
    lay:
      - <his|my> late {grandfather|grandmother|godmother} had {Parkinson's|emphysema|heart failure|seizures}
      - one of <his|my> relatives {choked to death|drowned|died in a crash} before <he was|I was> born
      - <his|my> {niece|nephew} had {a seizure|an asthma attack|a burst appendix} last spring and is fine now
      - nobody in the family has had {a heart attack|a stroke|cancer|clots}
      - <his|my> {cousin|half-brother|stepmother} survived {a brain haemorrhage|a stabbing|septic shock} years ago
    clinical:
      - no {FHx|family hx} of {sudden death|CAD|VTE|aneurysm}
      - "{FHx|FH} {Parkinson's|COPD|CKD|RA} in {grandparent|aunt|uncle}"
      - adopted, family hx unknown
      - "{niece|nephew|cousin} had {status epilepticus|DKA|meningitis} {2019|2022}"
