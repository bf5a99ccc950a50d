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
  brief:
    - I feel [very weak] today
    - he's [weak] and [not eating]
    - '[weak all over] since yesterday'
    - I'm [getting weaker] every day
    - he's [much weaker] than usual
    - '[new weakness], [hardly eating]'
    - I'm [weak] and [off my food]
    - he's been [really weak] for days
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
  brief:
    - I need a [refill]
    - he needs a [repeat prescription]
    - I'm [low on my pills]
    - he needs [more tablets]
    - '[medication renewal] please'
    - can I [renew my prescription]
    - his [prescription needs refilling]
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
  brief:
    - I'm suddenly [too weak to stand]
    - he [collapsed] and [can't get up]
    - '[sudden weakness], [cold and clammy]'
    - I [can't move], [nearly passing out]
    - he's [grey] and [can't stand]
    - '[very weak], [barely awake]'
    - he's suddenly [weak] and [confused]
    - I [collapsed], [too weak to move]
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
  brief:
    - I'm [always tired]
    - he's [tired all the time]
    - '[low energy] for months'
    - I feel [a bit tired]
    - he's been [tired for months]
    - '[tiredness]'
    - he's often [worn out]
    - I feel [run down] lately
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
  brief:
    - I need a [sick note]
    - he needs a [doctor's note]
    - '[medical certificate]'
    - I need a [form signed]
    - he needs a [work letter]
    - '[insurance form] to fill in'
    - he wants his [paperwork signed]
    - can I get a [fit note]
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
  brief:
    - I need a [checkup]
    - he's due a [physical]
    - '[annual checkup]'
    - I want [routine blood tests]
    - he needs a [follow-up visit]
    - '[routine appointment]'
    - I'd like a [health check]
    - he's here for a [checkup]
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
  brief:
    - I need a [flu shot]
    - he needs his [vaccines]
    - '[flu jab]'
    - I want a [covid booster]
    - he's due his [shots]
    - '[routine vaccination]'
    - he wants the [flu vaccine]
    - I'm due a [booster jab]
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
  brief:
    - I need my [stitches out]
    - he needs a [dressing change]
    - my [bandage needs changing]
    - his [staples] are due out
    - '[new dressing] please'
    - he needs his [stitches removed]
    - can you [change my dressing]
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
  brief:
    - my [catheter is blocked]
    - his [catheter fell out]
    - '[blocked catheter]'
    - my [catheter isn't draining]
    - he [pulled his catheter out]
    - '[no urine] in catheter bag'
    - his [catheter stopped draining]
    - my [catheter came out]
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
  brief:
    - my [feeding tube fell out]
    - his [feeding tube is blocked]
    - '[clogged feeding tube]'
    - my [PICC line is blocked]
    - he [pulled his feeding tube out]
    - '[wound drain fell out]'
    - my [drain is blocked]
    - his [stomach tube came out]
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
  brief:
    - I need [stoma bags]
    - his [catheter change] is due
    - '[routine catheter change]'
    - I need [catheter supplies]
    - he needs [more leg bags]
    - '[stoma checkup]'
    - he needs [colostomy supplies]
    - I'm due a [new catheter]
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
  brief:
    - his [breathing tube came out]
    - his [ventilator stopped]
    - '[blocked trach], [can''t breathe]'
    - my [heart pump stopped]
    - my [trach fell out]
    - '[ventilator not working]'
    - his [breathing tube is blocked]
    - my [ventilator is failing]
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
  brief:
    - he needs [intensive care]
    - doctor says I have [sepsis]
    - '[critical blood results], sent straight in'
    - my [potassium is dangerously high]
    - doctor says he's [critically ill]
    - '[emergency transfer] to ICU'
    - my scan shows a [brain bleed]
    - he's in [critical condition]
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

- name: bowel, prostate or aneurysm screening request
  level: ROUTINE
  system: general
  ages: [50, 80]
  sex: male
  onset: none
  lay:
    - I need a replacement [bowel screening kit]
    - he would like a [PSA test], no symptoms
    - my [screening colonoscopy] is due this year
    - he was invited for [aneurysm screening]
    - should I be having a [prostate check]
    - he wants help doing the [poo test]
    - I got a letter about [lung screening]
    - his [stool kit expired] before he posted it
    - I want to sign up for [cancer screening]
    - I saw a footballer on telly talking about prostate cancer and fancy getting the [PSA blood test], my waterworks are fine
    - he has a leaflet offering an [aortic screening scan], no belly or back pain, he only wonders if it's worth going
    - the dog chewed up my [bowel test kit] and I need another sent out, I've never seen any blood in the toilet
    - he had a harmless polyp removed five years back and the clinic said to book a [repeat colonoscopy] about now
    - I gave up cigarettes twenty years ago and have been offered a [lung health check], no cough and no trouble breathing
    - his golf partner had a burst aneurysm last spring, so he is asking about the [screening ultrasound] although he feels grand
    - kindly advise the procedure for [colon screening], my motions are regular, weight is steady and I am having no complaints
    - he wants to talk over the pros and cons of [prostate screening] before deciding, nothing is actually bothering him
    - my [bowel screening] came back normal and I'd just like to know when they will send me the next one
    - he is due his [bowel cancer screening]
    - I feel well but would like to book a [routine prostate test] because most of my friends have had one done
  brief:
    - I need a [bowel screening kit]
    - he wants a [prostate check]
    - '[bowel cancer screening]'
    - I want a [PSA test]
    - he's due a [colonoscopy]
    - '[routine prostate screening]'
    - I'm due my [aneurysm screening]
    - he needs a [stool screening kit]
  clinical: ['[FIT kit] request, asymptomatic', '[PSA counselling], no LUTS', '[AAA screening] invite, no abdo or back pain', '[surveillance colonoscopy] due, well', '[colorectal screening] enquiry', 'requests [prostate screening], no symptoms']

- name: travel advice before a trip
  level: ROUTINE
  system: general
  ages: [16, 80]
  onset: none
  lay:
    - I need [travel jabs] for Vietnam in the spring
    - he wants [malaria tablets] for an upcoming safari
    - do I need a [yellow fever certificate] for Brazil
    - he would like [altitude advice] before going trekking
    - my [typhoid booster] is due before my holiday
    - he needs the [meningitis vaccine] for Hajj
    - what should I pack in my [travel medical kit]
    - he wants [seasickness patches] for next month's cruise
    - I'd like advice on [preventing jet lag]
    - I'm backpacking round Asia this summer and wondered about the [rabies vaccine] beforehand, I haven't been bitten by anything
    - he had malaria as a boy and recovered fully, now he wants [prevention tablets] before visiting family in Ghana
    - I've got a long flight coming up and want to ask about [flight socks], no leg swelling and I've never had a clot
    - he read about dengue deaths in the paper and wants [mosquito advice] for his honeymoon, he hasn't left home yet
    - I am going to my native place after ten years abroad, please tell which [travel injections] are needed, health is fine
    - he is volunteering in Nepal in the autumn and the charity says to ask about [cholera and hepatitis vaccines]
    - I cross eight time zones next month and can't work out the [timing of my tablets] on the day I fly
    - his itinerary includes rural rice fields, so the tour company suggested the [Japanese encephalitis shot] before he goes
    - I got awful food poisoning in Egypt years ago and would like [travel health tips] so this trip goes better
    - he needs [holiday vaccinations] before going to Kenya
    - I'm going to Peru in two months and would like an appointment for [travel advice] and any shots I need
  brief:
    - I need [travel vaccines]
    - he needs [travel shots]
    - '[travel advice]'
    - I need [malaria pills] for travel
    - he wants [holiday jabs]
    - '[vaccines for a trip]'
    - he needs [advice before travelling]
    - I'm going abroad, [need jabs]
  clinical: ['[pre-travel consult]', '[malaria prophylaxis] request, departs in 6/52', '[travel risk assessment], well', '[rabies pre-exposure course], no bite', '[travel vaccines] enquiry', 'requests [travel advice], asymptomatic']

- name: vaccine records and immunity checks
  level: ROUTINE
  system: general
  ages: [16, 70]
  onset: none
  lay:
    - I need a copy of my [vaccine record]
    - he needs [proof of immunity] for nursing school
    - can I check whether I had [both MMR doses]
    - he lost his [immunisation card] when moving
    - my new job wants a [hepatitis B titre]
    - he needs a [TB skin test] for work
    - I want my [overseas vaccines] added to my notes
    - he is unsure when his [tetanus booster] is due
    - am I eligible for the [pneumonia jab] yet
    - I start at a care home next month and they want a [chickenpox immunity test], I've no rash and haven't been near it
    - he never had any shots growing up and has decided he would like a [catch-up schedule] drawn up
    - my college won't hand over the dorm keys without [meningitis vaccine proof], I'm not ill, I just need the printout
    - he has no cough, sweats or fever, but the visa office asks every applicant for a [tuberculosis clearance]
    - my uncle had polio in the fifties and it made me wonder if my own [childhood jabs] were ever finished
    - he is two months late for the [third hepatitis dose] and asks whether he must start the course all over again
    - I have [vaccination booklet] from my country in Polish, please can nurse look and say if something is missing
    - his sister is expecting and has asked everyone to get a [whooping cough booster] before they meet the baby
    - I had measles badly as a toddler and now occupational health wants an [antibody test] to prove I'm covered
    - he needs his [vaccination history] printed for work
    - I'm starting a hospital placement soon and need to check that my [immunisations] are all up to date first
  brief:
    - I need my [vaccine records]
    - he needs [proof of vaccination]
    - '[immunization record]'
    - I lost my [vaccine card]
    - he wants an [immunity test]
    - '[vaccine certificate] please'
    - are my [shots up to date]
    - he needs his [shot records]
  clinical: ['[immunisation record] request', '[anti-HBs titre] for occ health', '[pre-employment IGRA], asymptomatic', '[varicella serology], no exposure', '[vaccine status] check', 'needs [catch-up immunisations], well']

- name: hearing aid, CPAP or other aid check
  level: ROUTINE
  system: general
  ages: [35, 92]
  onset: none
  lay:
    - my [hearing aid] needs new tubing
    - he is due his [yearly CPAP review]
    - I need a [replacement mask] for my snoring machine
    - his [walking stick] needs a new rubber tip
    - can someone check my [home pressure cuff] is accurate
    - he wants his [shoe insoles] refitted
    - I'm running low on [hearing aid batteries]
    - his [wheelchair service] is due soon
    - I'd like my [inhaler technique] checked, breathing is fine
    - my [hearing aid is dead] after a trip through the washing machine, I'm using the spare and my ears are no different
    - he sleeps like a log with his CPAP but the [head strap] has gone baggy and he'd like another
    - I lost my leg in a crash thirty years ago and the [prosthetic liner] is wearing thin, the skin is perfectly healthy
    - he hasn't had any falls, he just thinks his [walking frame] is set a notch too low for him
    - my sugars are steady and I'd like the nurse to show me how the [new glucose meter] links to my phone
    - his [hearing aid whistles] whenever he puts a hat on and it's driving the whole family up the wall
    - I have no breathlessness or daytime sleepiness, the sleep clinic simply wants the [CPAP data card] read once a year
    - he is using same [wrist splint] for three years and velcro is not sticking now, he wants new one
    - my [compression stockings] have lost their stretch and I need measuring for another pair, no pain or sores on my legs
    - he needs his [hearing aids serviced]
    - my [CPAP machine] is working well but it is due a check and I would like some new filters too
  brief:
    - my [hearing aid broke]
    - he needs [hearing aid batteries]
    - '[hearing aid check]'
    - I need a [new CPAP mask]
    - his [walker needs adjusting]
    - '[CPAP review]'
    - his [hearing aid whistles]
    - I need a [new walking stick]
  clinical: ['[hearing aid maintenance]', '[CPAP compliance review], no somnolence', '[orthotic refit], skin intact', '[mobility aid check], no falls', '[routine equipment review]', 'attends for [hearing aid check], well']

- name: harmless incidental finding on a scan
  level: ROUTINE
  system: general
  ages: [30, 85]
  onset: none
  lay:
    - my scan showed a [simple kidney cyst], no symptoms
    - he wants his [mild fatty liver] explained
    - I have [silent gallstones] that never bother me
    - his [tiny lung nodule] needs its yearly scan
    - my bone scan showed [slight thinning]
    - he has a [benign liver spot] and some questions
    - I'd like to discuss a [small harmless fibroid]
    - his x-ray mentioned [mild wear and tear]
    - my [benign thyroid nodule] is due a recheck
    - the report says [liver haemangioma], benign, no action needed, but it sounds like bleeding and I'd love it in plain English
    - he paid for a whole body scan and they spotted a [small simple cyst], he has no pain and was told not to worry
    - I had a CT after a car crash three years ago and just noticed it mentions an [extra little spleen], does that matter
    - his visa x-ray showed an [old healed scar] on the lung, no cough or blood, and he wants it put in his notes
    - my sonography in the company check-up found [grade one fatty liver], there is no pain or vomiting, what diet to follow
    - he was told his [gallbladder polyp] is tiny and unchanged, and he just needs next year's ultrasound put in the diary
    - I was sure it would be a tumour but the specialist says it's a [harmless bone island], I only want a copy of the report
    - he has learned from a scan that he was born with a [horseshoe kidney], it works normally and he's simply curious
    - my brain scan for a research study showed a [small sinus cyst] they called normal, no headaches, they said mention it sometime
    - he has a [harmless cyst] on his scan to discuss
    - my ultrasound picked up a [small benign cyst] by chance and I'd like to talk it over, I have no symptoms
  brief:
    - my scan showed a [harmless cyst]
    - he has [mild fatty liver]
    - '[simple kidney cyst]'
    - I have [gallstones], no pain
    - his scan found a [benign cyst]
    - '[harmless scan finding]'
    - I have a [harmless liver cyst]
    - his [gallstones] cause no trouble
  clinical: ['[incidental simple renal cyst]', '[asymptomatic gallstones] on USS', '[stable pulmonary micronodule], annual CT', '[osteopenia] on DEXA, no fractures', '[benign incidental finding], well', '[mild hepatic steatosis], asymptomatic']

- name: family history of cancer or a genetic condition
  level: ROUTINE
  system: general
  ages: [18, 70]
  onset: none
  lay:
    - I'd like to ask about [BRCA testing]
    - he wants a referral for [genetic counselling]
    - cancer [runs in my family] but I feel well
    - he wonders if he is a [sickle cell carrier]
    - is [bowel cancer hereditary], I have no symptoms
    - he has questions about his [home DNA test]
    - I want a [thalassaemia carrier test] before marriage
    - he has a [family history] of glaucoma, sight is fine
    - should my [screening start earlier] because of my relatives
    - my mum died of ovarian cancer when I was small and I finally feel ready to discuss [gene testing], I'm well myself
    - his cousin sent round a letter about Lynch syndrome advising [family testing], he has no bleeding or change in his bowels
    - I was adopted and have just learned my birth father had leukaemia, so I'd like to know if it's [inherited], I feel fine
    - he spat in a tube for an ancestry site and it says he's a [cystic fibrosis carrier], he'd like that explained
    - my grandad had Huntington's and I want to talk through the [predictive test] without rushing, I've noticed nothing wrong
    - he has no odd moles or lumps, but an aunt had melanoma years ago and he is asking about [his own risk]
    - in my family three persons had stomach cancer, I eat well and have no pain, only I want [genetic advice]
    - his sister was told she stores too much iron and that siblings should get a [haemochromatosis gene test] at some point
    - I've filled in the [family history questionnaire] from the genetics clinic and need a doctor to send it off for me
    - he would like advice about [inherited cancer risk]
    - two of my aunts had breast cancer years ago and I'd like to discuss [genetic testing], I have no symptoms
  brief:
    - cancer [runs in my family]
    - he wants [genetic testing]
    - '[family history] of cancer'
    - I want a [gene test]
    - he's asking about [inherited cancer risk]
    - '[genetic counselling]'
    - he has a [family cancer history]
    - should I get [BRCA testing]
  clinical: ['[FHx breast ca], asymptomatic', '[genetics referral] request', '[carrier screening], well', '[FHx CRC], no red flags', '[hereditary risk] discussion', 'requests [genetic testing], no sx']

- name: follow-up long after cancer or critical illness
  level: ROUTINE
  system: general
  ages: [25, 88]
  onset: none
  lay:
    - my [yearly remission check] is due, feeling great
    - he needs his [survivor clinic visit] rebooked
    - I'm ten years cancer free and need [routine bloods]
    - he wants a [summary of treatment] he had years ago
    - I'd like a [late effects review], no symptoms
    - his [annual marker test] is due, he is well
    - can I [donate blood] years after having sepsis
    - he is long cured and needs an [insurance letter]
    - my [five year follow-up] needs a date
    - I finished chemo nine years ago, no fevers, lumps or weight loss, and it's time for my [once a year check]
    - he had leukaemia as a child, has been clear for decades, and was told to get a [routine heart scan] every five years
    - I was on a ventilator with pneumonia six years ago, fully back to normal, and would like to [see my old notes]
    - his bowel tumour was cut out twelve years back and the hospital has handed his [annual monitoring] over to the surgery
    - I survived meningitis at university with no lasting trouble and my mortgage company wants a [letter confirming recovery]
    - he completed TB treatment many years back and is keeping fine, only a [yearly review] was advised by his old doctor
    - I had radiotherapy to my neck long ago and feel terrific, but I'm meant to have a [thyroid check] each spring
    - he gave a kidney to his brother fifteen years ago, has never looked back, and is due his [donor check-up]
    - I beat lymphoma ages ago and have just moved here, so I need someone to take over my [long-term follow-up]
    - he is in remission and due his [annual review]
    - my cancer treatment ended eight years ago and I feel well, I just need to book my [regular follow-up] appointment
  brief:
    - I'm [cancer free], need a checkup
    - his [remission check] is due
    - '[yearly cancer follow-up]'
    - I'm due my [remission bloods]
    - he's long recovered, [routine review]
    - '[cancer survivor checkup]'
    - I'm in remission, [annual visit]
    - he's cancer free, [yearly check]
  clinical: ['[survivorship review], NED 10y', '[late effects screen], off treatment, well', '[annual surveillance bloods], long-term remission', '[living donor follow-up], asymptomatic', '[remission follow-up], no sx', '[routine review], remote hx lymphoma, well']

- name: help to stop smoking or vaping
  level: ROUTINE
  system: general
  ages: [17, 78]
  onset: none
  lay:
    - I want help to [stop smoking]
    - he would like to try [nicotine patches]
    - how do I [give up vaping]
    - he wants to join a [quit smoking group]
    - I'd like tablets to curb [cigarette cravings]
    - he is ready to [quit chewing tobacco]
    - I've started [smoking again] and want to stop
    - he asks which [nicotine gum] strength to buy
    - can I see the [stop smoking nurse]
    - I've been on twenty a day since school and the price is killing me, so I'd like a proper [plan to quit]
    - he has no cough, chest pain or breathlessness, he just promised the grandchildren he would [pack in the cigarettes]
    - my father died of lung cancer years ago and I don't want to go the same way, please help me [kick the habit]
    - he swapped roll-ups for a vape and now it never leaves his hand, he'd like to [wean off nicotine]
    - I am taking gutka and bidi since college and wish to [leave tobacco], there is no ulcer or other problem
    - he is three weeks off the smokes, doing really well, and wants to ask about [stepping down his patches]
    - I'm dying for a ciggie every time I have a coffee and would like some tips for [staying smoke free]
    - his dentist moaned about the stains again, so he's finally asking what the [quitting service] can offer him
    - I tried cold turkey, hypnosis and an app, and now I'd like to hear about [stop smoking medicine] instead
    - he wants advice on [giving up smoking]
    - I feel healthy but I've smoked for years and would like an appointment to talk about [ways to quit]
  brief:
    - I want to [quit smoking]
    - he wants to [stop smoking]
    - '[nicotine patches]'
    - help me [quit vaping]
    - he needs [nicotine gum]
    - '[stop smoking] advice'
    - he's trying to [stop vaping]
    - I'm [giving up cigarettes]
  clinical: ['[smoking cessation] advice', '[NRT request], no resp sx', '[vaping cessation], motivated', '[varenicline enquiry], well', '[tobacco cessation] support', 'smoker, [wants to quit], asymptomatic']

- name: question about a toddler's milestones
  level: ROUTINE
  system: general
  ages: [1, 3]
  onset: none
  lay:
    - he is due his [development check]
    - he has [fewer words] than his cousin
    - he [still bottom shuffles] but is happy and growing
    - when should he start [potty training]
    - he sometimes [walks on tiptoes], is that normal
    - his [milestone questionnaire] needs going over
    - he [mixes two languages] when he chats
    - he hasn't [picked a hand] for crayons yet
    - how do I encourage his [talking]
    - he understands everything and points at what he wants but [isn't saying much], he has never lost any words or skills
    - he was in intensive care as a newborn, is thriving now, and his [routine milestone review] has come round
    - he isn't floppy or unwell and climbs on everything, I'm only wondering when he should [learn to jump]
    - his grandmother is convinced something is terribly wrong because he [can't name colours], but he plays, eats and babbles all day
    - he [lines up his cars] and prefers playing alone at nursery, so I'd like a chat about his development sometime
    - he is active and taking food well but [speech is coming slowly], his father also started talking late only
    - he still [won't use a spoon] and shovels everything in by hand, the childminder said to mention it at his next check
    - he has never had a fit or a bad fall, he's simply been a bit [later with each milestone] than his sister was
    - he [won't give up his dummy] and I'd like to know if it could hold back his talking, he's a cheerful little thing
    - he is well but a bit [slow to talk]
    - he is happy and healthy, but I'd like to check that his [walking and talking] are on track for his age
  brief:
    - he's [not talking yet]
    - he's [not walking yet]
    - '[development check]'
    - '[late talker]'
    - he only says [a few words] yet
    - his [milestone check] is due
    - he's a [late walker]
    - '[toddler milestones] question'
  clinical: ['[developmental review], well toddler', '[mild expressive delay], no regression', '[milestone query], thriving', '[intermittent toe walking], normal tone', '[routine developmental screen]', '[late talker], otherwise well']

- name: question about a schoolchild's learning or speech
  level: ROUTINE
  system: general
  ages: [5, 12]
  onset: none
  lay:
    - his teacher suggested a [dyslexia assessment]
    - he has always had a [slight lisp]
    - he needs a referral for [ADHD testing]
    - his [handwriting is messy] and school wants advice
    - he is a bit [behind in reading]
    - he needs a [school hearing test] repeated
    - his [speech therapy referral] needs renewing
    - he might be [colour blind] like his grandad
    - he is waiting for an [autism assessment], any updates
    - he is bright as a button but [muddles his letters], and homework is murder for the pair of us every evening
    - he has [always been fidgety] in class, no blank spells or headaches, and the school has sent forms for the doctor
    - he has had a [mild stammer] since nursery, it's no worse, but he would like some help before the school play
    - he had meningitis as a baby and recovered completely, the school just wants a [learning assessment] for his file
    - he is good in sports and fully healthy but [weak in maths], class teacher is advising one evaluation
    - he has never got the hang of [shoelaces and buttons] and we wondered about occupational therapy, nothing has changed lately
    - he still says [wabbit for rabbit] and I'd like to know if he will grow out of it or needs lessons
    - his report says he [struggles with spelling], he's happy, has plenty of friends and sleeps well at night
    - he races through his work and gets bored, so his teacher mentioned an [educational psychologist] might have some ideas
    - he needs an assessment for [reading difficulties]
    - he is healthy and happy but has always found it [hard to concentrate] at school, and we'd like some advice
  brief:
    - he has a [lisp]
    - he [struggles with reading]
    - '[dyslexia test]'
    - he needs an [ADHD assessment]
    - '[speech therapy] referral'
    - he's [behind at school]
    - he's always had a [stutter]
    - '[trouble with spelling]'
  clinical: ['[dyslexia screen] request', '[ADHD referral], no safety concerns', '[longstanding lisp], for SLT', '[school learning concerns], no regression', '[educational assessment] request', '[speech therapy referral], well child']

- name: medical for a job, licence or sport
  level: ROUTINE
  system: general
  ages: [18, 75]
  onset: none
  lay:
    - I need a [lorry driver medical]
    - he needs a [sports physical] before the season
    - can I book a [diving medical] next month
    - his [taxi licence medical] is up for renewal
    - I need a [pre-employment exam] for an offshore job
    - he wants a [marathon fitness certificate]
    - my adoption agency needs a [health assessment]
    - he has to get an [immigration medical] done
    - I need a [life insurance exam] arranged
    - I'm doing a charity parachute jump and need a [fitness declaration] signed, I've never had fits, blackouts or heart trouble
    - he is applying to the fire service and needs an [entry medical] with a hearing and eyesight test, he's very fit
    - I fractured my skull as a kid, no problems since, and the army wants a [doctor's report] before I can enlist
    - his race in Italy demands a [resting ECG] from every entrant, he has no chest pain or palpitations at all
    - I have got job offer in Dubai and company is asking [medical fitness certificate], I am not having any illness
    - he works on the ferries and his [seafarer's medical] runs out in two months, nothing has changed with his health
    - I'm learning to fly and can't go solo without a [pilot's medical], could you tell me who does them
    - he was knocked out once in a bout ten years ago, fine ever since, and needs his [annual boxing medical] to keep coaching
    - my firm sends all night workers for a [yearly health screen] and I have been told to arrange mine myself
    - he needs a [work medical] for his new job
    - I'm renewing my bus licence and need a [routine medical exam] with the form filled in, I feel perfectly healthy
  brief:
    - I need a [work medical]
    - he needs a [school sports physical]
    - '[driving medical]'
    - I need a [job physical]
    - he needs a [licence medical]
    - '[pre-employment check]'
    - he's due his [pilot medical]
    - I want a [sports medical]
  clinical: ['[HGV medical]', '[pre-participation physical], asymptomatic', '[fitness to dive] assessment, well', '[DOT physical] renewal, no complaints', '[occupational medical]', '[pre-employment physical], no sx']

- name: planning future care or sorting out records while well
  level: ROUTINE
  system: general
  ages: [45, 92]
  onset: none
  lay:
    - I'd like to write a [living will], I'm well
    - he wants to join the [organ donor register]
    - I need to update my [emergency contact]
    - he wants his [medical records transferred]
    - how do I name a [health care proxy]
    - he needs a [power of attorney] form witnessed
    - I want to be [registered as a carer]
    - he would like [online access] to his notes
    - can I change my [nominated pharmacy]
    - I'm in good health and good spirits, but my solicitor suggested doing an [advance directive] along with the rest of the paperwork
    - he is fit and cheerful and just wants his [resuscitation wishes] on file in case they're ever needed years from now
    - my mother spent weeks in a coma long ago with nothing written down, so I'd like my own [care preferences] recorded
    - he has moved to be nearer the grandchildren and needs a [new patient appointment], there's nothing wrong with him
    - my notes say I had a stroke, which was actually another patient with my name, and I want the [record corrected]
    - he isn't ill or confused, he would simply like his daughter to have [permission to discuss results] with the surgery
    - I am shifting abroad after retirement and require a [summary of my history] to hand over to the new doctor
    - he saw a programme about ambulance crews and now wants a [medical information card] to keep in his wallet
    - I don't accept transfusions for religious reasons and want that [noted on my file], no operation is planned and I feel fine
    - he is well and wants to discuss [advance care planning]
    - I feel fine and would like an appointment to put my [future care wishes] in writing and update my next of kin
  brief:
    - I want a [living will]
    - he wants his [medical records]
    - '[organ donor form]'
    - I need to [update my address]
    - he wants to [plan future care]
    - '[power of attorney] forms'
    - I want copies of [my records]
    - he needs his [details updated]
  clinical: ['[advance care planning], well', '[health proxy paperwork], has capacity', '[records transfer] request', '[new patient registration], no complaints', '[advance directive] discussion', '[next of kin update], admin only']

- name: jet lag and a shifted body clock
  level: ROUTINE
  system: general
  ages: [16, 75]
  onset: days
  lay:
    - I have [jet lag] from my trip
    - night shifts have [wrecked my sleep]
    - my [body clock is off] since flying home
    - I [can't drop off] until three
    - would melatonin help my [jetlag]
    - I [wake too early] since the clocks changed
    - I [sleep through alarms] after late gaming
    - my [sleep pattern] is back to front
    - I'm [yawning all day] on early shifts
    - no fever, no leg swelling and no breathing trouble, I'm just [wide awake at night] since flying back from Tokyo
    - I'm a walking corpse with this [jet lag], making toast at four in the morning and [yawning] by lunch
    - rotating shifts are killing me, I [can't sleep] in daylight even with blackout blinds and ear plugs
    - I am working for US client in night shift and my [sleep timing is disturbed] on weekends also
    - over the holidays I drifted into [staying up] until dawn and now I need to reset before term starts
    - my mood is fine and I'm not ill, I'm just a [night owl] who has landed a job starting at six
    - I'm cabin crew and my [sleep is muddled] for two or three days after every long haul
    - since retiring I [nap after dinner] and then I'm [up before five] waiting for the paper to come
    - my brain is still on Sydney time and I get [sleepy mid afternoon], though I'm managing work all right
    - I am still [jet lagged] after my flight
    - I changed from nights to days last week and my [sleep] is [out of sync], otherwise I feel well
  brief:
    - I have [jet lag]
    - he's [jet lagged]
    - '[jet lag]'
    - my [body clock is off]
    - he [sleeps badly] after night shifts
    - '[shift work] sleep trouble'
    - he's got [bad jet lag]
    - I [can't sleep] since flying home
  clinical: ['[circadian rhythm disturbance]', '[delayed sleep phase]', '[shift work sleep disorder]', '[early waking] after time zone change, well', '[jet lag], afebrile', '[disturbed sleep] due to shift work']

- name: thumb sucking, nail biting and other comfort habits
  level: ROUTINE
  system: general
  ages: [2, 10]
  onset: weeks
  lay:
    - he still [sucks his thumb] at bedtime
    - he [bites his nails] all the time
    - he won't give up his [dummy]
    - he [picks his nose] constantly
    - he [chews his sleeves] at school
    - he [twirls his hair] when tired
    - he [licks his lips] until they're [chapped]
    - he keeps [cracking his knuckles] for fun
    - he needs his [pacifier] to settle
    - he has no sores or infection, he just [nibbles his nails] right down while he's watching cartoons
    - he acts like the world is ending if we take his [dummy] away, and I worry about his front teeth
    - his [nose picking] will be the death of me, he does it through every assembly and family photo
    - he is having habit of [putting thumb in mouth], we applied neem paste also but he is not leaving it
    - he comes home with his [collar chewed] soggy every day, though his teacher says he's happy and doing well
    - he isn't ill or upset, he simply [sucks two fingers] and strokes his blanket whenever he's sleepy
    - he has decided he likes the bitter varnish, so the [nail biting] carries on exactly as before
    - his thumb has a [little hard patch] from years of [sucking] and the sticker chart hasn't worked
    - he has destroyed every pencil in the house with his [chewing habit], he never swallows any of it
    - he won't stop [sucking his thumb]
    - he has been [biting his fingernails] for months, mostly when he's bored, and we'd like tips to help him stop
  brief:
    - he [sucks his thumb]
    - '[nail biting]'
    - he [bites his nails]
    - '[thumb sucking]'
    - he still wants his [pacifier]
    - he [picks his nose]
    - he keeps [chewing his sleeves]
    - '[hair twirling] habit'
  clinical: ['[digit sucking]', '[onychophagia]', 'prolonged [pacifier use]', 'habitual [nose picking], well child', '[thumb sucking], normal development', '[nail biting], no infection']

- name: nightmares, sleepwalking and bedtime battles
  level: ROUTINE
  system: general
  ages: [2, 11]
  onset: weeks
  lay:
    - he has [bad dreams] some nights
    - he [talks in his sleep] a lot
    - he [sleepwalks] now and then
    - he [won't stay in bed] at night
    - he is [scared of the dark]
    - he [wakes at five] ready to play
    - he has [night terrors] but is fine by day
    - he [fights bedtime] every single evening
    - he [climbs into our bed] every night
    - he has no fever and no fits, he just [wanders the landing] asleep sometimes and we steer him back to bed
    - he screams blue murder about [going to bed], then sleeps ten hours and bounces off happily in the morning
    - he scared me to death [sleepwalking] into our room last week, he was his usual cheeky self at breakfast
    - he is [talking in sleep] about cricket and cartoons, daytime he is active and eating well
    - he has had [nightmares] about dinosaurs since seeing a film, a cuddle and the night light settle him
    - he isn't in pain or poorly, he just [stalls at bedtime] with requests for water and one more story
    - his [early waking] is killing us, he's singing in his room before dawn and full of beans all day
    - he [won't fall asleep] unless one of us lies next to him and we'd like our evenings back
    - he has had the odd [night terror] when overtired for a year, he resettles in minutes and remembers nothing
    - he keeps having [nightmares] about monsters
    - he [takes ages to settle] at night and gets up several times, but he's cheerful and well in the day
  brief:
    - he has [nightmares]
    - '[bad dreams]'
    - he [sleepwalks]
    - he [won't go to bed]
    - '[night terrors]'
    - he's [scared of the dark]
    - he [fights bedtime]
    - '[sleep talking]'
  clinical: ['[somnambulism], occasional', '[somniloquy]', '[bedtime resistance], thriving', '[night terrors], normal by day', '[nightmares], well child', 'occasional [sleepwalking], no injury']
