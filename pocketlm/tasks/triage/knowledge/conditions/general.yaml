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
    - I have [no strength] at all this week and [struggle to walk]
    - he is [weak as a kitten] and needs two of us to stand him
    - my [knees keep buckling] these last days and I have [no appetite]
    - he is [not himself], [listless] and leaving his meals, but knows us all
    - I am so [wiped out] that I [cannot shower] without help now
    - he [could not get up] off the toilet today, both legs just weak
    - my [whole body feels heavy] and I have [taken to bed]
    - he normally walks to the shops but now [barely shuffles] across the room
    - I have [gone downhill] since leaving hospital and [cannot cope] at home
    - he is [wasting away] and suddenly [needs a walker]
    - my arms and legs are [like lead] and I am [queasy] at food
    - he has been [poorly] for days and [too feeble] to lift the kettle
    - I get [exhausted] and [trembly] just crossing the kitchen, which is new
    - he [slid off the couch] unhurt and [lacked the strength] to rise
    - I feel [rubbery all over] and [woozy] since starting a new medicine
    - he looks [pale] and [peaky] and has [stopped getting about]
    - my [energy has crashed] this week and I [cannot leave bed] unaided
    - his home aide says he is [declining] and [needs lifting] now, speech is normal
    - I am [doddery] and [sapped] and have lived on tea for three days
    - he has [lost his mobility] over a few days, no droop or pain
    - since my radiotherapy I am [utterly spent] and [hardly drinking]
    - he is [newly bedbound] and [refusing meals], though wide awake
    - he normally walks to the paper shop but since Tuesday he's had [no strength] and [can hardly dress himself], though he's sharp as ever
    - I've been so [washed out] these two days that I had to sit down halfway through making tea, no pain and both sides feel the same
    - he is having [too much weakness] since yesterday and [eating very less], he talks properly but we must support him to the bathroom
    - I couldn't get myself out of the tub this morning, I'm just [weak as a kitten] all over and that isn't like me
    - he's [gone off his legs] since the weekend and is leaving his dinners, he knows where he is and his speech is fine
    - my [whole body is heavy] from three days and [each day more weak], before I was working in garden without problem
    - he's been [plumb worn out] since that stomach bug and now [needs the walker] just to cross the room, he's awake and drinking
    - I feel [proper poorly] and [too feeble] to lift the kettle with either hand, it's crept up since yesterday but my breathing is okay
    - he is alert but [generally weak] and [struggling to walk] as he did last week
    - a [new weakness] in my whole body has me [barely coping] at home
  clinical:
    - '[generalized weakness]'
    - '[general weakness], [malaise]'
    - '[failure to thrive], adult'
    - '[functional decline]'
    - '[gen weakness], [poor PO intake], no focal deficit'
    - '[off legs], [reduced mobility], A&Ox3, ?UTI'
    - '[generally unwell], [unsteady], needs labs, obs stable'
    - '[increasing fatigue] and [weakness], [decreased appetite], from SNF'
    - '[weakness]'
    - '[acute debility]'
    - '[poor general condition]'
    - '[unable to ambulate]'
    - '[whole body weakness]'
    - '[general deterioration]'
    - '[malaise], [anorexia]'
    - '[FTT], [dehydrated], mentation at baseline'
    - '[acopia], [new immobility], GCS 15'
    - '[deconditioning], [unable to transfer], normotensive'
    - '[decompensated frailty], needs workup'
    - '[nonfocal weakness] x3 days, ?electrolytes'
    - '[cachexia], [worsening weakness], alert'
    - new [ADL dependence], [reduced oral intake]
    - '[gait instability], [global weakness], FAST negative'
    - '[weakness], [dehydration]'
    - '[progressive weakness], unable to do ADLs, mentation baseline'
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
    - I am [nearly out] of my [birth control] and need another pack
    - he needs a [top-up] of his heartburn capsules
    - my bottle says [no refills remaining] and my doctor is on vacation
    - his [luggage went missing] with his [gout tablets] inside, he feels well
    - I dropped my [pills down the sink] and need them [reissued]
    - he wants another [tube of cream] for his usual eczema
    - the chemist needs a doctor to [authorise my medication] again
    - he is between doctors and needs [a month's metformin] to tide him over
    - I would like my [HRT patches] [reordered], no problems with them
    - his [glaucoma drops] are [almost finished] and his eyes feel normal
    - my insurance changed so I need my [script rewritten] for the generic
    - he needs more [test strips] and [lancets] for his meter
    - I [forgot to pack] my [allergy tablets] for this visit
    - he would like a [ninety day supply] of his usual medicines
    - my [blood thinner] [runs out Monday] and I have not missed any
    - his [blister pack] was not delivered and he has two days left
    - I need my [ADHD medication] [continued] while I am at college
    - he wants his [prescription transferred] to a closer drugstore
    - I keep [migraine tablets] handy and need to [restock], no headache now
    - his [spare insulin pens] got warm and he needs [fresh ones], sugars are fine
    - my [meds were stolen] with my bag and I feel perfectly okay
    - he is only here to [collect a script] for his prostate pills
    - I'm down to my last strip of [thyroid tablets] and the chemist says the [repeat needs renewing], nothing has changed with me
    - he has switched pharmacies after the move and needs his [regular meds sent over], he has about two weeks' worth in the cupboard
    - my [BP tablets] will get over next week, kindly do the needful and [renew the prescription], I am keeping well
    - I'm in a total panic because my bottle says [no refills left], although I still have ten days of pills and feel great
    - he's off on a cruise next month and would like an [extra supply] of his [gout tablets] to see him through
    - I need [new recipe] for my stomach capsules, same dose like before, the box finishes in end of month and I have no problem
    - he had a stroke eight years ago with nothing new since, and just wants his [usual script reordered] before the bank holiday
    - my [hay fever spray] is a lifesaver and I'd simply die without it, could someone [top up my prescription] before spring
    - my [prescription has run out] of repeats and I have no symptoms
    - he is well and only needs a [top up] of his [usual tablets]
  clinical:
    - '[med refill]'
    - '[Rx renewal]'
    - '[repeat prescription]'
    - '[medication request]'
    - '[out of lisinopril], asymptomatic, no PCP'
    - needs [insulin refill], no missed doses, sugars normal
    - '[lost meds] while traveling, no complaints'
    - '[script request] for statin and PPI, well'
    - '[medication refill]'
    - '[prescription request]'
    - '[repeat meds]'
    - '[drug supply] only'
    - '[issue of repeat prescription]'
    - '[OCP refill]'
    - '[expired script]'
    - '[bridging Rx] until PCP visit'
    - '[levothyroxine resupply], clinically euthyroid'
    - '[albuterol MDI renewal], no wheeze'
    - '[SSRI continuation], mood stable'
    - '[maintenance meds] running low, VSS'
    - '[dosette box reorder], no concerns'
    - '[prior authorization] for usual medication'
    - '[ran out of omeprazole], symptom free'
    - '[prescription refill]'
    - here for [refill] of home meds, denies sx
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
    - '[weakness is climbing] up from my feet and now it is [hard to breathe]'
    - he says he is only tired but he is [ashen], [clammy] and [slumping over]
    - missed dialysis twice and my [muscles have given out] and my [pulse is crawling]
    - he is [fading fast] and can [hardly keep awake] or speak
    - a [wave of weakness] hit me with a [cold sweat] and a [sense of doom]
    - he looks like he is dying, [limp] with a [thready pulse]
    - my myasthenia has flared and I [cannot swallow] or [hold my head up]
    - he [collapsed] by the bed and is [deathly pale] and [barely answering]
    - all four of my [limbs have stopped working] since this morning
    - he has suddenly gone [floppy like a ragdoll] and [cannot sit up]
    - all my [strength drained away] in minutes and I am [drenched in sweat]
    - he [sank to the ground] and [cannot move] his arms or legs
    - I am [too weak to breathe] properly and my [voice is fading]
    - he is [white as a sheet], [freezing] and can [only whisper]
    - I woke up [paralysed] from the neck down
    - he was [stuck in the bath] for two days and is [barely conscious]
    - my [body has shut down] and everything [goes black] if I move
    - he is [sliding off his chair] with his [eyes rolling]
    - I [cannot even crawl] and my [skin is cold] and wet
    - he was fine at lunch and now is a [dead weight], [hardly responding]
    - my [legs gave way], now my [arms are failing] and I am [choking on spit]
    - he looks [waxy] and his [knees are mottled] and he [cannot stand]
    - I suddenly feel the [life draining] from me and [cannot get up]
    - his [head is lolling] and his [breaths are shallow]
    - I have Addison's and am [vomiting] and [flat on the floor], unable to rise
    - he has taken a sudden turn and is [sallow], [slack] and [groaning]
    - after home-canned food my [eyelids droop] and [paralysis is spreading] downward
    - he is [too weak to talk] and his [pressure has plummeted]
    - no fuss, but I suddenly [cannot lift my limbs] and [keep fading out]
    - neighbours found him [sprawled in the hallway], [stiff with cold] and [mumbling]
    - he [went limp] all at once and I can [scarcely feel a pulse]
    - he was fine at breakfast and now he's [slumped at the table], [cold and clammy], and can't even raise his cup
    - I don't like to be a bother, but my [strength vanished] an hour ago and I've been on the kitchen lino since, [drenched in sweat]
    - all of a sudden he has become [totally limp], two people could not make him stand and his [voice is very feeble]
    - it's like someone pulled my plug in the grocery store, I [can't sit up] and the [room keeps going dark]
    - he insists he's merely tired, yet he [crumpled] in the hallway ten minutes ago, is the [colour of putty] and cannot lift his arms
    - in few minutes [all force left] my body, I lie on floor with [cold sweat] and the telephone is too heavy
    - he mowed the yard this morning and now he [can't hold himself upright], he's [white as chalk] and keeps drifting off, hurry
    - I came over rather peculiar just now and [can't move] from the bath mat, I [start to pass out] whenever I try
    - he has turned [extremely weak] and [drowsy] and his [skin is cold] and damp
    - so [weak] all of a sudden that I [keep passing out] and I am [drenched in sweat]
  clinical:
    - '[weakness], [hypotension]'
    - '[found down]'
    - '[lethargy], [profound weakness]'
    - '[peri-arrest]'
    - '[acute weakness], [pale], [diaphoretic], thready pulse'
    - '[ascending paralysis], [weak cough], ?GBS'
    - '[long lie], [hypothermic], [altered], ?rhabdo'
    - '[rapid deterioration] at nursing home, [mottled], [poorly responsive]'
    - '[acute prostration]'
    - '[flaccid paralysis]'
    - '[circulatory collapse]'
    - '[moribund]'
    - '[undifferentiated shock]'
    - '[weakness], [obtunded]'
    - '[Guillain-Barre], [falling vital capacity]'
    - '[sudden asthenia], [SBP 70], [clammy]'
    - '[hypokalemic paralysis], ECG changes'
    - '[bulbar weakness], [pooling secretions]'
    - '[in extremis], [cool peripheries]'
    - '[prolonged downtime] on floor, [somnolent]'
    - ?[adrenal crisis], [unable to sit]
    - abrupt [loss of tone], [poor perfusion]
    - '[weak], [shocked]'
    - '[sudden severe weakness], [ashen], BP unrecordable'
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
    - I have been [exhausted for months] but manage everything as usual
    - he is [always sleepy] after lunch and has been for years
    - I [wake up unrefreshed] however early I go to bed
    - he feels [burnt out] from his job and wants a general chat
    - my [batteries feel flat] this winter though I still go jogging
    - he is [pooped] every evening and [dozes off] watching television
    - I am forever [dragging myself] through the week on coffee
    - he has [no pep] lately but his appetite and mood are good
    - my [ME] is the same as ever and I want [pacing advice]
    - he has felt [lethargic] since going vegan last year, otherwise healthy
    - I am a total [zombie] from months of night shifts
    - he [needs a nap] most days and wonders about a tonic
    - my [long covid tiredness] is unchanged and I am back at work
    - he is [bushed] by the weekend but fine after a lie-in
    - I have felt [below par] for ages, nothing I can pinpoint
    - he [tires more easily] than he used to when gardening, no puffing
    - I am [constantly drained] from juggling work and studies
    - he has been [groggy in the mornings] for a year and snores
    - my [energy dips] every autumn and I wonder about vitamin D
    - he is [tuckered out] after school most days but still does sport
    - I have been [dog tired] on and off since Christmas, eating normally
    - he has [lost his oomph] over the years and wants testosterone checked
    - I've been [running on empty] since about Christmas, I get everything done but I'm yawning by three most afternoons
    - he [nods off] in front of the telly every evening and has done for a year, he still does his allotment at weekends
    - I'm [dead on my feet] after work, been that way for ages, no chest pain or weight loss, could I get my iron checked
    - I am feeling [general tiredness] since six months, going to office daily, want to check thyroid and vitamin B12
    - he's been [kind of wiped] all semester even with nine hours' sleep, but he eats well and never misses practice
    - the internet has me petrified it's leukaemia, but my bloods were normal and I've simply been [a bit sluggish] for two years
    - since many months I [wake without energy], after coffee is better and I do all my things like always
    - his [get-up-and-go] has been missing since last winter, nothing's changed lately, he'd just like an MOT for feeling [knackered]
    - been [a bit tired] for ages and I have no other symptoms
    - he is [always sleepy] after lunch but gets through his day as normal
  clinical:
    - '[chronic fatigue]'
    - '[TATT]'
    - '[tiredness], well appearing'
    - '[low energy]'
    - '[fatigue] x months, no red flags, working'
    - '[run down], requests B12 and TSH'
    - '[post-viral tiredness], improving, normal ADLs'
    - '[mild fatigue], no SOB, CP or weight loss'
    - '[longstanding fatigue]'
    - '[always tired]'
    - '[chronic lassitude]'
    - '[daytime sleepiness], chronic'
    - '[CFS], stable'
    - '[unrefreshing sleep]'
    - '[easy fatigability], months'
    - '[anergia] x1 yr, exam unremarkable'
    - '[myalgic encephalomyelitis] at baseline'
    - '[shift work fatigue], functioning normally'
    - '[ongoing weariness], wants ferritin checked'
    - '[post-COVID fatigue], unchanged, independent'
    - '[lifestyle related exhaustion], weight stable'
    - '[reduced stamina], gradual, previous bloods normal'
    - '[fatigue NOS], outpatient workup requested'
    - '[longstanding tiredness]'
    - '[feels sluggish], ambulatory, wants screening bloods'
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
    - I need an [excuse slip] for the classes I missed
    - he needs his [FMLA papers] completed for his employer
    - my lawyer asked for a [written report] about last year's accident
    - he wants an [exemption from jury duty] because of his hearing
    - I need a [doctor's stamp] on my visa application
    - he is applying for a [blue badge] and needs supporting evidence
    - my university wants [proof of illness] for an exam I missed, recovered now
    - he lost his [discharge summary] and wants another printed
    - I need a [customs letter] listing the medicines I carry
    - he has a [workers comp form] that is missing a signature
    - the council wants a [housing support letter] from a doctor
    - he needs a [light duties note] for the warehouse, his back has healed
    - I came for an [itemised receipt] and my [diagnosis in writing]
    - he wants a [waiver signed] so he can go scuba diving
    - my landlord needs [documentation] for my support animal
    - he has a [benefits questionnaire] he needs a doctor to fill out
    - the [date is wrong] on my [sick line] and needs correcting
    - he needs [permission in writing] to rejoin the football team, fully fit
    - I want my [chart released] to my new practice
    - he needs a [cancellation statement] for his travel insurer
    - I will lose everything unless this [pension form] is [countersigned]
    - he needs a [camp health form] ticked off and is perfectly well
    - my new employer wants a [fitness to work letter] before I start on the first, and there's nothing wrong with me
    - he's signed up for a charity skydive and the organisers need a [doctor's signature] on the [medical declaration], he's in great shape
    - I'm panicking because my [visa medical form] is due next Friday, I'm perfectly healthy and only need it stamped
    - kindly issue [medical certificate] for the three days leave I took last week, fever is fully gone and I have resumed duty
    - his travel insurer wants a [letter] about the heart attack he had twelve years ago, he's had no symptoms since and hikes every weekend
    - I need [paper from doctor] for the swimming pool to say I am healthy, which day is possible to come
    - my boss will kill me if I don't hand in a [doctor's note] for last month's stomach bug, I'm totally over it
    - he needs the [paperwork] for his disabled parking permit renewed before spring, nothing about his health has changed
    - my employer asked for a [written certificate] and I feel perfectly well
    - he only came for a [note] to excuse him from jury duty
  clinical:
    - '[work note]'
    - '[medical certificate]'
    - '[form completion]'
    - '[records request]'
    - needs [return to work clearance], sx resolved
    - '[sick note] extension, no new complaints'
    - '[insurance paperwork] re old injury, well'
    - requests [fitness letter] for travel, asymptomatic
    - '[school excuse]'
    - '[doctor''s letter]'
    - '[paperwork] only'
    - '[certificate issuance]'
    - '[administrative encounter]'
    - '[Med3] request'
    - '[disability forms]'
    - '[copy of imaging]'
    - '[FMLA certification], condition unchanged'
    - '[DVLA form], no active issues'
    - '[RTW slip], fully recovered'
    - '[medicolegal report] request, historic injury'
    - '[handicap placard application], at baseline'
    - '[release of information], no medical complaint'
    - '[proof of attendance] for employer'
    - '[sports participation form], healthy'
    - '[doctor''s note] request'
    - here for [certificate] only, no medical concerns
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
    - I would like a [once-over] to be sure all is well
    - he is here for his [wellness visit] and nothing is bothering him
    - I fancy a [full MOT] now that I have retired
    - he has come for [fasting bloods] that were booked last month
    - I am [registering as a patient] and need the introductory appointment
    - he wants his [PSA checked] though he has no waterworks trouble
    - my reminder says a [mammogram is due], I have noticed nothing
    - he is back for his [six month review] and doing great
    - I want to get [weighed and measured] and discuss slimming
    - he needs a [urine drug screen] for a new employer
    - my [A1c test] is due and my sugars have been steady
    - he is in remission and has his [scheduled surveillance visit], feeling strong
    - I need a [pre-op assessment] before my bunion is done next month
    - he wants a [bowel screening kit] as he lost the first
    - I am curious about my [blood type] and would like it tested
    - he finished treatment, feels cured and came for the [all clear]
    - my [thyroid levels] need their usual [monitoring], no symptoms
    - he needs a [trucker's physical] and is in good health
    - I would like a [bone density scan] arranged as a precaution
    - he wants someone to [explain his x-ray], which was reported as clear
    - I am starting to exercise and want a [health assessment] first
    - he is attending his [well person clinic] slot with no worries
    - I got a letter inviting me for my [yearly MOT] with the nurse, feeling grand and can do any weekday morning
    - he needs a [medical form signed] for his new job at the warehouse, nothing wrong with him at all
    - I had a heart attack six years ago and it's time for my [routine review], no symptoms and I'm swimming twice a week
    - I want to do [full body checkup] before going abroad, there is no complaint as such, kindly give one appointment
    - his surgeon asked to see him for a [six-week follow-up], the scar has healed nicely and he's back at the gym
    - my coworker collapsed last month and it's got me rattled, so I'd like a [wellness visit] even though I feel great
    - I am new in this town and wish a [normal control visit] with family doctor, my health is good
    - he was in intensive care a couple of years back, fully recovered now, and is due his [annual once-over] and bloods
    - feel healthy and just want a [once-over] for peace of mind
    - he is due his [health check] and has nothing bothering him
  clinical:
    - '[check-up]'
    - '[BP check]'
    - '[lab results] review'
    - '[follow-up]'
    - '[annual physical], no complaints, well appearing'
    - '[pre-employment exam] and [TB screen], asymptomatic'
    - scheduled [INR check], no bleeding, feels well
    - '[recheck] as advised, sx fully resolved'
    - '[wellness exam]'
    - '[health screening]'
    - '[general medical examination]'
    - '[blood draw] only'
    - '[establish care]'
    - '[preventive visit]'
    - '[DOT physical]'
    - '[f/u] stable T2DM, HbA1c due'
    - '[interval review], doing well'
    - '[worried well], requests baseline bloods'
    - '[PPD reading], no cough'
    - '[preoperative clearance], elective, asymptomatic'
    - '[planned phlebotomy] for drug monitoring'
    - '[chronic disease review], no new issues'
    - '[revisit] for [negative results]'
    - '[wellness visit]'
    - here for [screening labs], denies any sx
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
    - I would like the [shingles shot] now that I qualify
    - he missed his [MMR] at school and is quite well
    - I need [yellow fever vaccine] before I fly to Kenya
    - he is booked for his second [HPV injection]
    - my job requires me to be [inoculated] against hepatitis
    - he has come for the [nasal flu spray] offered each autumn
    - I want the [whooping cough booster] before visiting a newborn
    - he never had chickenpox and wants to be [vaccinated]
    - I came for my [winter jag] and have no symptoms
    - he needs his [preschool boosters] before enrolling
    - the pharmacy ran out of the [RSV vaccine] so I came here
    - he needs [typhoid and polio shots] for a pilgrimage next spring
    - I want to check whether my [vaccines] are up to date
    - he has a [small tender bump] from yesterday's [booster], otherwise lively
    - immigration says I need to be [immunized] against measles
    - he is starting at a vet's and needs [pre-exposure shots], no bites
    - I lost my [vaccine card] and may need some doses repeated
    - he needs the [BCG] before moving abroad
    - it is ten years since my [lockjaw shot], I have not hurt myself
    - he is healthy and here for his [yearly needle] against influenza
    - I have questions about [which vaccines] to get for a cruise
    - he is due his [final vax] of the three
    - I got a text saying I'm eligible for the [shingles jab], could you fit me in some morning after my swim
    - he needs his [booster shots] and a signed form before the new term starts, he's perfectly healthy at the moment
    - I'm off to Kenya in three months and want to sort out my [travel injections] well ahead of time
    - I'm petrified of needles and fainted once years ago, but I feel great and really ought to book my [covid booster]
    - his [second hepatitis dose] is pending since last month as we were out of station, kindly give a date, he has no complaints
    - the news about people dying of measles has me rattled, I've not been near a case but want my [MMR topped up]
    - my new employer wants proof my [immunizations are current] and I think I'm missing one, no rush as I start next month
    - he hasn't got pneumonia or any breathing trouble, the pharmacist just suggested he get the [vaccine against it] before winter
    - checking whether I need a [measles booster] before going abroad
    - he is well and has come for his [yearly flu jab]
  clinical:
    - '[vaccination]'
    - '[flu shot]'
    - '[Tdap booster]'
    - '[travel vaccines]'
    - '[catch-up immunizations], well, no prior reactions'
    - returns for [rabies vaccine] dose 3, asymptomatic
    - '[hep B series] second dose due, afebrile'
    - '[mild injection site soreness] post vaccine, no rash'
    - '[immunization]'
    - '[booster dose]'
    - '[inoculation]'
    - '[zoster vaccine]'
    - '[pneumococcal vaccination]'
    - '[school shots]'
    - '[vaccine counseling]'
    - '[Td update]'
    - '[imms overdue], well child'
    - '[MenACWY] for college entry'
    - '[Gardasil] dose 2, on schedule'
    - occupational [varicella titers], no exposure
    - '[seasonal influenza vax], no contraindications'
    - '[pre-travel consult], hep A due'
    - '[DTaP-IPV] due, no illness'
    - '[deltoid tenderness] after Shingrix, minimal'
    - '[immunization] request'
    - attends for scheduled [booster], no complaints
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
    - I need the [threads snipped] from my chin, it has knitted together
    - he is back to have his [gauze swapped], the graze is drying nicely
    - my mole was cut off and the [stitches need removing] today
    - he needs his healing [burn redressed] as arranged
    - the [skin glue is flaking] off and my cut is sealed
    - his [plaster came unstuck] and he would like it [covered again]
    - I am due my weekly [compression wrap], the ulcer is shrinking
    - he needs his finger [rebandaged] because the old one is grubby
    - my [dissolvable stitches] are still there and the scar looks neat
    - he wants the [butterfly strips] taken off his eyebrow
    - I have run out of [wound pads] and it is nearly healed
    - his knee replacement [staples are ready] to come out, all dry
    - I want someone to [look over my scar], it seems to be mending
    - he was [sewn up] ten days ago and is back for [unpicking]
    - my [wrapping has slipped] and I cannot redo it one handed
    - he has his booked [wound vac change] and no new problems
    - the nurse is away so I need my [incision cleaned] and [re-covered] as usual
    - his [splint padding] is frayed and needs [rewrapping], fingers feel normal
    - I look like Frankenstein and want these [sutures gone], it is day twelve
    - he needs the [wick taken out] of his boil, which is much better
    - my biopsy site has [scabbed over] and needs a [clean bandage]
    - he has a [stitch knot] showing on his healed shin, no soreness
    - it's been ten days since I had my thumb sewn up and the [threads need snipping], it's dry and knitted together
    - he needs a [fresh bandage] on his shin because the old one got soggy in the shower, the graze underneath looks healthy
    - it bled like a horror film two weeks ago, but my eyebrow has closed beautifully and I just need the [sutures taken out]
    - doctor told to come on alternate days for [wound dressing], there is no pus or pain, kindly give one appointment
    - his knee operation was a fortnight ago and the [clips are due out], he's pottering about and the scar is neat
    - I'm petrified it'll hurt when they [pull the stitches], but the cut itself is fine with no redness, leaking or fever
    - I come only for [change the plaster] where they removed a mole, the nurse said Thursday and it heals good
    - he's convinced his chin will burst open once the [stitches come out], though it sealed days ago and only itches a bit
    - time for my [suture removal], the wound is dry and closed
    - he needs a [clean dressing] on a graze that is mending well
  clinical:
    - '[suture removal]'
    - '[staple removal]'
    - '[dressing change]'
    - '[wound check]'
    - '[ROS] day 10, wound clean, dry, intact'
    - scheduled [post-op wound review], healing well, afebrile
    - '[repacking] of drained abscess, improving, no cellulitis'
    - '[sutures due out] L hand, no signs of infection'
    - '[wound dressing]'
    - '[bandage change]'
    - '[removal of clips]'
    - '[cast removal]'
    - '[surgical aftercare]'
    - '[redressing]'
    - '[lac recheck], edges well approximated'
    - '[COD], [granulating wound], no exudate'
    - '[stitch out], scalp, C/D/I'
    - '[retained suture], site healed'
    - scheduled [NPWT change], progressing
    - '[burn dressing renewal], epithelialising'
    - '[Unna boot change], ulcer improving'
    - '[simple wound care], no erythema'
    - '[stitch removal]'
    - returns for [redressing], edges well approximated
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
    - '[clots] are [clogging my catheter] and pee is leaking round it'
    - his [suprapubic tube fell out] and the hole may close
    - my [kidney drain] has [stopped draining] and my side aches, no fever
    - he has [bladder spasms] and the [tube is backed up] with sludge
    - tried flushing my catheter and [it is still plugged] and I am [bursting]
    - the nurse could not replace his [dislodged catheter] and he is [getting uncomfortable]
    - my [nephrostomy got yanked] halfway out when I rolled over
    - his catheter urine is [thick and foul] and he has [bladder pain], he is alert
    - my [catheter stopped flowing] this morning and the [pressure is building]
    - his [pee tube slipped out] and he has [not passed water] since
    - I have had [nothing in the bag] all night and my [tummy aches]
    - he [tripped on the tubing] and [ripped the catheter out]
    - my [catheter balloon burst] and it slid out, I [cannot go] by myself
    - his [urine is bypassing] into his pants and the [tube is dry]
    - I [cannot insert my catheter] today and am [desperate to wee]
    - his [catheter is crusted up] with grit and he is [straining]
    - since the change my [new catheter hurts] and [will not drain]
    - he [cut through his catheter] and [part is still inside]
    - my [belly catheter] has [come adrift] and I have no spare
    - his [waterworks tube] is [bunged up] and he is [hard below the navel]
    - after prostate surgery my [foley is jammed] with [bloody bits]
    - his [catheter is half out] and [painful] and the bag is not filling
    - the [tube in my back] that drains urine has [dropped out]
    - he keeps [needing to pee] despite the catheter and [only drips] come
    - I straightened the kinks but my [catheter stays stopped up] and I am [cramping]
    - his [catheter is stuck] and the [balloon won't deflate]
    - my [bladder washout failed] and I am [swelling] down below
    - he [tugged his foley] in his sleep and now [no urine] comes through
    - my [indwelling tube] is [obstructed] by mucus and my groin throbs
    - the carers found his [catheter in the bed] and he is [in retention]
    - nothing has gone into my [leg bag] since breakfast though I've had four mugs of tea, and I'm [bursting] down below
    - he snagged his [urine tube] on the bed rail and it's [come right out], balloon and all, and he can't go without it
    - his [urine pipe is choked] since five hours and he is complaining of [heaviness below the navel], no fever, he is talking normally
    - pee is [leaking around my Foley] instead of going down it and I keep getting [bladder cramps], I've checked and there are no kinks
    - the [tube through my tummy] into my bladder [slipped out] in the shower just now, and I was told the hole closes quickly
    - his catheter is full of [sludgy bits] and has [stopped draining], we changed the bag with no luck and he's getting uncomfortable
    - my [hose for urine] is not working from the morning, sack is dry and I feel [big pressure] in low stomach
    - my [waterworks tube] seems to have shifted overnight, only a [dribble in the bag] and a growing ache, and the district nurse can't come
    - my [catheter quit draining] and the [pressure is building] down there
    - he has a [blocked urine tube] and a [tight tender tummy]
  clinical:
    - '[blocked catheter]'
    - '[foley obstruction]'
    - '[SPC dislodged]'
    - '[nephrostomy displaced]'
    - '[IDC blocked], [suprapubic pain], bladder palpable'
    - '[clots in foley], [low output], needs irrigation'
    - '[traumatic catheter removal], [unable to void], stable'
    - '[catheter bypassing], [distended], flush failed, afebrile'
    - '[catheter not draining]'
    - '[foley dislodged]'
    - '[clogged urinary catheter]'
    - '[catheter retention]'
    - '[foley malfunction]'
    - '[cystostomy tube out]'
    - '[urinary catheter expelled]'
    - '[PCN occluded]'
    - '[encrusted IUC], bladder scan 700 mL'
    - '[failed recatheterisation] in community'
    - '[balloon in urethra], [no drainage]'
    - '[unable to self-cath], [suprapubic fullness]'
    - '[three-way catheter clotted], haemodynamically stable'
    - '[retained foley], balloon not deflating'
    - '[pericatheter leakage], [spasms], bag empty'
    - '[urostomy stent displaced], [flank discomfort], afebrile'
    - '[clogged foley]'
    - '[urinary catheter out], in [retention], from care home'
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
    - his [tummy tube] [came out] in the night and he cannot eat by mouth
    - my [PICC will not flush] and I have missed a dose
    - he [sneezed out] his [nasogastric tube] and is due his feeds
    - crushed tablets have [jammed my feeding tube] solid
    - his [Mic-Key] is [lying in the bed] and we cannot reinsert it
    - my [Hickman line] has [worked loose] and the cuff is showing
    - his [formula is pouring out] around the [stomach tube]
    - the [bulb drain] from my mastectomy [stopped sucking] and the area is [ballooning]
    - his [gastrostomy has split] and no water gets through
    - my [chemo port is blocked] and the infusion is [leaking under the skin]
    - his [gallbladder tube] got [snagged] and hangs much longer now
    - my [belly dialysis tube] [will not empty], I have no pain or fever
    - he [yanked his midline] out and still needs IV antibiotics tonight
    - the stitch broke and my [abscess drain] has [slid out]
    - his [PEG has sunk] into the skin and [feeding hurts]
    - my arm is [sore and puffy] where the [drip line] goes in
    - his [feed pump shows occlusion] constantly and he has had [no fluids] today
    - my [wound drain is clotted] and it is [seeping] through my clothes
    - his [GJ tube] has [coiled back] and he is bringing up feed
    - the [end broke off] my [long line], I clamped it and feel fine
    - his [ascites drain] is [dislodged] and soaking towel after towel
    - my [liver drain] is [plugged] and [bile is oozing] round it
    - I snagged my [stomach tube] on the door handle and it's [come clean out], I feel okay but was told the hole shuts quickly
    - his pump keeps beeping and the [feeding line won't flush], we've tried warm water and his evening tablets are due
    - my [PICC] is hanging [several inches further out] after my shower and the antibiotic dose is in two hours, no fever or trouble breathing
    - he has [pulled out] his [Ryles tube] in sleep, he is comfortable but we cannot give any feed or medicine since morning
    - the [surgical drain] quit filling the bulb and now [fluid is leaking] around it, I've soaked through three gauze pads with yellowish stuff
    - his [kidney drain] bag has had [nothing in it] since lunch and his side is starting to ache, no shivers so far
    - the [tube for food] in my belly has [a crack] and all the milk goes on my shirt, I cannot eat by mouth
    - the balloon on his [gastrostomy button] has popped and it [keeps sliding out], we've taped it down but have no spare
    - he has a [dislodged stomach tube] and has missed his feeds and tablets
    - nothing will go down my [clogged feeding tube] and I take nothing by mouth
  clinical:
    - '[G-tube dislodged]'
    - '[PEG blocked]'
    - '[PICC malfunction]'
    - '[NG tube out]'
    - '[J-tube displaced], NPO, missing meds, abdo soft'
    - '[biliary drain leaking], output down, afebrile'
    - '[HD catheter occluded], needs labs, no SOB'
    - '[central line migrated], TPN dependent, needs CXR'
    - '[feeding tube displacement]'
    - '[gastrostomy malfunction]'
    - '[clogged Dobhoff]'
    - '[JP drain dislodged]'
    - '[vascular access problem]'
    - '[port occlusion]'
    - '[PTBD dislodgement]'
    - '[buried bumper]'
    - '[RIG tube fell out], tract closing'
    - '[Tenckhoff outflow failure], no peritonism'
    - '[cholecystostomy tube pulled], vitals normal'
    - '[permcath cuff exposed], not bleeding'
    - '[NJ tube kinked], no enteral access'
    - '[CVC not aspirating], needs alteplase'
    - '[pigtail drain blocked], collection reaccumulating'
    - '[midline infiltrated], OPAT dose overdue'
    - '[feeding tube out]'
    - '[gastrostomy pulled out] at SNF, tract narrowing, stable'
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
    - it is time for my [twelve week foley swap], no trouble with it
    - he needs a [spare night bag] and is peeing through the tube normally
    - my [ileostomy wafer] will not stick well and I want another brand
    - he is here for his booked [trial without catheter]
    - I want a lesson in [self-catheterising] as my urologist suggested
    - his [stoma needs remeasuring] for pouches, it looks healthy and pink
    - I need more [barrier rings] and [adhesive remover]
    - he has his [weekly line care] appointment and everything is running freely
    - my antibiotics are finished and the [PICC is due out]
    - he needs new [feeding syringes] and an [extension set]
    - my [urostomy bag tap] drips a little and needs replacing
    - his [suprapubic exchange] is booked for today and he is comfortable
    - I would like a [catheter valve] instead of wearing a bag
    - he has [slight chafing] from the [pouch tape], output is as usual
    - I want tips on [ostomy odour] and swimming
    - his [PEG balloon water] is due its regular check
    - my [thigh holder] for the catheter has lost its stick
    - he needs a different size of [urinary sheath]
    - my drain is nearly dry and it is [removal day] as planned
    - his new carer needs [training on his tube], which works perfectly
    - I am seeing the [stoma nurse] for a [support belt] fitting
    - his [drainage bag is discoloured] with age and he wants a clean one
    - I'm down to my last box of [colostomy pouches] and need to [reorder] before we go to the coast next month
    - he's due his twelve-weekly [tube swap] next Thursday, the urine is clear and flowing and he's perfectly comfortable
    - I'm in a right panic that I've missed my [stoma nurse review], though there's no bleeding or pain and it's all working normally
    - his [Foley changing date] is coming next week, urine is draining properly, kindly arrange the nurse for home visit
    - I'd like to try a [different ostomy wafer] as this brand [peels at the edges] when I swim, the skin looks healthy
    - he had emergency surgery for a burst bowel five years ago and just needs his [bag supplies] put [on repeat]
    - I want that somebody show me again how to connect the [night bag], my [catheter works good] and nothing hurts
    - his [suprapubic] isn't blocked and he has no fever, we only wondered about a [flip valve] for when he goes bowling
    - the tap on my [drainage bag drips] and I just need a spare
    - he is due his [regular foley replacement], with no pain or blockage
  clinical:
    - scheduled [catheter change]
    - '[ostomy supplies]'
    - '[port flush]'
    - '[leg bag replacement]'
    - '[foley removal] as planned, draining clear, afebrile'
    - '[PICC dressing change], site clean, flushes well'
    - '[stoma appliance leak], stoma pink, output normal'
    - '[PEG care] teaching, tube patent, no complaints'
    - '[elective foley exchange]'
    - '[colostomy care]'
    - '[TWOC] appointment'
    - '[stoma review]'
    - '[catheter bag change]'
    - '[line maintenance]'
    - '[ostomy education]'
    - '[planned drain removal]'
    - '[SPC change due], patent'
    - '[heparin lock] scheduled, port functioning'
    - '[ISC teaching], no retention'
    - '[StatLock replacement], catheter in position'
    - '[ileostomy flange refit], skin intact'
    - booked [voiding trial], comfortable
    - '[enteral supplies], tolerating feeds'
    - '[elective button exchange], site healthy'
    - '[catheter supplies] request'
    - '[drainage bag change] only, catheter patent, comfortable'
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
    - '[bright blood is pulsing] from the breathing hole in his neck'
    - my [chest drain fell out] and I am [more and more breathless]
    - his [neck tube is blocked], suction brings nothing and he is [turning blue]
    - my [dialysis fistula burst] and is [spurting blood]
    - he has a [brain shunt] and is [vomiting] and [hard to wake]
    - my [central line snapped] and [sucked in air] and now I am [gasping]
    - his new feeding tube went [into his lung] and he is [choking] on the feed
    - feel okay so far but the [pump has stopped] that runs my [lung pressure drug] nonstop
    - he [coughed out his trachy] and is [struggling for air]
    - my [LVAD has stopped] humming and the controller is flashing red
    - the power is out and his [breathing machine] [battery is dying]
    - my [oxygen concentrator broke] and I am [going blue] without it
    - his [windpipe tube] is [clogged with mucus] and he is [panicking]
    - my [artificial heart] [driveline is cut] and it is beeping
    - his [laryngectomy hole] is [crusted shut] and he is [barely breathing]
    - my [dialysis needle came out] and [blood is gushing] everywhere
    - his [respirator] keeps [cutting out] and he cannot breathe on his own
    - my [lung drain disconnected] and I [cannot catch my breath]
    - his [shunt has blocked] again, with a [screaming headache] and [drowsiness]
    - my [Flolan line] has [come apart] and the medicine is not going in
    - his [baclofen pump ran dry] and he is [rigid], [feverish] and confused
    - my [pacemaker quit] and I [keep collapsing], I depend on it
    - he ripped out his [neck line] and the [bleeding will not stop]
    - my [insulin pump failed] and I am [vomiting] and [breathing deep and fast]
    - his [neck is puffing up] since the trach change and he is [suffocating]
    - my [speaking valve] has [dropped into my airway] and I am wheezing badly
    - his [diaphragm pacer] has [died] and his [sats are falling]
    - my [defibrillator vest] has just [gone off] and shocked me
    - his [life support] is [malfunctioning] and his chest hardly rises
    - I am calm but both [heart pump batteries] are [almost flat] with no spares
    - his [home ventilator has died] and the backup battery is flat, I'm squeezing the bag by hand and he [can't breathe alone]
    - I don't want to overreact, but my implanted [heart pump] is showing a red alarm, the [humming has stopped] and I'm rather lightheaded
    - the suction catheter won't go down his [neck tube] and he's [turning blue] and clawing at the sheets
    - his [breathing pipe] in the throat has [slipped out] while we were bathing him and the hole is closing, he is struggling badly
    - just to let you know, the [pump has failed] on my continuous lung pressure infusion that must never stop, and I'm getting [quite breathless]
    - I breathe by hole in the neck and it is [blocked with crust], salt water not help, [almost no air] is coming
    - he depends totally on his [pacemaker] and I think it's quit, he [keeps blacking out] in the recliner and his pulse is barely there
    - he's being very calm about it, but his [oxygen machine broke], there's no spare cylinder and his [lips are going slate] grey
    - he [coughed out his trach] and is [struggling to breathe]
    - my [LVAD has stopped] running and I am [dizzy] and [sweating]
  clinical:
    - '[trach dislodged]'
    - '[LVAD alarm]'
    - '[ventilator failure]'
    - '[trach bleeding]'
    - '[trach obstructed], cannot pass suction, [desatting]'
    - '[chest tube out], [resp distress], reduced air entry'
    - ?[VP shunt failure], [drowsy], [vomiting]
    - '[AV fistula hemorrhage], direct pressure held by EMS'
    - '[accidental decannulation]'
    - '[VAD pump thrombosis]'
    - '[shunt malfunction], [obtunded]'
    - '[unplanned extubation]'
    - '[air embolism]'
    - '[ruptured dialysis graft]'
    - '[ICD storm]'
    - '[vent dependent], [circuit failure], bagging'
    - '[epoprostenol infusion interrupted], PAH'
    - ?[tracheo-innominate fistula], [sentinel bleed]
    - trach [false passage], [subcutaneous emphysema]
    - '[intrathecal baclofen withdrawal], pump failure'
    - '[HeartMate controller fault], no hum'
    - '[home O2 failure], [SpO2 78]'
    - '[loss of capture], pacer dependent'
    - '[blocked tracheostomy]'
    - vent dependent, [accidental decannulation], [cyanotic]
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
    - my doctor phoned at midnight because my [sodium is critically low]
    - he is being [airlifted] here because the local hospital [cannot stabilise him]
    - the scan people found [clots in both lungs] and told me to rush in
    - his GP took one look and had him [blue-lighted] as [gravely ill]
    - I was told my [heart enzymes] are [sky high] and to call an ambulance
    - he is coming from the rehab unit [in shock]
    - the clinic says my [haemoglobin is four] and I need [blood immediately]
    - his MRI showed a [bleed on the brain] and they rang us to hurry
    - I feel okay but they said my [kidneys have shut down], come now
    - he [coded] at the dialysis centre and is being brought over
    - they rang to say [germs are growing] in my blood sample
    - the paramedics say he is in [critical condition]
    - my ultrasound shows a [leaking aneurysm] and surgeons are waiting
    - he is on [drips holding his pressure] up and needs a bigger hospital
    - the haematologist suspects [acute leukaemia] and said [not to wait] an hour
    - his [oxygen plunged] at the day surgery and they [cannot bring it up]
    - the walk-in said my [heart tracing is dangerous] and dialled for paramedics
    - he was put in an [induced coma] for the journey here
    - my [platelets are almost zero] and the lab said go straight in
    - the ward doctor said he [may not survive] without surgery tonight
    - my results show my [blood is very acidic] and they sounded alarmed
    - he is being transferred with his [liver failing] and [slipping into coma]
    - his GP took one look, said he's [dangerously unwell] and might have [sepsis], and told us not to even stop for a bag
    - I feel not too bad really, but the consultant rang about my scan, said it's [life-threatening] and to [call an ambulance]
    - he has been referred from the nursing home in [critical condition], doctor said he [needs ventilator] and to shift him immediately
    - urgent care said I'm [going into shock] and need the ER right this second, the nurse is already phoning ahead
    - he'd rather finish his lunch first, but the hospital phoned to say his [organs are failing] and [every minute counts]
    - doctor of the village clinic wrote that he is [very grave] and must go direct to [reanimation unit], we are in the car
    - I've a note here from the out-of-hours doctor that says [critically ill] and [straight to resus], where should I hand it in
    - his visiting nurse says he's [crashing fast] and [barely responding], and that he needs the emergency team waiting at the door
    - got a call that my [test result is critical] and it cannot wait even an hour
    - he is on [blood pressure drips] and is being [transferred to the ICU] here
  clinical:
    - '[positive blood cultures]'
    - '[ICU transfer]'
    - '[critical lab value]'
    - '[intubated], transfer'
    - OSH transfer [on pressors], [multi-organ failure]
    - called back for [bacteremia], gram neg rods
    - '[rapid response] from clinic, [hemodynamically unstable]'
    - outpatient CT shows [free air], surgery aware
    - '[critical care transfer]'
    - '[panic value]'
    - '[severe hyperkalemia]'
    - '[code blue]'
    - '[unstable vitals]'
    - '[medevac], [critical]'
    - '[resus pre-alert]'
    - '[MRSA bacteraemia] recall'
    - interfacility, [norepinephrine drip], [ventilated]
    - referred with [Na 112]
    - outside imaging [saddle embolus]
    - '[NEWS 11], GP referral'
    - '[Hgb 4.2], sent for immediate transfusion'
    - '[MET call], [deteriorating], needs HDU'
    - clinic [troponin markedly elevated]
    - '[severe metabolic acidosis], pH 7.0'
    - transfer, [unstable]
    - medevac from outside hospital, [shock], [lactate critical]
  extras: [tiredness, worry, nausea, pale skin, thirst]
