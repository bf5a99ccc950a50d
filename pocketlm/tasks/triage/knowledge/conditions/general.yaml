- name: general weakness
  level: URGENT
  system: general
  ages: [50, 97]
  onset: days
  lay:
    - he has become [weak all over] and needs help out of his chair, his mind is clear
    - my [legs feel like jelly] and I am [off my food], which is new for me
    - he is [off his legs] this week and [hardly eating]
    - getting [weaker every day] and I now hold the furniture to reach the toilet
    - he is [going downhill] and [staying in bed], with no pain or confusion
    - feel [drained] and [unsteady] since my water tablets were increased
    - he is [drinking very little] and looks [frail and washed out]
    - my [strength has gone] on both sides and I [cannot manage the stairs] any more
    - the carers say he is [much feebler] than usual and [nearly fell] twice
    - feeling [really unwell] and [shaky] and I am too weak to cook or wash
    - he has [lost weight fast] and is now [too weak to dress] himself
    - since the stomach bug I am [wobbly] and [lightheaded] whenever I get up
    - he is alert but [generally weak] and [struggling to walk] as he did last week
    - a [new weakness] in my whole body has me [barely coping] at home
  clinical:
    - "[generalized weakness]"
    - "[general weakness], [malaise]"
    - "[failure to thrive], adult"
    - "[functional decline]"
    - "[gen weakness], [poor PO intake], no focal deficit"
    - "[off legs], [reduced mobility], A&Ox3, ?UTI"
    - "[generally unwell], [unsteady], needs labs, obs stable"
    - "[increasing fatigue] and [weakness], [decreased appetite], from SNF"
    - "[weakness], [dehydration]"
    - "[progressive weakness], unable to do ADLs, mentation baseline"
  extras: [poor appetite, dry mouth, tiredness, mild nausea, aching legs]

- name: prescription refill
  level: ROUTINE
  system: general
  ages: [16, 92]
  onset: none
  lay:
    - need a [refill] of my blood pressure pills, I feel fine
    - he is [running low] on his [cholesterol tablets]
    - left my [thyroid medicine] at a hotel and I need a [replacement]
    - he needs his [repeat prescription] signed before he goes away
    - total crisis, I am down to my [last week of pills] and the pharmacy wants a new script
    - his [inhaler has expired] and he wants a spare, his breathing is normal
    - here to [renew my antidepressants], they are working well
    - he takes tablets since his heart attack years ago and just needs [more supplies]
    - have moved house and need my [regular meds] [prescribed again]
    - he [lost his prescription] and has enough to last until Friday
    - could I get a [new EpiPen], mine is out of date and I have had no reaction
    - he wants his [seizure medication renewed], he has had no fits and missed no doses
    - my [prescription has run out] of repeats and I have no symptoms
    - he is well and only needs a [top up] of his [usual tablets]
  clinical:
    - "[med refill]"
    - "[Rx renewal]"
    - "[repeat prescription]"
    - "[medication request]"
    - "[out of lisinopril], asymptomatic, no PCP"
    - "needs [insulin refill], no missed doses, sugars normal"
    - "[lost meds] while traveling, no complaints"
    - "[script request] for statin and PPI, well"
    - "[prescription refill]"
    - "here for [refill] of home meds, denies sx"
  extras: [dosage question, pharmacy change, mild worry, dry skin, upcoming trip]

- name: sudden profound weakness
  level: EMERGENCY
  system: general
  ages: [40, 97]
  onset: hours
  vitals: [hypotension, tachycardia]
  lay:
    - he is suddenly [too weak to stand] and has gone [grey and sweaty]
    - can [barely lift my head] and I [nearly black out] if I sit up
    - we found him [on the floor] where he had lain all night, [cold] and [confused]
    - "[weakness is climbing] up from my feet and now it is [hard to breathe]"
    - he says he is only tired but he is [ashen], [clammy] and [slumping over]
    - missed dialysis twice and my [muscles have given out] and my [pulse is crawling]
    - he is [fading fast] and can [hardly keep awake] or speak
    - a [wave of weakness] hit me with a [cold sweat] and a [sense of doom]
    - he looks like he is dying, [limp] with a [thready pulse]
    - my myasthenia has flared and I [cannot swallow] or [hold my head up]
    - he [collapsed] by the bed and is [deathly pale] and [barely answering]
    - all four of my [limbs have stopped working] since this morning
    - he has turned [extremely weak] and [drowsy] and his [skin is cold] and damp
    - so [weak] all of a sudden that I [keep passing out] and I am [drenched in sweat]
  clinical:
    - "[weakness], [hypotension]"
    - "[found down]"
    - "[lethargy], [profound weakness]"
    - "[peri-arrest]"
    - "[acute weakness], [pale], [diaphoretic], thready pulse"
    - "[ascending paralysis], [weak cough], ?GBS"
    - "[long lie], [hypothermic], [altered], ?rhabdo"
    - "[rapid deterioration] at nursing home, [mottled], [poorly responsive]"
    - "[weak], [shocked]"
    - "[sudden severe weakness], [ashen], BP unrecordable"
  extras: [nausea, thirst, cold hands, dim vision, trembling]

- name: long-standing tiredness
  level: ROUTINE
  system: general
  ages: [15, 75]
  onset: weeks
  lay:
    - feel [tired all the time] though I still work and exercise
    - he has been [low on energy] for months and wants some blood tests
    - dead on my feet by evening, I am [shattered] from long shifts
    - he is [run down] and wonders about vitamins
    - get an [afternoon slump] every day and I would like my iron checked
    - he [yawns a lot] and feels [sluggish] but eats well and his weight is steady
    - have had [mild fatigue] ever since a virus in the spring, slowly improving
    - he is [knackered] after work, no breathlessness or pain
    - my [get up and go] has gone and I have [put on weight] this year
    - he feels [worn out] most weeks but still plays golf
    - bit of [brain fog] and [weariness] that lifts when I am on holiday
    - he [lacks stamina] compared with last year and would like his thyroid tested
    - been [a bit tired] for ages and I have no other symptoms
    - he is [always sleepy] after lunch but gets through his day as normal
  clinical:
    - "[chronic fatigue]"
    - "[TATT]"
    - "[tiredness], well appearing"
    - "[low energy]"
    - "[fatigue] x months, no red flags, working"
    - "[run down], requests B12 and TSH"
    - "[post-viral tiredness], improving, normal ADLs"
    - "[mild fatigue], no SOB, CP or weight loss"
    - "[longstanding tiredness]"
    - "[feels sluggish], ambulatory, wants screening bloods"
  extras: [yawning, poor concentration, dry skin, heavy eyes, low motivation]

- name: certificate or form
  level: ROUTINE
  system: general
  ages: [16, 85]
  onset: none
  lay:
    - need a [sick note] for the days I missed, I am better now
    - he needs a [form signed] for his driving licence
    - my boss will kill me if I do not get a [doctor's note] today
    - he wants a [fit to fly letter] for the airline
    - after a [medical certificate] for my insurance claim
    - he has recovered from pneumonia and needs [clearance to return] to work
    - would like a [copy of my records] and my scan on a disc
    - he has [disability paperwork] about his old stroke that needs filling in
    - the gym wants a [letter] saying I can exercise
    - he needs his [fit note extended], nothing has changed
    - just picking up a [referral letter] for my specialist
    - he is applying for a [parking permit] and needs a doctor's signature
    - my employer asked for a [written certificate] and I feel perfectly well
    - he only came for a [note] to excuse him from jury duty
  clinical:
    - "[work note]"
    - "[medical certificate]"
    - "[form completion]"
    - "[records request]"
    - "needs [return to work clearance], sx resolved"
    - "[sick note] extension, no new complaints"
    - "[insurance paperwork] re old injury, well"
    - "requests [fitness letter] for travel, asymptomatic"
    - "[doctor's note] request"
    - "here for [certificate] only, no medical concerns"
  extras: [paperwork question, work deadline, mild worry, insurance query, address change]

- name: check-up or follow-up
  level: ROUTINE
  system: general
  ages: [16, 92]
  onset: none
  lay:
    - due for my [annual physical] and I have no complaints
    - he wants a general [check-up] as he has not had one in years
    - came for my [test results], they told me everything looked normal
    - he is here for a [blood pressure check] and feels well
    - terrified of cancer after a TV show and I want [screening], no symptoms
    - he has a [follow-up visit] for his diabetes, which is well controlled
    - would like my [cholesterol tested] as heart attacks run in the family
    - he needs a [medical exam] before starting a new job
    - want help to [quit smoking] and some [diet advice]
    - he was told to come back for [repeat blood work] and is feeling good
    - booked in for a [medication review] and all is well with me
    - he had chest pain last year that was cleared and this is his [yearly review]
    - feel healthy and just want a [once-over] for peace of mind
    - he is due his [health check] and has nothing bothering him
  clinical:
    - "[check-up]"
    - "[BP check]"
    - "[lab results] review"
    - "[follow-up]"
    - "[annual physical], no complaints, well appearing"
    - "[pre-employment exam] and [TB screen], asymptomatic"
    - "scheduled [INR check], no bleeding, feels well"
    - "[recheck] as advised, sx fully resolved"
    - "[wellness visit]"
    - "here for [screening labs], denies any sx"
  extras: [diet question, mild nerves, weight query, exercise question, dry skin]

- name: vaccination
  level: ROUTINE
  system: general
  ages: [5, 90]
  onset: none
  lay:
    - here for my [flu shot] and feeling fine
    - he is behind on his [vaccinations] and needs to catch up
    - want [travel jabs] and [malaria tablets] for a trip next month
    - he is due a [tetanus booster], he has no wound
    - would like the [meningitis vaccine] before term starts, I am not ill
    - he needs the [next dose] in his hepatitis course
    - deathly afraid of needles but I need my [covid booster]
    - he has a [slightly sore arm] where he had his [jab]
    - got a letter inviting me for an [immunisation] so here I am
    - he needs [proof of his shots] and any that are missing
    - back for my scheduled [third rabies shot] with no problems
    - he has asthma and was advised to get the [pneumonia vaccine]
    - checking whether I need a [measles booster] before going abroad
    - he is well and has come for his [yearly flu jab]
  clinical:
    - "[vaccination]"
    - "[flu shot]"
    - "[Tdap booster]"
    - "[travel vaccines]"
    - "[catch-up immunizations], well, no prior reactions"
    - "returns for [rabies vaccine] dose 3, asymptomatic"
    - "[hep B series] second dose due, afebrile"
    - "[mild injection site soreness] post vaccine, no rash"
    - "[immunization] request"
    - "attends for scheduled [booster], no complaints"
  extras: [needle nerves, record query, upcoming trip, mild worry, schedule question]

- name: suture removal or dressing change
  level: ROUTINE
  system: general
  ages: [6, 92]
  onset: none
  lay:
    - here to get my [stitches out] and the cut has healed nicely
    - he needs the [staples removed] from his scalp, it looks clean
    - my [dressing needs changing] and there is no redness or pus
    - he was told to come back for a [wound check] and has no pain
    - got stabbed two weeks ago, all healed, and my [sutures are due out]
    - his [bandage got wet] and he needs a fresh one
    - one [leftover stitch] is poking out of my scar and it tickles
    - he had major surgery last month and just needs his [clips taken out]
    - my [steri-strips are peeling] and the skin underneath has closed
    - he is booked to have his [packing changed] and it is healing well
    - these [itchy stitches] are driving me insane and they are ready to come out
    - he is due to have his [cast taken off] and feels fine
    - time for my [suture removal], the wound is dry and closed
    - he needs a [clean dressing] on a graze that is mending well
  clinical:
    - "[suture removal]"
    - "[staple removal]"
    - "[dressing change]"
    - "[wound check]"
    - "[ROS] day 10, wound clean, dry, intact"
    - "scheduled [post-op wound review], healing well, afebrile"
    - "[repacking] of drained abscess, improving, no cellulitis"
    - "[sutures due out] L hand, no signs of infection"
    - "[stitch removal]"
    - "returns for [redressing], edges well approximated"
  extras: [mild itch, dry scab, tight skin, fading bruise, tape marks]

- name: blocked or displaced urinary catheter
  level: URGENT
  system: urinary
  ages: [45, 97]
  onset: hours
  pain: [3, 7]
  lay:
    - my [catheter is blocked] and my [bladder feels full] and sore
    - his urine [bag has stayed empty] and his [lower belly is swollen]
    - the [foley came out] and I [cannot pee] without it
    - he [pulled out his catheter] with the balloon up and is [bleeding a little]
    - "[clots] are [clogging my catheter] and pee is leaking round it"
    - his [suprapubic tube fell out] and the hole may close
    - my [kidney drain] has [stopped draining] and my side aches, no fever
    - he has [bladder spasms] and the [tube is backed up] with sludge
    - tried flushing my catheter and [it is still plugged] and I am [bursting]
    - the nurse could not replace his [dislodged catheter] and he is [getting uncomfortable]
    - my [nephrostomy got yanked] halfway out when I rolled over
    - his catheter urine is [thick and foul] and he has [bladder pain], he is alert
    - my [catheter quit draining] and the [pressure is building] down there
    - he has a [blocked urine tube] and a [tight tender tummy]
  clinical:
    - "[blocked catheter]"
    - "[foley obstruction]"
    - "[SPC dislodged]"
    - "[nephrostomy displaced]"
    - "[IDC blocked], [suprapubic pain], bladder palpable"
    - "[clots in foley], [low output], needs irrigation"
    - "[traumatic catheter removal], [unable to void], stable"
    - "[catheter bypassing], [distended], flush failed, afebrile"
    - "[clogged foley]"
    - "[urinary catheter out], in [retention], from care home"
  extras: [restlessness, leaking, cloudy urine, mild nausea, urge to pee]

- name: feeding tube, line or drain problem
  level: URGENT
  system: general
  ages: [18, 95]
  onset: hours
  lay:
    - his [feeding tube fell out] and the opening is starting to close
    - my [PEG is blocked] and I cannot get my water or medicines in
    - he has a [pulled out nose tube] and it is his only way to take fluids
    - my [PICC line has slipped] out several inches and my antibiotic is due
    - his [g-tube is leaking] and the skin round it is [red and painful]
    - the [bile drain] from my side has [come loose] and stopped filling
    - his [dialysis line is clogged] and they could not run him today, he feels okay
    - my [port is swollen] and [stings] when they flush it, no fever
    - the balloon burst on his [stomach button] and it [popped out]
    - my [surgical drain] got [torn out] and fluid is collecting under the skin
    - his [jejunal tube] has [shifted] and he [retches] when the feed runs
    - my [IV line is cracked] and clamped off, and I depend on it for nutrition
    - he has a [dislodged stomach tube] and has missed his feeds and tablets
    - nothing will go down my [clogged feeding tube] and I take nothing by mouth
  clinical:
    - "[G-tube dislodged]"
    - "[PEG blocked]"
    - "[PICC malfunction]"
    - "[NG tube out]"
    - "[J-tube displaced], NPO, missing meds, abdo soft"
    - "[biliary drain leaking], output down, afebrile"
    - "[HD catheter occluded], needs labs, no SOB"
    - "[central line migrated], TPN dependent, needs CXR"
    - "[feeding tube out]"
    - "[gastrostomy pulled out] at SNF, tract narrowing, stable"
  extras: [thirst, sore skin, hunger, damp dressing, worry]

- name: planned catheter or stoma care
  level: ROUTINE
  system: general
  ages: [35, 97]
  onset: none
  lay:
    - my [catheter change] is due and it is draining well
    - he needs a [new leg bag] as the strap has snapped
    - running short of [stoma bags] and my stoma is working normally
    - he is booked to have his [catheter taken out] and is comfortable
    - the [tape is peeling] on my PICC dressing, the line itself is fine
    - his [feeding tube cap] is worn, though feeds go in with no trouble
    - here for my [monthly port flush] and I feel well
    - he would like to be shown [how to empty] his [urine bag]
    - disaster, my [colostomy pouch leaked] on my trousers and I need a better fit
    - his [catheter strap rubs] a bit, the urine is clear and flowing
    - want to order more [catheter supplies] before my holiday
    - he has a [planned tube swap] coming up and it is still working properly
    - the tap on my [drainage bag drips] and I just need a spare
    - he is due his [regular foley replacement], with no pain or blockage
  clinical:
    - "scheduled [catheter change]"
    - "[ostomy supplies]"
    - "[port flush]"
    - "[leg bag replacement]"
    - "[foley removal] as planned, draining clear, afebrile"
    - "[PICC dressing change], site clean, flushes well"
    - "[stoma appliance leak], stoma pink, output normal"
    - "[PEG care] teaching, tube patent, no complaints"
    - "[catheter supplies] request"
    - "[drainage bag change] only, catheter patent, comfortable"
  extras: [tape marks, mild itch, supply question, dry skin, slight chafing]

- name: failure of a life-supporting tube or device
  level: EMERGENCY
  system: general
  ages: [16, 88]
  onset: minutes
  vitals: [tachycardia, low_oxygen]
  lay:
    - his [tracheostomy came out] and we cannot get it back in
    - my [trach is plugged] and I can [hardly get air] through it
    - his [home ventilator has failed] and we are [bagging him by hand]
    - my [heart pump is alarming] low flow and I [feel faint]
    - "[bright blood is pulsing] from the breathing hole in his neck"
    - my [chest drain fell out] and I am [more and more breathless]
    - his [neck tube is blocked], suction brings nothing and he is [turning blue]
    - my [dialysis fistula burst] and is [spurting blood]
    - he has a [brain shunt] and is [vomiting] and [hard to wake]
    - my [central line snapped] and [sucked in air] and now I am [gasping]
    - his new feeding tube went [into his lung] and he is [choking] on the feed
    - feel okay so far but the [pump has stopped] that runs my [lung pressure drug] nonstop
    - he [coughed out his trach] and is [struggling to breathe]
    - my [LVAD has stopped] running and I am [dizzy] and [sweating]
  clinical:
    - "[trach dislodged]"
    - "[LVAD alarm]"
    - "[ventilator failure]"
    - "[trach bleeding]"
    - "[trach obstructed], cannot pass suction, [desatting]"
    - "[chest tube out], [resp distress], reduced air entry"
    - "?[VP shunt failure], [drowsy], [vomiting]"
    - "[AV fistula hemorrhage], direct pressure held by EMS"
    - "[blocked tracheostomy]"
    - "vent dependent, [accidental decannulation], [cyanotic]"
  extras: [panic, sweating, restlessness, pale skin, trembling]

- name: sent in as critically ill
  level: EMERGENCY
  system: general
  ages: [18, 95]
  onset: hours
  lay:
    - the lab rang to say my [blood cultures are positive] and to come in this minute
    - he is being moved from the small hospital because he [needs intensive care]
    - feel all right but my doctor says my [potassium is dangerously high]
    - he was sent by ambulance from the clinic with [very low blood pressure]
    - they phoned about my scan, it shows [internal bleeding], and said not to drive
    - he is being flown in [on a breathing machine] from another hospital
    - was told there is [bacteria in my blood] and it may be [on my heart valve]
    - the nursing home says his [vital signs are crashing]
    - my surgery called about a [life-threatening blood result] and ordered an ambulance
    - his doctor says his [organs are failing] and he must be treated at once
    - the radiologist saw a [hole in my bowel] and sent me straight over
    - he [became unstable] during a procedure and they called the [crash team]
    - got a call that my [test result is critical] and it cannot wait even an hour
    - he is on [blood pressure drips] and is being [transferred to the ICU] here
  clinical:
    - "[positive blood cultures]"
    - "[ICU transfer]"
    - "[critical lab value]"
    - "[intubated], transfer"
    - "OSH transfer [on pressors], [multi-organ failure]"
    - "called back for [bacteremia], gram neg rods"
    - "[rapid response] from clinic, [hemodynamically unstable]"
    - "outpatient CT shows [free air], surgery aware"
    - "transfer, [unstable]"
    - "medevac from outside hospital, [shock], [lactate critical]"
  extras: [tiredness, worry, nausea, pale skin, thirst]
