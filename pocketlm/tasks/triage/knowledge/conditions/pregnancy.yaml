- name: bleeding in early pregnancy
  level: URGENT
  system: pregnancy
  ages: [17, 44]
  sex: female
  onset: hours
  pain: [0, 5]
  lay:
    - he is nine weeks pregnant and has [light bleeding] with [mild cramps]
    - I am in my first trimester and have started [spotting]
    - he thinks he is [miscarrying], it is like a period and he is not dizzy
    - my scan showed the pregnancy in the womb and now I am [bleeding a bit]
    - he is two months along and saw [blood on wiping] several times
    - I am ten weeks gone with [period type cramps] and [brown discharge]
    - he is newly expecting and has passed a few [small clots]
    - I am scared I am [losing the pregnancy], I have [bled] onto one pad
    - he had a miscarriage last week and is [still bleeding] and [cramping]
    - I am twelve weeks pregnant with [pink loss] and a [low backache]
    - he is early in an IVF pregnancy and has some [fresh red spotting]
    - I took the abortion pills and the [bleeding] and [cramps] are dragging on
    - he is eleven weeks pregnant and has [vaginal bleeding], less than a period
    - I am eight weeks along and have [some bleeding] with a [dull central ache]
  clinical:
    - "[threatened miscarriage]"
    - early pregnancy [spotting]
    - "[first trimester bleeding]"
    - 9 wks, [PV bleed]
    - "?[SAB], stable"
    - G2P1 10/40, [light PVB], [cramping], obs stable
    - 8 wks preg, IUP confirmed, [vag bleeding], 1 pad
    - "?[retained products], [ongoing bleeding] post miscarriage, afebrile"
    - "[threatened abortion]"
    - 11 wks GA, [spotting] and [mild pelvic cramps], not dizzy
  extras: [low backache, nausea, worry, tender breasts, tiredness]

- name: ordinary discomforts of pregnancy
  level: ROUTINE
  system: pregnancy
  ages: [17, 44]
  sex: female
  onset: days
  pain: [0, 3]
  lay:
    - he has [morning sickness] but keeps most meals and all drinks down
    - I am pregnant and [queasy] at smells, though still eating
    - he is expecting and gets [heartburn] at night
    - this pregnancy is killing my [aching back], but no cramps or bleeding and lots of kicks
    - he is six months along with [leg cramps] in bed that stretch away
    - I am pregnant and [constipated] and want to know what is safe to take
    - he has [tender breasts] and [tiredness] in early pregnancy
    - my bump gives a [brief twinge] when I roll over and the baby is moving well
    - he is pregnant and both [feet puff up] slightly by evening, blood pressure normal
    - I have [itchy stretch marks] on my bump and feel fine otherwise
    - his [hips ache] when walking now the bump is bigger
    - I am seven months pregnant and [cannot get comfy] to sleep
    - he is ten weeks pregnant with [mild nausea] and is drinking well
    - I am expecting and have [piles] and a bit of [indigestion]
  clinical:
    - "[morning sickness], mild"
    - pregnancy [heartburn]
    - "[round ligament pain]"
    - "[pelvic girdle ache]"
    - pregnant, [constipation]
    - 9/40 [mild nausea], tolerating diet, no ketones
    - 26 wks, [mechanical backache], good FM, no ctx
    - antenatal [leg cramps], normotensive, no calf swelling
    - "[mild NVP], hydrated"
    - 20 wks preg, [fatigue] and [reflux], no bleeding
  extras: [tiredness, food cravings, tender breasts, frequent peeing, bloating]

- name: pregnancy test or antenatal question
  level: ROUTINE
  system: pregnancy
  ages: [16, 45]
  sex: female
  onset: none
  lay:
    - he would like a [pregnancy test] and has no pain or bleeding
    - my [period is late] and I want to know if I am expecting
    - he had a [positive home test] and wants to book with a midwife
    - I am pregnant and need [prenatal vitamins]
    - he feels well and wants a [dating scan] to see how far along he is
    - I am freaking out because I [ate soft cheese] while pregnant, but I feel normal
    - he needs a [letter confirming pregnancy] for work
    - I am newly pregnant and want to [discuss my options]
    - he missed his [antenatal check] and all is well with plenty of kicks
    - we are [trying to conceive] and I would like advice on folic acid
    - he is expecting and is due his [whooping cough jab]
    - I want to ask whether it is [safe to fly] in my second trimester
    - he has [missed a period] and just wants it confirmed
    - I need to arrange my first [prenatal visit] and have no symptoms
  clinical:
    - "[pregnancy test]"
    - "[antenatal booking]"
    - "[missed period], asymptomatic"
    - "[prenatal check]"
    - "[preconception advice]"
    - requests [hCG test], no pain, no PV loss
    - 16 wks, wants [ultrasound] for reassurance, no complaints
    - "[positive UPT], needs OB referral, well"
    - "[pregnancy confirmation]"
    - 24/40 [antenatal review], FM normal, no concerns
  extras: [mild nausea, tiredness, tender breasts, nervousness, bloating]

- name: ectopic pregnancy
  level: EMERGENCY
  system: pregnancy
  ages: [17, 44]
  sex: female
  onset: hours
  pain: [7, 10]
  vitals: [tachycardia, hypotension]
  lay:
    - he is seven weeks pregnant with [severe one sided pain] and has [fainted]
    - I had a positive test and now have [stabbing pelvic pain] and [shoulder tip pain]
    - his period is late and he [collapsed] clutching his [lower belly]
    - I am being treated for an [ectopic] and the [pain suddenly got worse]
    - he is newly pregnant, [white and clammy], with [agonising stomach pain]
    - they could not find the pregnancy in my womb and now I am [dizzy] with [sharp pain]
    - his scan showed a [pregnancy in the tube] and his [belly hurts badly]
    - I got pregnant with a coil in and have [intense pain] on the left and [bleeding]
    - he is six weeks along and [blacks out] on sitting up, with [tummy pain]
    - it may be wind, but I am pregnant, my [shoulder and belly hurt] and I [keep going faint]
    - he had an ectopic before, is pregnant again and is [doubled over] in pain
    - something [tore low down] on my right and I am eight weeks gone and [lightheaded]
    - he is in early pregnancy with [sudden severe pelvic pain] and looks [grey]
    - I am about two months pregnant with [unbearable side pain] and [nearly passed out]
  clinical:
    - "[ruptured ectopic]"
    - r/o [ectopic], [syncope]
    - "[tubal pregnancy], [pain]"
    - pregnant, [severe pelvic pain]
    - "[ectopic pregnancy]"
    - 7/40, [severe LIF pain], [shoulder tip pain], pale
    - hCG pos, [unilateral abd pain], [hypotensive], free fluid
    - PUL, [worsening pain], [guarding], [presyncope]
    - "?[ectopic], [collapse]"
    - LMP 6 wks, UPT+, [acute adnexal pain], [dizzy], tachy
  extras: [spotting, dizziness, shoulder ache, pale skin, nausea]

- name: birth about to happen or labour in trouble
  level: EMERGENCY
  system: pregnancy
  ages: [16, 45]
  sex: female
  onset: minutes
  pain: [6, 10]
  vitals: [tachycardia]
  lay:
    - he is in labour and I can [see the head]
    - the [baby is coming] right now and I [need to push]
    - his [contractions] are a minute apart and he is [bearing down]
    - my waters broke and the [cord is hanging out]
    - he has just [given birth] in the car
    - I am only thirty weeks and having [strong regular contractions]
    - he is seven months pregnant and his [waters have gone] with [tightenings]
    - I am in labor and can feel [a foot coming out]
    - his waters were [thick green] and the [pains are nonstop]
    - I had a caesarean before and in labour my [scar is tearing] with [constant agony]
    - he is calm but says the [baby is crowning]
    - I am two months early and [fluid is gushing] with [pressure down below]
    - he is full term and [cannot stop pushing]
    - my [labour pains] are back to back and I can [feel the head]
  clinical:
    - "[imminent delivery]"
    - "[crowning]"
    - "[cord prolapse]"
    - "[preterm labor]"
    - "[active labour], [pushing]"
    - G4P3 39 wks, [ctx q1-2 min], [urge to push]
    - 29/40 [PPROM] with [regular contractions]
    - "[delivered en route], placenta undelivered, cord unclamped"
    - "[precipitous labor]"
    - term, SROM, [thick meconium], [breech] presenting part visible
  extras: [back pressure, shaking, sweating, vomiting, leaking fluid]

- name: danger signs in late pregnancy
  level: EMERGENCY
  system: pregnancy
  ages: [17, 45]
  sex: female
  onset: hours
  pain: [0, 9]
  vitals: [tachycardia, hypotension]
  lay:
    - he is eight months pregnant and [bleeding heavily]
    - I am thirty four weeks and the [baby has stopped moving]
    - his [bump is rock hard] and [constantly painful] and will not relax
    - I have a low placenta and woke in a [pool of blood]
    - he is near his due date with [blood running] down his legs
    - it does not hurt, but I am thirty weeks and losing [bright red blood]
    - he is in his third trimester and the [kicks have stopped] despite cold drinks
    - I am seven months along and [fell on my bump] and now it is [cramping]
    - he is heavily pregnant with [sudden severe belly pain] and feels [faint]
    - I am probably being silly but my [baby is barely moving] at thirty six weeks
    - the midwife [cannot find the heartbeat] and he is thirty two weeks
    - I am twenty eight weeks pregnant and [passing clots] with [bad back pain]
    - he is thirty five weeks pregnant with [vaginal bleeding] and a [tender womb]
    - I am almost due and the [movements have stopped] since last night
  clinical:
    - "[antepartum haemorrhage]"
    - "[placental abruption]"
    - "[absent fetal movement]"
    - "[bleeding previa]"
    - "[third trimester bleeding]"
    - 34/40 [APH], [woody uterus], constant pain
    - 37 wks, [decreased fetal movement], [fetal bradycardia] on doppler
    - 31 wks preg, [abdominal trauma], [PV bleeding]
    - 36 wks, [reduced FM]
    - 32 wks GA, [heavy vaginal bleed], [uterine tenderness]
  extras: [backache, dizziness, pale skin, tightenings, fear]

- name: pre-eclampsia
  level: EMERGENCY
  system: pregnancy
  ages: [16, 46]
  sex: female
  onset: hours
  pain: [4, 9]
  vitals: [severe_hypertension]
  lay:
    - he is eight months pregnant with a [pounding headache] and [flashing lights]
    - I am thirty three weeks, my [face has swollen] suddenly and my [vision is blurry]
    - he is pregnant and has just had a [seizure]
    - I am near my due date with [bad pain] under my right ribs and [high blood pressure]
    - he gave birth five days ago and has a [severe headache] and [sees spots]
    - I am pregnant and my home [blood pressure] reads [170 over 115]
    - he has [pre-eclampsia] and is now [twitchy] and [confused]
    - only a [headache], but I am thirty six weeks with [sparkles in my eyes] and puffy hands
    - his midwife found [protein] in his urine and [very high pressure] and sent him straight in
    - I just had a baby and my [head is splitting] and my [BP is sky high]
    - he is heavily pregnant and started [fitting] on the kitchen floor
    - I am being watched for toxemia and now have [upper belly pain] and [vomiting]
    - he is in late pregnancy with a [terrible headache] and [swollen face]
    - I am seven months pregnant with [blurred sight] and a [headache] that tablets will not shift
  clinical:
    - "[severe preeclampsia]"
    - "[eclampsia]"
    - "?[HELLP]"
    - pregnant, [seizure]
    - "[postpartum preeclampsia]"
    - 35/40, [severe HA], [visual disturbance], [hypertensive]
    - 32 wks, [RUQ pain], [proteinuria], severe range BP
    - PPD 6, [headache], [clonus], BP 176/112
    - "[pre-eclampsia], [scotomata]"
    - 37 wks preg, [elevated BP], [facial oedema], [blurred vision]
  extras: [swollen hands, nausea, puffy face, light sensitivity, jitteriness]

- name: haemorrhage or sepsis after birth
  level: EMERGENCY
  system: pregnancy
  ages: [17, 45]
  sex: female
  onset: hours
  pain: [2, 8]
  vitals: [tachycardia, hypotension]
  lay:
    - he gave birth last week and is [soaking a pad] every fifteen minutes
    - I had my baby days ago and am passing [fist sized clots] and feel [faint]
    - he delivered at home and the [bleeding will not stop]
    - since my caesarean I have a [high fever], [foul discharge] and can hardly stand
    - he is just home from the maternity ward and [blood is pouring] out of him
    - I know some bleeding is normal after birth but I have [drenched three towels]
    - he is [shaking with fever] and [confused] four days after delivery
    - I am miscarrying and [flooding] so much that I [passed out]
    - his [placenta is stuck] and he is going [pale and drowsy]
    - after my termination I have [rigors], [severe womb pain] and a racing heart
    - he stood up from nursing, had a [huge gush of blood] and [collapsed]
    - I am newly postpartum and [hemorrhaging] through my clothes
    - he has [very heavy bleeding] after childbirth and is [dizzy and white]
    - I delivered recently and am [losing big clots] nonstop with a [pounding heart]
  clinical:
    - "[PPH]"
    - "[postpartum hemorrhage]"
    - "[puerperal sepsis]"
    - "[septic abortion]"
    - "[retained placenta], [bleeding]"
    - day 8 post SVD, [heavy PV loss], [large clots], tachy
    - s/p C-section, [rigors], [offensive lochia], [hypotensive]
    - miscarriage with [haemorrhage], 4 pads/hr, [syncope]
    - "[secondary postpartum haemorrhage]"
    - postnatal, [boggy uterus], [profuse bleeding], pale
  extras: [dizziness, cramps, cold hands, weakness, thirst]

- name: severe pregnancy sickness
  level: URGENT
  system: pregnancy
  ages: [17, 43]
  sex: female
  onset: days
  vitals: [tachycardia]
  lay:
    - he is ten weeks pregnant and [vomits everything], even water
    - my [morning sickness] lasts all day and I am [losing weight]
    - he has [hyperemesis] and the anti-sickness pills come back up
    - I am pregnant and [throwing up] fifteen times a day
    - he is expecting twins and is [constantly sick] with [dark urine]
    - I am in my first trimester, [cannot keep fluids down] and feel [dizzy]
    - his midwife found [ketones] after all his [vomiting] and says he needs a drip
    - this pregnancy has me [puking nonstop] and my [lips are cracked]
    - he is two months along and too [weak] from [retching] to get out of bed
    - I am nine weeks gone and [even ice chips] make me [heave]
    - he is pregnant, [dehydrated] and [spitting] into a bowl all day
    - my [HG] is back and I have barely peed
    - he is in early pregnancy and [cannot stop being sick]
    - I am twelve weeks pregnant with [relentless vomiting] and a [dry mouth]
  clinical:
    - "[hyperemesis gravidarum]"
    - "[HG], [ketotic]"
    - pregnant, [persistent vomiting]
    - "[severe NVP]"
    - "[hyperemesis], [dehydration]"
    - 9/40 [vomiting] x15/day, [ketones] 3+, for IVF
    - 11 wks preg, [intractable N/V], failed antiemetics
    - first trimester [emesis], [weight loss], not tolerating PO
    - "[hyperemesis] relapse"
    - G1P0 8 wks, [constant vomiting], [dry], orthostatic
  extras: [dry mouth, dark urine, tiredness, headache, excess saliva]

- name: mastitis or infection after birth
  level: URGENT
  system: pregnancy
  ages: [18, 44]
  sex: female
  onset: days
  pain: [4, 7]
  vitals: [fever]
  lay:
    - he is breastfeeding and has a [hot red breast] and a [fever]
    - I have [mastitis] and feel [fluey] and the antibiotics are not working
    - he has a [painful breast lump] that is growing and [throbbing]
    - my caesarean [wound is oozing pus] and the [redness] is spreading
    - his [stitches] from the birth have [come apart] and smell bad
    - I am nursing and one [boob is swollen], hard and red, and I have [chills]
    - he has [pus from his nipple] and a [temperature] but is alert and drinking
    - my [episiotomy] is getting [more painful] and swollen, with yellow discharge
    - he may have a [breast abscess], the skin is [shiny and tender]
    - I gave birth recently and have [smelly discharge] and a [sore womb] but am up and about
    - his [C-section scar] is [hot and puffy] and leaking
    - there are [red streaks] across my breast and it is [too sore] to feed
    - he is nursing and has an [inflamed breast] with [aches and fever]
    - my [birth stitches] look [infected] and I feel [feverish]
  clinical:
    - "[mastitis], [febrile]"
    - "[breast abscess]"
    - "[infected C-section wound]"
    - "[perineal wound infection]"
    - "[lactational mastitis], worsening"
    - breastfeeding, [R breast erythema], [fluctuant mass], temp
    - day 9 post LSCS, [purulent wound], obs stable
    - "[episiotomy dehiscence], [increasing pain], offensive discharge"
    - postpartum [breast infection], [chills]
    - lactating, [hot tender breast], [fever] despite oral abx
  extras: [body aches, chills, tiredness, headache, poor appetite]

- name: ordinary recovery after birth
  level: ROUTINE
  system: pregnancy
  ages: [18, 44]
  sex: female
  onset: days
  pain: [0, 3]
  lay:
    - he has [sore nipples] from breastfeeding but no redness or fever
    - I would like [help with latching] as feeds are a bit pinchy
    - his [breasts feel full] and ease after he pumps
    - my [hair is falling out] in handfuls since the birth and I am horrified
    - he still has a [light brown loss] after delivery and it is tailing off
    - my [stitches itch] as they heal and look clean
    - he is worried about [low milk supply] and feels well himself
    - my caesarean [scar feels numb] but is dry and closed
    - he wants his [postnatal check] and has no complaints
    - I get [mild afterpains] while nursing and the bleeding is light
    - he has a [small blocked duct] that softens with massage, no temperature
    - I have a [tummy muscle gap] since having the baby and want exercises
    - he has [cracked nipples] and would like a cream
    - I am a little [engorged] since cutting down feeds but otherwise fine
  clinical:
    - "[sore nipples]"
    - "[postnatal check]"
    - "[lactation advice]"
    - "[breast engorgement], afebrile"
    - "[postpartum hair loss]"
    - "[C-section wound check], clean, dry, intact"
    - "[light lochia], decreasing, no clots, well"
    - "[plugged duct], no erythema, no systemic sx"
    - "[breastfeeding difficulty]"
    - 6 wk [postpartum visit], perineum healed, mood good
  extras: [tiredness, leaking milk, broken sleep, mild backache, thirst]

- name: early labour at term
  level: URGENT
  system: pregnancy
  ages: [17, 43]
  sex: female
  onset: hours
  pain: [2, 6]
  lay:
    - he is full term with [contractions] every ten minutes and can talk through them
    - my [waters broke] at thirty nine weeks, clear, and the baby is kicking
    - he thinks [labour is starting], on his due date, with no need to push
    - I am forty weeks and [trickling clear fluid] but have no pains yet
    - he is overdue and has had [a show] and [irregular tightenings]
    - this is my first, I am at term and the [pains] are eight minutes apart
    - he is thirty eight weeks with [cramps] that come and go and normal movements
    - I am due tomorrow and my [underwear keeps getting wet] with something watery
    - his [mucus plug] came away at term and he has [mild contractions]
    - I am in [early labor] at nine months and coping with a warm bath
    - he is past his due date with [waves of backache] every quarter of an hour
    - my [bump tightens] regularly now at term, no bleeding and lots of wriggling
    - he is forty weeks and his [water has broken], clear, with no contractions
    - I am full term and having [gentle labour pains] that are still far apart
  clinical:
    - "[early labour], term"
    - "[latent labor]"
    - term [SROM], clear
    - 39 wks, [irregular contractions]
    - "[labor check], term"
    - G1P0 40/40, [ctx q10 min], membranes intact, good FM
    - 38 wks, [leaking clear fluid], no bleeding, FHR normal
    - 41 wks, [show] and [mild tightenings], no urge to push
    - term, ?[ruptured membranes]
    - primip at term, [contracting] 1 in 10, comfortable
  extras: [backache, loose stools, pelvic pressure, nerves, tiredness]
