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
    clinical: ["{denies:speech} CP", "{denies:speech} chest pain", "{denies:speech} chest tightness", "-CP", CP neg]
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
    clinical: ["{denies:speech} SOB", "{denies:speech} {dyspnea|dyspnoea|DIB|shortness of breath}", no resp distress, no stridor]
  - *breath
  - unless: [chest, " cp ", cardiac, heart, breath, " sob", dyspn, wheez, hypox, oxygen, tachypn, resp, spo2, airway]
    ages: [10, 120]
    lay: [no chest pain or shortness of breath, no breathing trouble and no chest pain, <he has|I have> neither chest pain nor breathlessness]
    clinical: ["{denies:speech} CP/SOB", "{denies:speech} CP or SOB", "no CP, no SOB", "{denies:speech} chest pain or dyspnea"]
  - &faint
    unless: [faint, passed out, pass out, syncop, conscious, collaps, " loc ", black, knocked, respons, wake, arrest, seiz]
    lay:
      - <he hasn't|I haven't> {passed out|fainted|collapsed|blacked out}
      - <he|I> {didn't|never|did not} {pass out|faint|lose consciousness|black out}
      - no {fainting|blackouts|loss of consciousness}
      - <he was|I was> never unconscious
    clinical: [no LOC, "{denies:speech} {LOC|syncope|collapse}", "-LOC", w/o LOC]
  - *faint
  - unless: [confus, drows, sleepy, letharg, respons, conscious, " ams ", altered, deliri, floppy, wake, sense, " gcs ", seiz, slur, mental, arrest, halluc, psych]
    ages: [3, 120]
    lay: ["<he's|I'm> not {confused|drowsy|confused or drowsy}", no confusion, "<he isn't|I'm not> muddled or hard to wake"]
    clinical: [no confusion, no AMS, not drowsy, no altered mental status]
  - unless: [fever, febrile, pyrex, temp, sepsis, septic, " hot ", rigor, chills, infect, heat]
    lay: [no fever, no temperature, "<he doesn't|I don't> have a {fever|high temperature}", no fever or chills, <he isn't|I'm not> feverish]
    clinical: [no fever, "{denies:speech} {fevers|fever/chills|rigors}", no F/C]
  - unless: [blood, bleed, bled, haem, hemo, hema, melen, melaen, " cut", " lac", wound, stab, shot, gash, trauma, injur, spotting, bite]
    lay: [no bleeding, there's no blood, "<he isn't|I'm not> {bleeding|coughing up blood|vomiting blood}", no blood anywhere]
    clinical: [no bleeding, no active bleeding, "{denies:speech} {hemoptysis|haematemesis|blood loss}"]
  - unless: [blood, bleed, haem, hema, melen, melaen, black, tarry, coffee]
    lay: ["no blood in <his|my> {poo|stool|urine|pee}", no black stools, <he hasn't|I haven't> thrown up any blood]
    clinical: ["{denies:speech} {melena|melaena|PR bleed|BRBPR|hematuria}"]
  - unless: [vomit, throw, threw, " sick", puk, emesis, " n v ", nause, retch, " d v ", keep]
    lay: [no vomiting, "<he hasn't|I haven't> {been sick|thrown up|vomited}", not throwing up]
    clinical: [no vomiting, "{denies:speech} {N/V|emesis|N/V/D}"]
  - unless: [stroke, " cva ", " tia ", weak, droop, slur, speech, numb, paraly, neuro, words, respons, conscious, drunk]
    ages: [16, 120]
    lay:
      - no {slurred speech|weakness|numbness or weakness|face drooping}
      - <his|my> face isn't drooping
      - <his|my> speech {is normal|isn't slurred}
      - no signs of a stroke
    clinical: [FAST neg, no focal deficit, no facial droop, "{denies:speech} {weakness|numbness|slurred speech}", no neuro sx]
  - unless: [seiz, " fit", convuls, jerk, epilep, ictal, twitch, " sz "]
    lay: ["no {seizures|fits|convulsions}", "<he hasn't|I haven't> had a {seizure|fit}"]
    clinical: [no seizure activity, no seizures, no convulsions]
  - unless: [head, fall, fell, trauma, crash, " mvc ", " rtc ", assault, concuss, skull]
    lay: ["<he|I> didn't {hit|bang} <his|my> head", no head injury, "<he hasn't|I haven't> had a fall or an accident"]
    clinical: [no head strike, no head injury, "{denies:speech} {falls|head trauma}"]
  - unless: [head, migraine, " ha ", neck, mening, photophob]
    ages: [5, 120]
    lay: ["no {headache|severe headache|stiff neck}", <his|my> neck isn't stiff, <he doesn't|I don't> have a bad headache]
    clinical: ["{denies:speech} {headache|HA|neck stiffness|photophobia}", no meningism]
  - unless: [rash, spots, hives, purp, petech, blotch, urticar, skin, blister, itch]
    lay: [no rash, no purple spots, I can't see any rash]
    clinical: [no rash, no petechiae, no purpura]
  - unless: [swell, swoll, anaphyl, allerg, throat, tongue, edema, puff, airway]
    lay: ["no swelling of the {lips|tongue|face or throat}", <his|my> throat isn't closing up, <his|my> tongue isn't swollen]
    clinical: [no angioedema, no lip or tongue swelling, no airway swelling]
  - unless: [blue, cyano, grey, gray, pale, clammy, sweat, diaphor, hypox, shock, spo2, systolic, arrest, mottl]
    lay: [<his|my> lips aren't blue, "<he's|I'm> not {clammy|sweaty|pale or sweaty}", <he hasn't|I haven't> gone blue or grey]
    clinical: [no cyanosis, not diaphoretic, no pallor, not clammy]
  - unless: [suicid, " si ", harm, kill, " die ", " life ", overdose, " od ", " end ", pills, tablets, hang, psych, ingest]
    ages: [14, 120]
    lay: ["<he's|I'm> not suicidal", no thoughts of self-harm, <he hasn't|I haven't> taken an overdose or anything]
    clinical: ["{denies:speech} {SI|SI/HI|suicidal ideation|self-harm|overdose}"]
  - unless: [abd, belly, stomach, tummy, " gut", pelvi, cramp, " rlq ", " ruq ", " llq ", epigastr, flank, " side "]
    ages: [4, 120]
    lay: ["no {stomach|belly|tummy|abdominal} pain", <his|my> stomach doesn't hurt]
    clinical: ["{denies:speech} {abd|abdo|abdominal} pain", no guarding or rigidity]
  - unless: [dizz, lighthead, light head, vertigo, faint, palpit, racing, heart, syncop, spinning, systolic, flutter]
    ages: [10, 120]
    lay: ["no {dizziness|palpitations}", "<he's|I'm> not {dizzy|lightheaded}", <his|my> heart isn't racing]
    clinical: ["{denies:speech} {dizziness|palpitations|presyncope}"]
  - unless: [vision, sight, " eye", blur, blind, " see ", visual]
    ages: [8, 120]
    lay: ["no {loss of vision|double vision}", <his|my> eyesight hasn't changed]
    clinical: ["{denies:speech} {visual changes|vision loss|diplopia}"]

histories:
  - unless: [chest, " cp ", heart, palpit, faint, syncop]
    ages: [45, 120]
    lay:
      - <he|I> had a heart attack {in 2009|in 2016|ten years ago|years back}
      - <he|I> had {a bypass|a stent put in|heart surgery} in {2008|2012|2017}
    clinical: ["{hx|PMH|h/o} MI {2009|2014|2018}", "CABG {2008|2013}", remote MI, "old MI, stent 2016"]
  - unless: [dizz, headache, numb, tingl]
    ages: [45, 120]
    lay: ["<he|I> had a {stroke|mini stroke} {in 2015|in 2011|eight years ago}", <he|I> recovered from a stroke years ago]
    clinical: ["{hx|PMH|h/o} {CVA|TIA|stroke} {2011|2015|2019}", old CVA]
  - &family
    ages: [25, 120]
    lay:
      - <his|my> {dad|father|mother|brother} died of {a heart attack|a stroke|cancer|an aneurysm}
      - "{heart disease|diabetes|cancer|epilepsy} runs in the family"
      - <his|my> {sister|mum|uncle} had {a cardiac arrest|a brain bleed|sepsis|a blood clot} {last year|once|in 2020}
    clinical: ["{FHx|FH|family hx} {MI|CVA|CAD|DM|cancer}", "{father|mother} died of {MI|stroke|cancer}"]
  - *family
  - ages: [0, 40]
    lay:
      - <his|my> {grandad|grandmother|uncle|aunt} {had|died of} {a stroke|a heart attack|meningitis} years ago
      - <his|my> cousin has {seizures|severe asthma|a nut allergy}
    clinical: ["{FHx|FH} {asthma|epilepsy|eczema|diabetes}", "sibling had {meningitis|seizures} {2018|2021}"]
  - &chronic
    ages: [35, 120]
    lay:
      - <he has|I have> {high blood pressure|high cholesterol|arthritis|an underactive thyroid|reflux|gout}
      - <he takes|I take> {statins|blood pressure tablets|thyroid pills|vitamin D}
      - <he|I> {used to smoke|gave up smoking years ago}
    clinical: ["{hx|PMH|PMHx|h/o} {HTN|HTN, HLD|GERD|OA|hypothyroid|gout}", ex-smoker, "on {statin|amlodipine|PPI}"]
  - *chronic
  - unless: [foot, feet, " toe", sugar, diabet, wound, ulcer, thirst, vomit]
    ages: [40, 120]
    lay: ["<he has|I have> {type 2|diet-controlled} diabetes"]
    clinical: ["{hx|PMH} {T2DM|DM2|HTN, T2DM}"]
  - unless: [append, gall, tonsil, " rlq ", " ruq ", biliar]
    ages: [14, 120]
    lay: ["<he|I> had <his|my> {appendix|tonsils|gallbladder} out years ago"]
    clinical: ["{s/p|prev|hx} {appendectomy|tonsillectomy|cholecystectomy} {2016|2019}"]
  - ages: [20, 120]
    lay:
      - <he|I> had {meningitis|pneumonia|seizures|a collapsed lung} as a child
      - <he was|I was> in a {bad car crash|coma|house fire} {in 2010|many years ago}
      - <he|I> {broke a leg|nearly drowned|had sepsis|got knocked out} {as a teenager|back in 2012}
    clinical: ["childhood {asthma|seizures|meningitis}", "{hx|h/o} {sepsis|GI bleed|major trauma|pneumothorax} {2010|2014}, resolved"]
  - ages: [35, 120]
    unless: [cancer, chemo, tumo, oncol]
    lay: ["<he|I> {beat cancer|had a melanoma removed} {in 2006|fifteen years ago}"]
    clinical: ["{lymphoma|melanoma|colon ca} {2004|2009}, in remission"]
  - unless: [allerg, anaphyl, hives, rash, antibiotic, penicillin, reaction]
    ages: [1, 120]
    lay: ["<he's|I'm> allergic to {penicillin|latex|cats}", no allergies, <he|I> once had a bad reaction to penicillin]
    clinical: [NKDA, NKA, "allergy: {PCN|penicillin|latex|sulfa}", prev anaphylaxis to PCN]
  - ages: [2, 50]
    lay: ["<he has|I have> {eczema|hay fever|a lazy eye|a dairy intolerance}"]
    clinical: ["{hx|PMH} {eczema|hay fever|seasonal allergies}"]
  - unless: [premat, preterm, vaccin, immunis, immuniz, jabs]
    ages: [0, 12]
    lay: [he was born at full term, "he is up to date with his {jabs|shots|vaccines}", he was born by c-section]
    clinical: [imms UTD, born at term, vaccines up to date]
  - unless: [seiz, " fit", convuls, breath, cough]
    ages: [4, 14]
    lay: ["<he|I> had {a febrile seizure|bronchiolitis|jaundice|heart surgery} as a baby"]
    clinical: ["{febrile seizure|bronchiolitis|NICU stay} as infant"]
  - unless: [known, " hx ", history, chronic, diabet, asthma, copd, epilep, cancer, chemo, dialysis, sickle, refill, " op ", surgery, medic, meds, tablets, failure, dementia, thinner, catheter, transplant]
    ages: [0, 65]
    lay: [<he's|I'm> normally healthy, no medical history, <he has|I have> never been in hospital before]
    clinical: [no PMH, PMH nil, normally fit and well, no sig hx]
