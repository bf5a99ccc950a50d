- name: severe low blood sugar
  level: EMERGENCY
  system: metabolic
  ages: [8, 92]
  onset: minutes
  vitals: [tachycardia]
  responsiveness: voice
  lay:
    - he is diabetic and is [sweaty] and [not making sense]
    - my [sugar is 38] and juice is not bringing it up
    - he took his insulin, skipped lunch and now I [cannot wake him]
    - I am having a [bad hypo] and [can barely see] or hold a cup
    - his meter just says [LO] and he is [too drowsy to swallow]
    - I injected the fast insulin by mistake and my [glucose is crashing]
    - he [seems drunk] but has not had a drop, and he takes gliclazide
    - my [blood sugar keeps dropping] whatever I eat and I am [getting muddled]
    - he is [twitching] and [clammy] and his [sugar is very low]
    - just a bit [shaky and foggy], my reading is [1.9] after three lots of glucose
    - we gave him glucagon for a [diabetic low] and he is [still groggy]
    - I am on insulin, [drenched in sweat] and [about to pass out]
    - he [passed out] after his insulin shot and is [cold and damp]
    - my Dexcom says [LOW] and I [cannot stand up] to get food
    - he is having a [diabetic seizure] with his [sugar bottomed out]
    - his [glucose is 25] and he is [slurring his words]
    - I gave myself [too much insulin] and am [fading out]
    - he is [hypoglycemic] and [lashing out], we cannot get sugar into him
    - my [sugar has plummeted] and I [cannot find my words]
    - he is [glassy eyed] and [unresponsive] after his diabetes injection
    - my Libre [alarm reads 2.0] and jelly babies are [doing nothing]
    - he took glyburide without eating and is [talking gibberish]
    - he is [slumped over] with a [rock bottom sugar]
    - my [pump overdelivered] and I am [trembling] and [seeing double]
    - we rubbed honey on his gums but he [remains unconscious]
    - he is having an [insulin reaction] and [does not recognise us]
    - my [levels tanked] after the gym and I [keep blacking out]
    - he is diabetic, [soaked the sheets] and only [groans when shaken]
    - I doubled my Humalog and am [disoriented] with [numb lips]
    - he drank on top of his Lantus and is [out cold]
    - my [hypo is worsening] despite Lucozade and I [can barely talk]
    - his finger prick shows [1.5] and he is [jerking]
    - he is [going hypo], [deathly pale] and [cannot drink]
    - he seems just sleepy but his [blood glucose is 30]
    - he took his insulin then missed lunch, now he's [slumped at the table] dripping with sweat and [can't swallow] the juice
    - I injected the fast pen instead of the night one, bit silly, I've eaten all the jelly babies and I'm [going foggy] and [can't stand]
    - he is a sugar patient and kept fast after taking tablets, now he is [cold and sweating] and [not recognising us]
    - his glucose sensor is screaming low and he's [jerking] on the bedroom floor with his [eyes rolled back], we have no glucagon
    - he's probably just tired, but he's diabetic, his pyjamas are [wringing wet] and I [can't rouse him] from his nap
    - I put too much insulin, machine say only LO, I [shake very much] and [eyes go dark], sugar water not helping and I am alone
    - he's type one and after the bike ride he's [acting blind drunk], swinging at me, spitting out the gel and [starting to fade]
    - I'd rather not make a fuss, but three colas haven't shifted this [hypo] and I [keep blanking out] while typing
    - he diabetic [wont wake] [sweaty]
    - '[hypo] he [cant swalow] juice'
    - 2 much insulin [passin out]
    - his [suger crashed] [fitting]
    - he [meter says LO]... [not responding]
    - he has [low blood sugar] and is [confused] and fighting us off
    - my [glucose is dangerously low] and my [speech is slurring]
  brief:
    - my [sugar is dangerously low]
    - he's [diabetic] and [won't wake]
    - '[low sugar] and [confused]'
    - I'm [passing out] from [low sugar]
    - he [collapsed] after [insulin]
    - '[low blood sugar] and [seizure]'
    - my [sugar is crashing], [can't swallow]
    - he's [unconscious] with [low sugar]
  clinical:
    - '[hypoglycemia]'
    - '[severe hypo], [drowsy]'
    - '[BG 32]'
    - '[low blood sugar], [AMS]'
    - '[insulin shock]'
    - IDDM, [BGL 1.8], [diaphoretic], [combative]
    - '[recurrent hypoglycaemia] on sulfonylurea despite D50'
    - T1DM found [unrousable], [CBG low], glucagon given
    - '[hypoglycaemic coma]'
    - '[hypoglycemic seizure]'
    - '[neuroglycopenia]'
    - '[critical low glucose]'
    - '[insulin reaction], [unresponsive]'
    - '[refractory hypoglycemia]'
    - '[FSBS 28]'
    - '[symptomatic hypoglycaemia], [confused]'
    - '[BM 1.6], [GCS 9]'
    - '[accucheck 35], [obtunded], D10 running'
    - diabetic, [decreased LOC], [glucometer LO]
    - '[insulin excess], [stuporous], needs IV dextrose'
    - '[POC glucose 24], [slurred speech]'
    - glimepiride, [persistent hypoglycemia], [somnolent]
    - '[hypo], [unable to swallow], no IV'
    - '[BSL 1.4], [convulsing], [clammy]'
    - '[hypoglycaemic], [confused]'
    - '[FSBS 41], [lethargic], unable to take PO'
  extras: [sweating, trembling, pale skin, hunger, blurred vision]

- name: high blood sugar without crisis
  level: URGENT
  system: metabolic
  ages: [18, 85]
  onset: days
  lay:
    - his [sugars are over 350] and he is [thirsty] but alert and not vomiting
    - my [blood sugar is high] and will not come down with my usual doses
    - he is [drinking gallons], [peeing constantly] and losing weight
    - since starting steroids my [glucose is above 20] and my [vision is blurry]
    - he has gone without insulin and his [readings keep climbing], ketones negative
    - I am diabetic with a [raging thirst] and my meter shows [400]
    - his doctor found a [very high sugar] and thinks it is new diabetes
    - my [pump failed] and I am [running high], though I feel clear headed
    - his [diabetes is uncontrolled] and he is [worn out] and dry
    - I am up six times a night to wee and the pharmacy said my [glucose is way up]
    - he has a cold and his [sugars have shot up] to the twenties
    - my [sugars are sky high] and I feel [sluggish], but I am keeping fluids down
    - my [glucose is 380] and I feel [tired], no sickness or breathing trouble
    - his [diabetes numbers] are [through the roof] but he is chatting normally
    - I [cannot quench my thirst] and my [sugar reads 22]
    - he is [always urinating] and his [finger prick is 420], fully awake
    - my [levels spiked] after a cortisone shot and [stay above 300]
    - he ran out of metformin and his [sugar is 25], eating normally
    - I have [cotton mouth] and [elevated blood sugar] despite correction doses
    - he is [hyperglycemic] with a [headache], and his ketone strip is clear
    - my Dexcom has been [stuck near 400] all day, no nausea
    - his [eyesight is fuzzy] and his [sugars are soaring], mind is sharp
    - my insulin spoiled in the heat and my [readings hit 24]
    - he is [guzzling water] and [shedding pounds], and a borrowed meter read 360
    - I have [recurring thrush], [constant thirst] and [sugar in my urine]
    - his [glucose has tripled] on prednisone and he feels [run down]
    - my lab [glucose came back 450] and the clinic wants me seen today
    - he [skipped his injections] and is [in the high 300s], walking and talking
    - I am type 2, [weeing nonstop], with [bloods of 21]
    - the care home cannot get his [sugars below 20], he is otherwise himself
    - my [diabetes is haywire] with [very high readings] since surgery, drinking fine
    - he binged on soda and his [sugar is pushing 400], no vomiting
    - I feel [lousy] and [parched] and extra Novolog [barely dents 350]
    - his [blood glucose is raised] at 26 with [frequent toilet trips], no drowsiness
    - my meter has been [reading really high] since I started steroids on Monday, I'm [parched] but eating fine and ketones are negative
    - he ran out of his diabetes pills on vacation and his [glucose is way up], he's [peeing constantly] but clear-headed
    - my [sugar has shot up] after the wedding functions and is not reducing with tablets, [mouth is dry], no vomiting or breathlessness
    - I've done two correction doses and my [levels are still sky-high], bit [blurry] and tired, not sick and breathing normally
    - he's [guzzling water] by the jug and his [sensor keeps alarming high] all day, though he's pottering about and making sense
    - I am diabetic and three days the [glucose stays very high], all night I [go to toilet], stomach is okay and head is clear
    - I borrowed a friend's finger-prick kit because I'm [always thirsty] and [dropping weight], and it showed [triple the normal], I'm alert and eating
    - his insulin got cooked in the glovebox and his [sugars keep climbing], no ketones on the strip and he's not queasy
    - he has [high glucose readings] all day with a [dry mouth] and is talking normally
    - my [blood glucose] is stuck [around 380] and I am [always thirsty]
  brief:
    - my [blood sugar is very high]
    - his [sugar won't come down]
    - '[high blood sugar] and [thirsty]'
    - I'm [always thirsty] and [peeing constantly]
    - he has [very high sugar], alert
    - '[very high glucose] today'
    - my [sugars are staying very high]
    - he's [thirsty] with [high sugars]
  clinical:
    - '[hyperglycemia]'
    - '[high blood sugar]'
    - '[uncontrolled DM]'
    - '[polyuria], [polydipsia]'
    - '[BG 410], alert'
    - T2DM, [BGL 23], ketones 0.3, no vomiting
    - ?[new onset diabetes], [thirst], [weight loss], A&O
    - '[steroid induced hyperglycaemia], symptomatic, breathing normally'
    - '[elevated blood glucose]'
    - '[symptomatic hyperglycaemia]'
    - '[poorly controlled diabetes], symptomatic'
    - '[nonketotic hyperglycemia], alert'
    - '[raised BSL]'
    - '[glycosuria], [thirst]'
    - '[newly diagnosed DM], symptomatic'
    - '[osmotic symptoms]'
    - '[FSBS 388], normal anion gap'
    - '[BM 24], ketones negative, GCS 15'
    - NIDDM, [glucose 440], [blurred vision], oriented
    - '[insulin noncompliance], [CBG 22], no acidosis'
    - '[accucheck 395], [fatigue], tolerating PO'
    - '[random glucose 21], [nocturia], GP referral'
    - '[pump occlusion], [hyperglycemic], no ketosis'
    - '[A1c 14], [polyphagia], [polyuria], mentating well'
    - '[elevated glucose], [fatigue]'
    - missed insulin, [FSBS 385], [dry mouth], mentating well
  extras: [thirst, frequent peeing, tiredness, blurry vision, dry mouth]

- name: diabetic ketoacidosis or hyperosmolar crisis
  level: EMERGENCY
  system: metabolic
  ages: [14, 88]
  onset: hours
  pain: [0, 7]
  vitals: [tachycardia, tachypnea, hypotension]
  lay:
    - he is diabetic, [vomiting] and taking [deep fast breaths]
    - my meter reads [HI] and my [ketones are high] and I keep being sick
    - his [breath smells fruity] and he is [very drowsy]
    - I ran out of insulin and now have [belly pain], [vomiting] and [panting]
    - his [sugar is over 600] and he is [confused]
    - I have had [DKA] before and this feels exactly the same
    - he has diabetes and is [dried out] and [barely responding]
    - I thought it was a bug, but I am type 1, [throwing up], with [ketones of 5]
    - he smells of [nail polish remover] and is [gasping] and cannot stay awake
    - my insulin pump came off and I [cannot catch my breath] or stop [retching]
    - he seems to be slipping into a [diabetic coma]
    - my [glucose is off scale] and I am [too weak to stand] or think
    - his [sugar is sky high] and he [will not wake] properly
    - my [ketone strip] is [dark purple] and I am [puking nonstop]
    - he has [acetone breath] and is [heaving for air]
    - I am type 1 with [large ketones] and [terrible stomach cramps]
    - he stopped his insulin and is [delirious] and [bone dry]
    - the clinic says my [blood is acidic] from my diabetes
    - his [glucose is 45 mmol] and he is [slurring] and [sleepy]
    - I take Jardiance and am [vomiting] and [breathing hard] with [high ketones]
    - he was [desperately thirsty] all week and is now [semi-conscious], he is diabetic
    - my [sugar is 700] and I [keep drifting off]
    - he is going into [ketoacidosis] and [cannot stop hurling]
    - his breath smells like [rotten apples] and he is [hyperventilating]
    - I have been rationing insulin and am [air hungry] and [throwing up]
    - his meter is [too high to read] and he is [hallucinating]
    - my [ketones are 6] and my [heart is pounding]
    - he is diabetic with flu, [huffing rapidly], and his [eyes are sunken]
    - my cannula kinked overnight and I am [spewing] with [ketones climbing]
    - he had a [seizure] and his [sugar is over 800]
    - I missed several Lantus doses and feel [foggy], [winded] and [violently sick]
    - he has type 2, [massive readings], and is [in a stupor]
    - he just seems tired, but has [pear drop breath] and [sighing breathing]
    - I am [spilling ketones], [cannot hold water down] and my sugar is 550
    - his insulin pump came off at the festival and now he's [panting like a dog], [throwing up] and smells of pear drops
    - it's likely just a bug, but I've skipped my insulin for two days and I'm [breathing really deeply], [vomiting] and can't stay awake
    - he is a sugar patient and the glucometer is [only showing high], he has become [very drowsy] and is not recognising us
    - I'm type one and the [ketone strip] went darkest purple, my [belly is killing me] and I [can't stop gasping]
    - he's diabetic and has been drinking jugs of water all week, today he's just rather [muddled] and [hard to wake], with sunken eyes
    - I couldn't afford my insulin refill and now I'm [puking nonstop], [huffing for air] and too weak to get off the floor
    - his [breath smells of acetone] and his [sugar won't register] because it's so high, he's slurring and keeps nodding off
    - no great drama, but my [glucose is unreadably high] after three corrections, [nothing stays down] and my thinking has gone foggy
    - no insulin [pukin] [breathin deep]
    - '[keytones high] [cant stop vomitting]'
    - he diabetic [fruity breath] [drowsy]
    - '[meter says HI]... he [confused]... [panting]'
    - dka agen [throwin up] [so sleepy]
    - he has [very high sugars] with [heavy breathing] and is getting [sleepy]
    - I am on insulin, my [ketone strip is darkest] purple and I [cannot stop vomiting]
  brief:
    - I have [high ketones] and [vomiting]
    - he's [diabetic], vomiting and [breathing fast]
    - '[high sugar] and [very drowsy]'
    - I think I'm in [DKA]
    - he has [fruity breath], [very sleepy]
    - '[diabetic ketoacidosis]'
    - I'm [vomiting] with [very high sugar]
    - he's [confused] with [high sugar]
  clinical:
    - '[DKA]'
    - '[diabetic ketoacidosis]'
    - '[HHS]'
    - '[hyperglycemia], [AMS]'
    - '[Kussmaul breathing]'
    - T1DM, [BG HI], [ketones 5.8], [vomiting]
    - '[glucose 780], [obtunded], profoundly dry'
    - on SGLT2i, [ketotic], [tachypnoeic], pH 7.1
    - '[hyperosmolar hyperglycemic state]'
    - '[HONK]'
    - '[euglycemic DKA]'
    - '[hyperglycaemic crisis]'
    - '[diabetic coma]'
    - '[diabetic acidosis]'
    - '[hyperosmolar coma]'
    - '[ketonaemia], [acidotic]'
    - '[anion gap 28], [glucose 640]'
    - IDDM, [bicarb 8], [intractable emesis]
    - '[BHB 6.2], [abdominal pain], [tachypnea]'
    - '[osmolality 350], [stuporous], T2DM'
    - '[acetone breath], [deep respirations], diabetic'
    - insulin omission, [ketones 4+], [lethargic]
    - '[BM unrecordably high], [GCS 11]'
    - '[HHNK], [severe dehydration], [disoriented]'
    - ?[DKA], [lethargic]
    - IDDM, [acetone breath], [deep rapid resps], abd pain
  extras: [thirst, stomach pain, dry tongue, weakness, frequent peeing]

- name: diabetic crisis in a child
  level: EMERGENCY
  system: metabolic
  ages: [1, 13]
  onset: hours
  vitals: [tachycardia, tachypnea]
  responsiveness: voice
  lay:
    - he has been [drinking constantly], has got thin and is now [breathing heavily]
    - his breath [smells of pear drops] and he [keeps falling asleep]
    - he has type 1 and is [vomiting] with [high ketones]
    - he was [endlessly thirsty] and wetting the bed and today is [hard to wake]
    - the doctor pricked his finger, the [sugar was very high], and he is [floppy]
    - he is [panting] without a cough and has been [peeing all the time]
    - his pump blocked and he has [tummy pain], [sickness] and [sighing breaths]
    - he has [wasted away], begs for water and is now [talking nonsense]
    - he is just lying quietly, but his meter says [HI] and he [barely answers]
    - he has [sweet smelling breath], [sunken eyes] and keeps throwing up
    - he has a metabolic disorder, cannot keep his feeds down and is [going limp]
    - the school nurse says his [ketones are 4] and he is [drowsy]
    - he is diabetic and [breathing deep and fast] like he has been running
    - his [breath smells fruity] and he [cannot stay awake] for cartoons
    - he has been [soaking diapers], [guzzling bottles] and is now [limp]
    - his [ketone stick] went [darkest purple] and he is [puking]
    - he missed his insulin at a sleepover and is [retching] and [gasping]
    - his [glucose is 600] and he is [confused]
    - the paediatrician suspects [DKA] and says get him to hospital now
    - he smells of [acetone] and is [doubled up] with bellyache
    - he has [lost lots of weight], [drinks endlessly] and today [cannot stand]
    - his Dexcom shows [HIGH] and he is [throwing up] and [listless]
    - he has juvenile diabetes and is [unresponsive] on the sofa
    - his Omnipod fell off and he is [heaving for breath] and [lethargic]
    - he has type 1, a [pounding headache], [large ketones] and is [acting strangely]
    - he is diabetic and having a [seizure]
    - his [sugar is 30 mmol] and his [chest is pumping] fast
    - he has MCADD, has missed feeds and is [difficult to rouse]
    - he has a urea cycle disorder and is [vomiting] and [glazed]
    - he is [always thirsty], [skin and bone], and now [grunting for air]
    - they found [sugar and ketones] in his wee and he is [groggy]
    - he is on insulin and has gone [grey], [clammy] and [floppy]
    - his breath is like [nail varnish] and he is [too weak to walk]
    - we blamed stomach flu, but he is diabetic with [ketones of 6]
    - he's been guzzling water and soaking the bed for weeks, and today he's [throwing up], [panting deeply] and [too weak to stand]
    - his insulin pump came off overnight, now the [meter just says high] and he's [vomiting] and [barely answering] me
    - he's probably only tired, but he's got skinny, is [always thirsty] and is lying there taking [huge sighing breaths] and [won't stay awake]
    - he is passing urine again and again and ants are coming to it, now he is [breathing fast and deep] and [very drowsy]
    - his breath reeks of [nail polish remover], his eyes are sunken and he's [gulping air] like he just ran a mile
    - he had his insulin then refused dinner, now he's [sweaty and floppy] and I [can't wake him] enough to sip juice
    - he has diabetes and we finished the insulin two days ago, now [belly pain], [much vomiting] and he [speaks confused]
    - no rush if you're busy, his [ketones are very high], he [can't keep fluids down] and he's become rather [hard to rouse]
    - he is diabetic and [breathing deep and fast] and looks [dazed]
    - he has had [terrible thirst] and now he is [vomiting] and [listless]
  brief:
    - he's [diabetic], [vomiting] and drowsy
    - he has [high ketones], [keeps vomiting]
    - '[diabetic child] [breathing fast]'
    - his [sugar is high], [barely awake]
    - '[fruity breath] and [very sleepy]'
    - he is in [DKA]
    - he's [diabetic] and [hard to wake]
    - '[high ketones] and [heavy breathing]'
  clinical:
    - paediatric [DKA]
    - new T1DM, [drowsy]
    - '[ketoacidosis]'
    - '[high ketones], [vomiting]'
    - '[metabolic crisis]'
    - '[polydipsia], wt loss, now [Kussmaul resps], [lethargic]'
    - PCP referral, [glucose 520], [ketonuria], tachypneic
    - known MCADD, [vomiting], [listless], poor intake
    - '[pediatric diabetic ketoacidosis]'
    - '[new onset DKA]'
    - '[ketoacidotic coma]'
    - '[metabolic decompensation]'
    - '[hyperglycaemia], [acidosis]'
    - '[ketotic breath], [somnolent]'
    - '[hyperammonemic crisis]'
    - '[Kussmaul breathing], [polyuria]'
    - T1D, [pH 7.05], [dehydrated]
    - DKA, [headache], ?[cerebral oedema]
    - '[secondary enuresis], [BGL 32], [obtunded]'
    - pump failure, [BHB 5], [emesis]
    - MSUD, [encephalopathic], not feeding
    - juvenile diabetes, [hyperpnea], [abdominal pain]
    - '[glucometer HI], [bicarb 7], [sleepy]'
    - inborn error of metabolism, [lethargy], [hypoglycaemia]
    - '[hyperglycaemia], [deep breathing]'
    - pump failure, [ketones 4.6], [somnolent], fruity breath
  extras: [thirst, weight loss, tummy ache, dry lips, bedwetting]

- name: stable diabetes review
  level: ROUTINE
  system: metabolic
  ages: [18, 88]
  onset: none
  lay:
    - his morning [sugars are slightly up] and he feels well
    - I need more [test strips] for my glucose meter
    - he is due his [diabetes check] and has no complaints
    - my [sugar hit 170] after cake and I panicked, but it is normal again
    - he was told he has [prediabetes] and wants diet advice
    - I had a [mild low] last week, fixed it with juice and want to review my doses
    - his [glucose sensor fell off] and his finger pricks are fine
    - I would like my [A1c checked] as it has been a while
    - he wants to be shown how to use his new [insulin pen]
    - diabetes runs in the family so I want a [sugar test], no symptoms
    - he has a [small fatty lump] where he injects and steady readings
    - my metformin makes me [a bit gassy] and I would like to switch
    - I need my [annual diabetic foot check], no sores or problems
    - he wants a [metformin refill] and his numbers are good
    - I am low on [lancets] and [pen needles]
    - he would like to learn [carb counting] with a dietitian
    - my [diabetes is well controlled] and I want to ask about Ozempic
    - he needs to book his [retinal screening], eyesight unchanged
    - my [fasting glucose] was 115 and I feel perfectly well
    - he needs a [travel letter] for carrying insulin on the plane
    - I would like to try a [continuous glucose monitor]
    - he brought his [sugar logbook] for the nurse to look over
    - my [meter battery died] and I want a replacement, feeling normal
    - he has [borderline diabetes] and asks which foods to avoid
    - I want advice on [fasting for Ramadan] with stable type 2
    - his [HbA1c crept up] a little and he has no symptoms
    - I need a [sharps bin] for my used syringes
    - he needs a [diabetes form] signed for his driving licence
    - my [Libre adhesive] peels off in the shower, levels are fine
    - he wonders about [reducing his tablets] now his sugars have improved
    - I am interested in an [insulin pump] at some point
    - his [after-dinner reading] was 9 once and he feels great
    - I have diet-controlled diabetes and am due a [checkup]
    - he wants to join a [diabetes education class]
    - it's time for my [yearly diabetic check], my readings have been behaving themselves and I've even lost a bit round the middle
    - he's due his [foot and eye screening] and would like both the same morning, the metformin suits him and he has no complaints
    - my [sugar is under control] with tablets and walking, I want to do the [three monthly test] and discuss diet for the festival season
    - I ate birthday cake and got scared of a coma, but my [glucose barely rose], it's back in range and I feel completely normal
    - he wants to ask about swapping finger pricks for one of those [arm sensors], his levels have been steady all year
    - need to get my [A1c drawn] before my insurance rolls over, no lows, no crazy thirst, just the regular tune-up
    - I have the sugar sickness since ten years, all is stable, I want [appointment with dietician] about how much bread I can eat
    - he dreads amputation because his uncle had one, but his feet are perfect and his sugars good, he just wants his [routine review]
    - he needs his yearly [diabetic foot check] and has no sores
    - my [glucose runs slightly high] some days and I feel completely normal
  brief:
    - I need a [diabetes checkup]
    - he needs more [test strips]
    - '[routine diabetes review]'
    - my [sugar is slightly high]
    - his [diabetes is well controlled]
    - '[yearly diabetes check]'
    - I need [glucose strips]
    - he's due a [diabetes review]
  clinical:
    - '[diabetes review]'
    - '[glucose check], asymptomatic'
    - '[diabetic supplies]'
    - '[HbA1c] due'
    - '[prediabetes] advice'
    - T2DM, [BG 165], no sx, wants med review
    - '[glucometer broken], has insulin, feels well'
    - '[insulin teaching], sugars in range, no hypos'
    - '[DM follow-up]'
    - '[diabetic foot screening]'
    - '[lancet refill]'
    - '[diabetes education]'
    - '[impaired fasting glucose]'
    - '[CGM replacement]'
    - '[retinopathy screening]'
    - '[metformin renewal]'
    - NIDDM [annual review], well controlled
    - '[A1c 6.8], at target, no complaints'
    - '[lipohypertrophy], site rotation advice'
    - '[OGTT] booking, asymptomatic'
    - '[urine microalbumin] due, stable T2DM'
    - '[carb counting] refresher, euglycemic'
    - '[impaired glucose tolerance], lifestyle counselling'
    - '[pump consumables] needed, BGL 6.5'
    - stable [DM follow-up]
    - '[mildly raised fasting glucose] on screening, well'
  extras: [mild tiredness, dry skin, weight gain, sore fingertips, worry]

- name: dehydration in an adult
  level: URGENT
  system: metabolic
  ages: [45, 95]
  onset: days
  vitals: [tachycardia]
  lay:
    - he is [hardly drinking] and his [urine is dark], though he knows where he is
    - I feel [dried out] and get [lightheaded] whenever I stand
    - he has [stopped eating] and drinking much and is [weak] on his feet
    - my [mouth is parched] and I have only peed once today
    - the care home says he is [dehydrated] and needs a drip
    - since they doubled my water pills I am [dizzy] with [muscle cramps]
    - his [tongue is dry] and his skin stays up when pinched
    - I [cannot drink enough] after a stomach bug and feel [wobbly]
    - he takes [only sips] and is [too tired] to get dressed, but chats sensibly
    - I have been fasting and now have [brown pee], a [headache] and no strength
    - his [feeding tube is out] and he cannot take any fluids by mouth
    - swallowing is so hard that I am [barely getting fluids] and feel [feeble]
    - I am [badly dehydrated] and my [head swims] when I get up
    - he has [cracked lips] and is [barely passing water], still alert
    - my [urine looks like tea] and I feel [faint standing] after drinking so little
    - he [pushes drinks away] and is [getting frailer], mind as usual
    - I have [lost so much fluid] from diarrhea that I feel [drained]
    - his [eyes look sunken] and he is [very thirsty], answering normally
    - my [stoma is pouring] and I [cannot keep up] with drinking
    - he has had [half a cup] all day and his [pads are dry]
    - since chemo I [can hardly drink] and think I need [IV fluids]
    - he is [dry as a bone] and [shaky], but knows us all
    - I have [cotton mouth], [weak legs] and [very little pee]
    - his [catheter output is scanty] and dark since he [went off fluids]
    - the bowel prep left me [depleted] and [giddy]
    - he [forgets to drink] and now needs [help standing], no new confusion
    - my mouth ulcers [stop me drinking] and I am [drying out]
    - he was left [without water] all weekend and is [weary] but lucid
    - I overdid the laxatives and am [parched] with [cramping calves]
    - his [spit is thick] and his [wee is strong] and scarce
    - I need [rehydrating] as sports drinks are not fixing my [dizziness]
    - the visiting nurse says he is [low on fluids] and needs bloods today
    - I have had [next to nothing] to drink since flu and feel [woozy]
    - his [G-tube is clogged] so he has [missed all fluids] today
    - I was on the roof all day in the heat and have [only peed once], the colour of stewed tea, and I'm [woozy] getting up
    - he's managed half a cup since yesterday's tummy bug and his [tongue is parched], he's with it but [wobbly] on his feet
    - after two days of loose motions I am having [giddiness] and [very less urine], ORS I can take only in sips
    - he keeps leaving his drinks untouched in this hot spell, his [lips are cracked] and he's [barely weeing], though he's chatting sensibly
    - I've got [cotton mouth] and [leg cramps] after that stomach flu, and I have to grab the counter when I stand, Gatorade isn't catching me up
    - he [drinks almost nothing] three days and his [pee is brown-yellow] and little, he is tired but answers all correct
    - between my water tablets and the heatwave I feel [like a prune], [headachy] and hardly going to the toilet, but I can get about slowly
    - his [eyes look hollow] after fasting and working outdoors, he's [terribly thirsty] and dizzy upright but knows what day it is
    - he has [poor fluid intake] with [cracked lips] and [little urine]
    - I am [very dehydrated] and [weak] and cannot catch up by drinking
  brief:
    - I'm [dehydrated] and [dizzy]
    - he is [hardly drinking] and [weak]
    - '[dehydrated] with [dark urine]'
    - I [can't keep fluids down]
    - he's [dehydrated]
    - '[very dry mouth], [barely peeing]'
    - I feel [very dehydrated]
    - he's [not drinking] and [lightheaded]
  clinical:
    - '[dehydration]'
    - '[poor oral intake]'
    - '[general weakness], [dry]'
    - '[volume depletion]'
    - '[PEG dislodged]'
    - '[decreased PO intake], [dry mucous membranes], alert'
    - '[orthostatic dizziness] on diuretics, [reduced UO]'
    - from NH, [not drinking], [poor turgor], baseline mentation
    - '[dehydrated]'
    - '[fluid deficit]'
    - '[inadequate fluid intake]'
    - '[needs IV hydration]'
    - '[clinically dry]'
    - '[high output ileostomy]'
    - '[mild hypovolaemia]'
    - '[concentrated urine], [weakness]'
    - '[dry MM], [postural drop], GCS 15'
    - '[prerenal azotemia], [poor intake], stable'
    - '[off food and fluids], oriented'
    - post chemo [fluid depletion], afebrile
    - '[over-diuresis], [lightheaded], normotensive'
    - '[elevated BUN], [thirst], [xerostomia]'
    - '[GI losses], [orthostasis], A&Ox3'
    - '[failure to thrive], [minimal PO], alert'
    - '[dehydrated], [weak]'
    - '[reduced fluid intake], [concentrated urine], needs IV fluids'
  extras: [thirst, headache, dry lips, tiredness, constipation]

- name: child getting dehydrated
  level: URGENT
  system: metabolic
  ages: [0.3, 9]
  onset: hours
  vitals: [tachycardia, low_fever]
  lay:
    - he [keeps vomiting] and has [fewer wet nappies] but is awake and watching us
    - he [throws up every sip] and his [lips are dry]
    - he has had ten [watery diapers] and [will not drink]
    - he is [taking half his feeds] and his [wee is dark]
    - he has [sickness and diarrhoea] and has only peed once today
    - he is [thirsty] and cranky but the Pedialyte [comes straight back]
    - he [refuses all fluids] and his [mouth is sticky], though he still fights us
    - he has been [puking all night] and is [tired] but answers me
    - he cries with [few tears] after lots of [runny poo]
    - his [vomit shoots out] after every feed and he is [losing weight]
    - he has a tummy bug and [cannot keep anything down]
    - he is [peeing much less] and only wants to sit on my lap
    - he has had [only two wet diapers] today but still looks around
    - he [clamps his mouth shut] at drinks and his [tongue is dry]
    - he [spits out the Dioralyte] and has [barely weed], still responsive
    - his [lips are cracked] after [constant diarrhea], though he plays a little
    - he is [refusing the bottle] and his [nappies are lighter], awake and grumpy
    - he has rotavirus and is [losing more than drinking], still alert
    - his [pee is orange] and strong and he [drinks very little]
    - he [will not even lick] a popsicle and is [hardly peeing]
    - his mouth sores [stop him drinking] and he has [weed just once]
    - he [nurses only briefly] then [vomits], and is fussy but bright eyed
    - he has [not used the potty] since morning and [keeps being sick]
    - I think he is [getting dehydrated], he is [clingy] but talking
    - he has [explosive runs] every hour and [takes just teaspoons]
    - he is [barfing repeatedly] and [begging for water], wide awake
    - his [eyes look slightly hollow] after norovirus but he is walking about
    - we are [syringing fluids] and he [brings them up], he still protests loudly
    - his sore throat has him [off all drinks] and [weeing less]
    - he has [dropped a pound] with [loose stools] and is whiny
    - his [pull-up was dry] all afternoon and he has [the squits], still interactive
    - he [cannot hold down formula] and [dribbles less], but smiles at us
    - he is [still spewing] despite Zofran and has [little urine]
    - he is [quieter than usual] with a [dry mouth] and diarrhoea, easily woken
    - he's had [the runs] since Sunday and has [only weed once] today, dark yellow, he's grumpy but watching his cartoons
    - he [cries without tears] and his [mouth is tacky] after a day of throwing up, though he still reaches for his toys
    - he has passed [eight loose motions] since morning and is [refusing ORS], urine is less but he is awake and recognising us
    - he [won't touch Pedialyte] or popsicles with this stomach bug and he [hasn't peed] in nine hours, he's alert but clingy
    - his [eyes look hollow] and he [brings back every drink], we've tried a syringe every five minutes and he's cross enough to push it away
    - he makes [water diarrhoea] two days and [drinks almost nothing], the [tongue is dry] but he sits and looks at me
    - his mouth ulcers are so sore he's [stopped drinking], he's had [one tiny wee] since last night and is whingey but wide awake
    - he's been [sick ten times] since the party and his [lips are cracking], he's thirsty and responsive but nothing stays down
    - he has [constant diarrhea] and is [drinking very little] but is alert
    - he has [been sick repeatedly] and his [nappy is barely damp]
  brief:
    - he's [vomiting] and [won't drink]
    - he has [fewer wet diapers]
    - '[diarrhoea] and [not drinking]'
    - he [can't keep water down]
    - '[dry lips] and [peeing less]'
    - he seems [dehydrated]
    - he's [getting dehydrated] from [vomiting]
    - '[vomiting] and [fewer wet nappies]'
  clinical:
    - '[vomiting], [decreased wet diapers]'
    - '[moderate dehydration]'
    - '[gastro], [poor intake]'
    - '[failed oral rehydration]'
    - '[forceful vomiting], alert'
    - '[D&V] x10, [dry lips], alert, CRT 2s'
    - '[refusing fluids], [reduced urine output], irritable but consolable'
    - '[persistent emesis], non-bilious, [tacky mucosa], interactive'
    - '[pediatric dehydration], alert'
    - '[decreased urination], [vomiting]'
    - '[fluid refusal]'
    - '[reduced wet nappies]'
    - '[failed PO challenge]'
    - '[gastroenteritis], [dehydrated]'
    - '[not tolerating fluids]'
    - '[poor feeding], [diarrhea]'
    - AGE, [5% dehydration], warm peripheries
    - '[gingivostomatitis], [minimal intake], awake'
    - rotavirus, [reduced tears], responsive
    - '[vomiting] despite ondansetron, needs NG rehydration'
    - '[ORS refused], [dry tongue], well perfused'
    - HFMD, [drinking poorly], [concentrated urine]
    - '[intake under 50%], fussy, alert'
    - '[profuse loose stools], [thirsty], fontanelle flat'
    - '[diarrhoea], [fewer wet nappies]'
    - '[feeds under half] normal, [vomiting], warm peripheries'
  extras: [crankiness, dry lips, tummy cramps, tiredness, sore bottom]

- name: severely dehydrated child
  level: EMERGENCY
  system: metabolic
  ages: [0.05, 6]
  onset: hours
  vitals: [severe_tachycardia, tachypnea]
  responsiveness: voice
  lay:
    - he is [floppy] with [sunken eyes] after all the diarrhoea
    - he has been vomiting and now I [can hardly wake him]
    - his [soft spot is sunken] and he is [too weak to suck]
    - his nappy has been dry all day and night and he is [limp] and [cold]
    - he has a stomach bug and his [skin is mottled] and he [just stares]
    - he has finally stopped crying, but he is [grey] and [will not rouse] to drink
    - he lies [like a rag doll] with a [bone dry mouth]
    - his [hands are icy] and he is [breathing fast] after endless watery poop
    - he only [whimpers weakly], without tears, and his [eyes look hollow]
    - his [skin stays pinched up] and he is [drifting off] all the time
    - he has kept nothing down and now [cannot hold his head] up
    - he is [shrivelled] and [lifeless] and has stopped weeing
    - he is [unresponsive] after days of [vomiting and diarrhea]
    - the [top of his head] has [caved in] and he [barely moves]
    - his [eyes roll back] and his diapers have been dry since yesterday
    - he is [too sleepy to drink] and his [tongue is like sandpaper]
    - his [legs are blotchy] and [freezing] after constant runs
    - he [hangs in my arms] and has [stopped peeing] altogether
    - he is [ashen] and [panting] after throwing up everything
    - he had a [seizure] after two days of [refusing all fluid]
    - his [skin is doughy] and he only [moans] when lifted
    - he is [glassy eyed] and [past crying] with this stomach flu
    - he has rotavirus and [keeps passing out]
    - his [lips are bluish] and cracked and his [heart is racing]
    - he seems peaceful after all the sickness but [will not stir]
    - his [face is gaunt] and he [cannot lift his arms] after nonstop diarrhoea
    - he is [too exhausted to latch] and his [fontanelle is dipped]
    - he [does not recognise me] and has had no drink or wee all day
    - his [poo pours like water] and he has [collapsed]
    - he looks [wizened] and sleeps with his [eyes half open], barely rousable
    - his [fingers stay white] when pressed and he is [lethargic] from vomiting
    - milk just [runs out his mouth], he is so [dried up] and [slack]
    - he is [severely dehydrated] and [going into shock]
    - he [did not flinch] when pinched and his [skin stays wrinkled]
    - he's had the runs for three days, his [nappy's been dry] since yesterday and he's lying [like a rag doll]
    - he's finally stopped throwing up and is nice and quiet, though he [won't really wake] and his [hands are cold] and blotchy
    - he has passed watery motions fifteen times, now [eyes have gone inside] and he is [too weak to drink] the ORS
    - his [soft spot has caved] in, he whimpers with [no tears] and his head just lolls when I offer the bottle, please help
    - I expect it's only the tummy bug, but his [skin stays pinched] up, he's [not peed all day] and he just stares through me
    - he vomit everything two days, now [tongue dry like paper], he breathe fast and [not open the eyes] when I call
    - he's gone [grey and limp] after a night of sickness and diarrhoea, and the water I syringe in just dribbles back out
    - he isn't complaining, he just [can't sit up] anymore after the stomach flu and keeps [drifting off], with cracked lips and no pee since yesterday morning
    - he is [very drowsy] and [dried out] from sickness and diarrhea
    - he has [deeply sunken eyes] and is [barely responding] after being sick all day
  brief:
    - he's [floppy] with [sunken eyes]
    - he's [dehydrated] and [won't wake]
    - '[limp] after [diarrhoea]'
    - he's [vomiting] and [barely responding]
    - '[sunken soft spot] and [floppy]'
    - he's [too weak to drink]
    - he's [dehydrated] and [limp]
    - '[no wet diapers], [hard to wake]'
  clinical:
    - '[profound dehydration]'
    - gastro, [lethargic]
    - '[hypovolemic shock]'
    - '[floppy], [sunken fontanelle]'
    - '[listless], [anuric]'
    - D&V, [mottled], [CRT 5s], [drowsy]
    - '[sunken eyes], [skin tenting], [weak cry], no UO'
    - profuse diarrhea, [limp], [cool extremities], thready pulse
    - '[dehydration], [obtunded]'
    - '[shocked], gastroenteritis'
    - '[circulatory collapse], diarrhoea'
    - '[depressed fontanel], [hypotonic]'
    - '[dehydration], [poor perfusion]'
    - '[15% dehydrated]'
    - AGE, [prolonged cap refill], [somnolent]
    - '[peripherally shut down], [vomiting], needs IO'
    - '[tearless], [ashen], [responds to pain]'
    - '[rice water stools], [weak pulses]'
    - '[apathetic], [unable to drink], [parched mucosa]'
    - rotavirus, [hypotensive], [acidotic breathing]
    - '[doughy skin], [minimally responsive]'
    - '[anuria] 24h, [flaccid], [marked tachycardia]'
    - '[dehydrated], [poorly responsive]'
    - vomiting, now [hard to rouse], [prolonged cap refill]
  extras: [dry mouth, cold feet, pale skin, weak cry, dry nappies]

- name: critical electrolytes or missed dialysis
  level: EMERGENCY
  system: metabolic
  ages: [28, 92]
  onset: hours
  vitals: [bradycardia, hypertension]
  lay:
    - the lab rang to say his [potassium is dangerously high]
    - I [missed dialysis] twice and am [breathless] and swollen
    - his [sodium is very low] and he is [confused] and stumbling
    - I feel all right but was told my [potassium is 7] and to come at once
    - he skipped his kidney machine and his [legs are giving way] with a [slow pulse]
    - my [kidneys have failed] on the blood test and I have [stopped making urine]
    - he has cancer, his [calcium is sky high] and he is [very drowsy]
    - I am on dialysis and have [palpitations] and [heavy numb limbs]
    - his [dialysis fistula is spurting] blood and pressure will not stop it
    - since my thyroid operation my [hands are locked] in spasm and my [throat is tight]
    - he has kidney failure and is [twitching] and [not making sense]
    - my [potassium is critically low] and my [heart keeps skipping]
    - the doctor phoned at midnight about my [life-threatening potassium] result
    - he has [gone without dialysis] all week and [cannot lie flat]
    - his [salt level crashed] and he has [had a seizure]
    - my [kidneys have shut down] and I am [drowning in fluid]
    - he [skipped three treatments] at the renal unit and is [hard to rouse]
    - my [sodium is 112] and they said call an ambulance
    - he is a kidney patient and his [heart is crawling] and he [fainted]
    - I am [overdue for hemodialysis] with [chest pressure]
    - his [graft has burst] and [blood is pumping] from his dialysis arm
    - my [magnesium is dangerously low] and my [heartbeat is erratic]
    - he has renal failure, his [breath smells of ammonia] and he is [delirious]
    - my [potassium is 1.9] and I [cannot move my legs]
    - he [drank gallons of water] and is now [vomiting] and [incoherent]
    - my [calcium has plunged] and my [whole body is spasming]
    - the storm [cancelled his dialysis] and he is [gurgling] for air
    - they say my [electrolytes are critical] and my heart could stop
    - his [sodium is 170] and he is [barely conscious]
    - my [peritoneal machine broke] days ago and I am [bloated] and [gasping]
    - his [potassium] is [off the chart] and his [heart tracing changed]
    - I [missed my kidney sessions] and am [too weak to walk]
    - his [toxins have built up] without dialysis and he is [jerking] and [muddled]
    - I feel okay but the lab flagged a [panic value potassium]
    - I've [skipped three dialysis sessions] as the transport never came, just a bit [weak in the legs] and my [heart keeps pausing]
    - he [hasn't been dialysed] for a week and now he's [gurgling when he breathes] and can't lie flat, please be quick
    - his report has come with [sodium critically low] and he is [drowsy] and [twitching], doctor said to rush without any delay
    - someone from the lab woke me to say my [potassium could stop] my [heart], I feel alright though, can it wait till morning
    - he [blew off dialysis] all weekend and now he's [puffed up everywhere], throwing up and [hard to wake]
    - I [not did kidney machine] five days because travel, now [chest is heavy] and I [have no air] when sitting
    - he says he's merely tired, but he's [missed his kidney treatments] since Monday, [can't lift his arms] and his pulse is all over
    - my bloods came back with [critically low calcium] and now my [hands are clawing up] and my [throat keeps spasming]
    - he has [missed three dialysis sessions] and [cannot lie flat]
    - my doctor phoned about a [critical sodium level] and I feel [muddled]
  brief:
    - my [potassium is dangerously high]
    - he [missed dialysis] and is [confused]
    - '[dangerously low sodium]'
    - I [missed dialysis] and [can't breathe]
    - his [potassium is critically high]
    - '[missed dialysis], [very weak]'
    - I'm [breathless] after [skipping dialysis]
    - he has [low sodium] and [seizures]
  clinical:
    - '[severe hyperkalemia], ESRD'
    - '[K 6.9]'
    - '[missed HD], [SOB]'
    - '[severe hyponatraemia]'
    - '[acute renal failure], [anuric]'
    - ESRD, [missed dialysis] x2, [weak], [peaked T waves]
    - critical lab, [Na 114], [confused]
    - '[uremic encephalopathy], [fluid overload], needs dialysis now'
    - '[hyperkalaemia], [ECG changes]'
    - '[hypercalcemic crisis]'
    - '[hyponatremic seizure]'
    - '[profound hypokalaemia]'
    - '[hypocalcemic tetany]'
    - '[AV fistula haemorrhage]'
    - '[severe hypernatremia]'
    - ESKD, [skipped hemodialysis], [pulmonary oedema]
    - '[K 7.4], [bradycardia], [broad QRS]'
    - '[uraemic pericarditis], dialysis noncompliance'
    - '[Mg 0.2], [prolonged QT], [ectopy]'
    - '[water intoxication], [obtunded]'
    - '[creatinine 14], [asterixis], [severe acidosis]'
    - '[corrected calcium 4.0], [stuporous]'
    - '[tumor lysis], [critical electrolytes]'
    - '[critical potassium]'
    - '[K 2.1] with [ECG changes], profound weakness'
  extras: [weakness, nausea, swollen legs, muscle twitches, itching]

- name: abnormal kidney or salt result, or dialysis access trouble
  level: URGENT
  system: metabolic
  ages: [35, 90]
  onset: days
  lay:
    - his doctor sent him in as his [kidney numbers have worsened] and he is peeing less
    - my [potassium is low] and I have [leg cramps] and feel weak
    - his [sodium has dropped] and he is [tired] and queasy but clear in his mind
    - my [fistula stopped buzzing] and dialysis is due tomorrow
    - his [dialysis line is blocked] and they could not run his session
    - I was told my [creatinine has jumped] and I need fluids and a repeat today
    - his [calcium is raised] and he is [thirsty] and constipated
    - I [missed one dialysis] and my [ankles are puffy], but my breathing is fine
    - the skin round his dialysis catheter is [red and weeping], with no fever
    - my [magnesium is low] again and my [muscles twitch], so I need an infusion
    - he has kidney disease and his [legs are swelling] and his [urine is frothy]
    - the clinic says my [salts are off] and I feel [washed out] and sick
    - my [kidney function dropped] suddenly and the GP wants it rechecked today
    - his [potassium is 5.8] with a normal heart tracing and they sent him in
    - I [cannot feel the thrill] in my dialysis graft
    - his [electrolytes are out] and he feels [weak], though fully alert
    - my [eGFR has halved] since starting the new tablets
    - his [peritoneal catheter] will [not drain], no pain or fever
    - my [salt level is low] and I have a [dull headache], thinking clearly
    - his [dialysis tube has slipped] partway out, no bleeding
    - the clinic wants me in for a [potassium drip] today
    - his [urea is up] and he is [itchy] and [off his food]
    - my [fistula arm is swollen] and they [could not needle it]
    - his [transplant kidney bloods] have [crept up sharply], he feels okay
    - my [calcium is low] and my [fingertips tingle]
    - his [phosphate came back low] and he needs replacement today
    - my [kidneys are struggling] after too much ibuprofen, says today's blood work
    - his [permacath is cracked] and clamped, and he needs it for tomorrow
    - my [sodium is 128] on water pills and I feel [sluggish]
    - his [shunt has clotted] so the renal unit sent him over, breathing fine
    - I was called about [abnormal renal labs] and told to be seen tonight
    - his [BUN and creatinine] are [much higher] than last month, mind clear
    - my [dialysis port] has [poor flow] and they cut my session short
    - his [minerals are depleted] on the blood test and his [calves cramp]
    - the surgery rang to say my [kidney function has dropped] since the new water tablets and I need repeat bloods today, I just feel tired
    - he can't feel the usual [buzz in his fistula] this morning and dialysis is due tomorrow, there's no bleeding and he feels well
    - my report is showing [creatinine has doubled] and the doctor told me to get seen today itself, there is [slight leg swelling]
    - his [sodium came back low] and the nurse wants him checked this afternoon, he's a bit [wobbly] but perfectly clear in his head
    - the unit couldn't get my [dialysis line] to flow, they think it's [blocked] and sent me over, my breathing is normal
    - my doctor's office says my [calcium is too high] and to come in within a couple of hours, I've been [thirsty] and constipated
    - his [dialysis graft] has gone [hard and silent] since he slept on that arm, the hand is warm and he's not short of breath
    - after a week of bad stomach my analysis shows the [salts are low] and [kidneys are dry], the clinic says I need a drip today
    - he has [abnormal kidney tests] and [nausea] and was told to be seen today
    - my [dialysis graft has clotted] and the hand is warm and normal
  brief:
    - my [kidney results are much worse]
    - his [dialysis line is blocked]
    - '[low potassium] and [cramps]'
    - my [dialysis fistula stopped buzzing]
    - he has [low sodium], feels [sick]
    - '[kidney function dropped] suddenly'
    - I'm [weak] with [low potassium]
    - his [dialysis catheter isn't working]
  clinical:
    - '[AKI]'
    - '[hypokalemia], [weakness]'
    - '[abnormal labs], [fatigue]'
    - '[clotted AV fistula]'
    - '[rising creatinine]'
    - '[Na 127], [nausea], alert and oriented'
    - '[permcath malfunction], last HD yesterday, no dyspnea'
    - '[K 2.9] on diuretics, [cramps], ECG normal'
    - '[acute kidney injury]'
    - '[mild hyperkalaemia]'
    - '[hyponatremia], alert'
    - '[hypomagnesemia]'
    - '[thrombosed AV graft]'
    - '[deranged U&Es]'
    - '[acute on chronic CKD], stable'
    - '[hypercalcaemia] 2.9, [constipation], oriented'
    - '[PD catheter blocked], afebrile'
    - AVF [absent bruit], hand warm
    - '[hypophosphatemia], for IV replacement'
    - '[eGFR decline], PCP referral, voiding'
    - '[tunnelled line displaced], no bleeding'
    - '[abnormal BMP], [azotemia], no EKG changes'
    - '[dialysis access problem]'
    - '[acute on chronic CKD], referred for IV fluids, stable'
  extras: [tiredness, muscle cramps, nausea, poor appetite, puffy ankles]

- name: heatstroke
  level: EMERGENCY
  system: metabolic
  ages: [2, 92]
  onset: minutes
  vitals: [high_fever, tachycardia, tachypnea, hypotension]
  responsiveness: voice
  lay:
    - he [collapsed in the heat] and is [talking gibberish]
    - he was shut in a hot car and is [limp] and [burning hot]
    - I have been in the sun all day, have [stopped sweating] and [cannot think straight]
    - his skin is [hot and dry] and he [does not know us] in this heatwave
    - I [blacked out] running in the heat and am [roasting] and cannot walk straight
    - he had a [fit] after hours in the blazing sun
    - I think it is [heatstroke], I am [boiling] and my [words are jumbled]
    - we found him in a sweltering room, [red as a beetroot] and [barely conscious]
    - I only got a bit [overheated] but I [keep passing out]
    - he is [staggering] and [aggressive] after being out in the heat and feels like a furnace
    - I fell asleep in the sauna and am [scorching] and [disoriented]
    - he has [sunstroke] and is [too drowsy to drink]
    - he [keeled over] roofing in the sun and [will not wake]
    - his [temperature is 106] after practice in the heat and he is [delirious]
    - I am [baking hot] after the marathon and [do not know where] I am
    - he was left in a [parked van] in summer and is [unresponsive]
    - he is [convulsing] after working in the greenhouse at midday
    - my [skin is on fire] from the desert hike and I am [hallucinating]
    - his air conditioning died and he is [flushed], [scalding hot] and [incoherent]
    - he [went down] during drills in full gear, [overheated] and [eyes rolling]
    - I have been [cooking in the sun] and am [slurring] and [falling over]
    - he was pulled from the hot tub [unconscious] and [radiating heat]
    - he is [acting drunk] after picking fruit in a scorcher, and has [quit sweating]
    - my [temperature hit 41] in the foundry and I [keep losing consciousness]
    - he fell asleep sunbathing and we [cannot rouse him], he is [piping hot]
    - he is [seeing things] and [panting] in this triple-digit weather
    - the attic was an oven and I am [confused] and [cannot stand]
    - he is [floppy] and [crimson] after hours in a stifling tent
    - he [crumpled] at the finish line, [red hot] and [thrashing]
    - I got [heat stroke] cycling and my [vision keeps blacking out]
    - he only seems dozy after mowing, but is [searing hot] and [cannot answer]
    - we are icing him after the [heat got him] but he [stays unresponsive]
    - he is [babbling] and [vomiting] in the conservatory and [too hot to touch]
    - the humidity [overcame him] and he is [comatose] with a [racing pulse]
    - he was roofing all afternoon in the blazing sun, now his [skin is scorching] and dry and he [doesn't know his name]
    - he nodded off in the conservatory during this heatwave and seems comfy, only he's [very hot] and I [can't get him to wake]
    - he was in the field in peak summer and [fell down], body is [hot like a stove] and he is [blabbering]
    - he [staggered] over the finish line in the heat and started [swinging at people], now he's [twitching] on the grass
    - been hiking the canyon since noon with no water, I've [stopped sweating], I [keep falling over] and cant think wher I am
    - the air conditioning died three days ago and I found him on the floor, [red hot] and [only groaning]
    - he says it's just a touch of sun, but he's [slurring], [roasting to the touch] and trying to unlock the hedge with his keys
    - we forgot him in closed van under the sun, he is [hot like fire] and [not reacting] even with wet towels
    - he is [overheated] and [confused] and his skin is baking
    - after the midday sun my [temperature is 41] and I am [fading in and out]
  brief:
    - I think I have [heatstroke]
    - he [collapsed in the heat]
    - '[heatstroke] and [confused]'
    - I'm [overheated] and [passing out]
    - he's [overheated] and [won't wake]
    - '[unconscious] in a [hot car]'
    - he has [heatstroke]
    - '[seizure] in the [heat]'
  clinical:
    - '[heat stroke]'
    - '[hyperthermia], [AMS]'
    - '[exertional heatstroke]'
    - heat exposure, [unresponsive]
    - '[heat illness], [seizure]'
    - '[collapse] in heat, [core temp 41.2], [confused]'
    - found in hot vehicle, [obtunded], [hot dry skin]
    - heatwave, no AC, [delirious], [anhidrotic]
    - '[sunstroke], [confused]'
    - '[classic heatstroke]'
    - '[environmental hyperthermia], [coma]'
    - '[heat hyperpyrexia]'
    - '[vehicular hyperthermia]'
    - '[severe heat injury]'
    - '[heat collapse], [combative]'
    - '[hyperthermic], [encephalopathic]'
    - '[rectal temp 106F], [altered], marathon'
    - '[EHS], ice immersion started, [GCS 8]'
    - sauna, [found down], [T 42]
    - '[heat casualty], [ataxic], [incoherent]'
    - '[overheated], [convulsions], active cooling'
    - '[heat stress], [CNS dysfunction], [hypotensive]'
    - roofer, [anhidrosis], [decreased LOC]
    - '[non-exertional heat stroke], [stuporous]'
    - '[heatstroke], [GCS 11]'
    - prolonged sun exposure, [hyperthermic], [ataxic] and disoriented
  extras: [flushed skin, vomiting, headache, racing pulse, dry skin]

- name: heat exhaustion
  level: URGENT
  system: metabolic
  ages: [10, 80]
  onset: hours
  pain: [2, 5]
  vitals: [tachycardia, low_fever]
  lay:
    - he is [dizzy] and [sick] after a day in the sun but knows where he is
    - I worked outside in the heat and have [cramps all over] and keep [vomiting]
    - he is [sweating heavily] and [weak] and an hour in the shade has not helped
    - I think I have [heat exhaustion], with a [thumping head] and nausea
    - he [overheated] at the match and [cannot keep water down], though he talks normally
    - after hiking in hot weather I am [lightheaded] and my [pee is dark]
    - he is [wiped out] and [queasy] from the heatwave and hardly drinking
    - the kitchen was boiling and I am still [shaky] and [nauseated] despite cooling off
    - he had [too much sun] and has [thrown up] three times but is alert
    - my [legs keep seizing up] after a hot race and I feel [woozy]
    - he came off the field [drained] with a [bad headache] from the heat
    - I am [parched] and [unsteady] after a day at the beach, though my head is clear
    - I [got overheated] mowing the lawn and still feel [faint] and [sick]
    - he is [pale and clammy] after roofing in the sun, answering sensibly
    - the [heat got to me] and I have [jelly legs] and [keep retching]
    - he is [dripping with sweat] and [giddy] after tennis, fully with it
    - my air conditioning broke and I am [weak], [headachy] and [barely peeing]
    - he [wilted] at the festival and is [still puking] in the shade
    - I stayed in the sauna too long and remain [dizzy] and [nauseous]
    - he has [stomach cramps] and [exhaustion] from the hot warehouse, not confused
    - I feel [sun sick], with [chills] and a [throbbing skull], thinking clearly
    - he is [spent] after football drills in the humidity and [Gatorade comes up]
    - I [sweated buckets] picking crops and now my [muscles are knotting] everywhere
    - he is [flushed] and [wobbly] after the parade, cold towels have not helped
    - I [nearly keeled over] gardening in the heat and am still [feeble]
    - he has a [touch of the sun], [vomiting] repeatedly but making sense
    - cycling in this scorcher left me [dehydrated] with a [splitting head]
    - he [overdid it] golfing at noon and is [too weak] to walk far, alert
    - I was stuck on a sweltering bus and feel [swimmy] and [bilious] hours later
    - his protective suit [made him overheat] and he is [trembling] and [queasy]
    - after hot yoga I am [still lightheaded] and [cannot keep fluids down]
    - he is [heat sick] from the building site with [charley horses], talking fine
    - the muggy weather has left me [sapped], [very thirsty] and [throwing up]
    - he is [done in] and [dizzy] from sightseeing in the heat, knows the date
    - I've been roofing in the blazing sun and feel [wrung out] and [queasy], still pouring sweat after half an hour in the shade, thinking clearly
    - he came off the tennis court [pale and drenched] with a [pounding head], he's answering sensibly but sips of water aren't perking him up
    - I stood in the temple queue in peak afternoon heat and now have [giddiness] and [leg cramps], vomited once, I am fully alert
    - he [overheated] at the festival and goes [wobbly on standing], we've got wet towels on him and he knows the day and place
    - my AC died in this heatwave and I'm [weak as a kitten], [nauseous] and my pee is dark, though I'm not mixed up at all
    - I picked tomatoes all day in hot greenhouse, now [head is turning] and [muscles are pulling], I sweat much and can talk normal
    - he's [cooked himself] hiking with one bottle of water, he has [thrown up twice] and is clammy, but he's with it and can walk slowly
    - I finished a fun run on a scorcher and an hour later I'm still [lightheaded] and [cramping] despite a cool shower, no fainting or confusion
    - he has [heat sickness] with [muscle cramps] and [vomiting] and is fully awake
    - I got [too hot] gardening and remain [weak] and [giddy] after resting indoors
  brief:
    - I have [heat exhaustion]
    - he's [vomiting] from the [heat]
    - '[heat exhaustion]'
    - I'm [dizzy] and sick from [heat]
    - he's [overheated] and [weak]
    - '[too much sun], [throwing up]'
    - I'm [overheated] and [vomiting]
    - he might have [heat exhaustion]
  clinical:
    - '[heat exhaustion]'
    - '[heat cramps], [vomiting]'
    - heat exposure, [dizzy]
    - '[heat related illness], alert'
    - '[overheated], [dehydrated]'
    - outdoor work, [weak], [N/V], sweating, GCS 15
    - post race [cramping] and [lightheadedness], oriented, needs IVF
    - sun exposure, [headache], [vomited] x3, mentation normal
    - '[heat prostration]'
    - '[exertional heat exhaustion]'
    - '[heat fatigue], [emesis]'
    - '[heat induced dehydration]'
    - '[heat presyncope]'
    - '[sun sickness], oriented'
    - '[generalised heat cramps]'
    - hot environment, [profuse sweating], [malaise], A&Ox4
    - '[salt depletion], [muscle spasms], outdoor labourer'
    - '[heat intolerance] with [vomiting], T 38.3'
    - sauna, [orthostatic], [clammy], neuro intact
    - athlete, [overheating], [dizziness] despite cooling
    - no AC, [weakness], [tachycardia], lucid
    - '[heat strain], [failed oral fluids]'
    - festival, [heat affected], [headache], no AMS
    - '[heat stress], [nausea]'
    - hot day, [fatigue] and [orthostatic sx] despite cooling
  extras: [thirst, headache, heavy sweating, tiredness, flushed face]

- name: hypothermia
  level: EMERGENCY
  system: metabolic
  ages: [14, 96]
  onset: hours
  vitals: [hypothermia, bradycardia, slow_breathing]
  responsiveness: voice
  lay:
    - we found him outside [freezing cold] and [barely responding]
    - he has [stopped shivering] and is [mumbling] after being lost in the snow
    - I fell through the ice and am [numb all over] and [getting sleepy]
    - his heating was off and he is [cold as marble] and [confused]
    - I am soaked and [frozen], and [my speech is slurred]
    - he lay all night on the cold floor and is [blue] and [hard to wake]
    - I have been stuck out in a blizzard and [keep stumbling] and [cannot think]
    - he is [taking his clothes off] in the frost and [talking rubbish]
    - I do not even feel cold now, just [drowsy], and the thermometer says [31 degrees]
    - he was pulled from the river [stiff with cold] and is [breathing slowly]
    - my feet are [frozen solid], [white and hard], after a night on the mountain
    - he slept rough in the sleet and has [hypothermia] and a [faint pulse]
    - he is [ice cold] to touch and [will not wake up]
    - I capsized in the lake and am [shivering violently] and [getting confused]
    - he was dug out of a snowdrift, [rigid] and [barely breathing]
    - his [temperature is 88] after the power cut and he is [sluggish]
    - I am stranded in a freezing car and [cannot stay awake]
    - he wandered out overnight in pyjamas and is [frozen] and [incoherent]
    - he was locked in the walk-in freezer and is [unresponsive]
    - I am [chilled to the bone] on the moor and [cannot walk] or grip
    - his [belly feels cold] and his [heartbeat is very slow]
    - he passed out drunk in the snow and his [lips are purple]
    - my [fingers are black] and [wooden] from [frostbite]
    - he came out of the sea [blue with cold] and [acting drunk]
    - the [thermometer will not register] and he is [icy] and [dazed]
    - I have been wet for hours in the wind and am [fumbling] and [disoriented]
    - he is [suffering from exposure] and [drifting in and out]
    - his furnace failed and he is [stone cold] and [only groaning]
    - he was buried in an avalanche and is [hypothermic]
    - my [shivering has stopped] out here and I [just want to sleep]
    - he is [waxy] and [glassy eyed] after a winter night in the doorway
    - blankets are not warming him and he is [slow to answer] at [32 degrees]
    - I fell overboard and am [half frozen] and [hallucinating]
    - he got lost skiing and is [curled up], [frigid] and [making no sense]
    - he went through the ice after the dog and we've dragged him out, he's [blue and rigid] and [making no sense]
    - his heating's been off all week and I found him in the armchair [cold as marble], just [very drowsy] and slow to answer
    - I've been soaked on the hill for hours but the [shivering has stopped], oddly I feel warm and [so sleepy] and my legs won't work
    - he was lying on the footpath whole winter night, [body is like ice] and [breathing is very slow]
    - he's been stuck in the snowdrift since midnight and now he's [pulling his clothes off], [slurring] and [frozen] to the touch
    - he's comfortable enough after his night on the garage floor, only his [belly feels icy] and he [keeps nodding off] mid-word
    - I fell in cold river and am [frozen through], now I [cannot stand] or think straight and my eyes want to close
    - we hauled him back in the boat after half an hour in the sea, he's [stone cold] and [only groans] when shaken
    - he is [icy to the touch] and [very drowsy] after being out in the cold
    - I am [chilled to the core] from the sea and [keep drifting off]
  brief:
    - I think I have [hypothermia]
    - he's [freezing] and [barely responding]
    - '[hypothermia] and [confused]'
    - I [fell through ice], [getting sleepy]
    - he's [ice cold] and [won't wake]
    - found [unconscious] in the [snow]
    - he has [hypothermia]
    - I'm [frozen] and [slurring my words]
  clinical:
    - '[hypothermia]'
    - cold exposure, [AMS]
    - '[core temp 30.5]'
    - '[hypothermic], [bradycardic]'
    - '[deep frostbite]'
    - found outdoors, [cold], [obtunded], not shivering
    - '[cold water immersion], [slurred speech], temp 32'
    - long lie, unheated home, [hypothermic], [drowsy]
    - '[accidental hypothermia]'
    - '[severe cold injury]'
    - '[profound hypothermia]'
    - '[exposure], [unresponsive]'
    - '[low body temperature], [confused]'
    - '[environmental hypothermia]'
    - '[severe frostbite]'
    - '[immersion hypothermia]'
    - '[rectal temp 86F], [stuporous]'
    - '[Osborn waves], [T 29]'
    - '[paradoxical undressing], found in snow'
    - '[temp unrecordable], [rigid], [bradypnea]'
    - avalanche burial, [cold], [GCS 9]
    - undomiciled, [cold to touch], [lethargic]
    - '[hypothermic], [slow AF], active rewarming'
    - '[frozen extremities], [ataxia], [dysarthria]'
    - '[severe hypothermia]'
    - '[environmental exposure], [confused], temp unrecordably low'
  extras: [blue lips, stiff limbs, pale skin, clumsiness, slow speech]

- name: mild effects of heat or cold
  level: ROUTINE
  system: metabolic
  ages: [10, 75]
  onset: days
  pain: [0, 3]
  lay:
    - he [felt hot and tired] in the sun but was fine after a drink and some shade
    - I get [chilblains] on my toes every winter and they [itch]
    - he had a [calf cramp] in the heat that went with water and stretching
    - I nearly froze to death at the bus stop, but my [tingly fingers] are warm and pink again
    - his [ankles puff slightly] in hot weather and go down overnight
    - my [fingers go white] in the cold and come back within minutes
    - he was [a bit thirsty] after sport, has drunk plenty and is peeing normally
    - I [sweat a lot] in summer and want a stronger antiperspirant
    - his [ears got nipped] by the frost and now look and feel normal
    - I always have [cold hands and feet] and wonder why
    - he got [chilled] in the rain, warmed up at home and is his usual self
    - I had a [slight headache] after the beach that eased with fluids
    - I have [prickly heat] on my back and feel well
    - he got [a bit flushed] gardening and cooled down quickly indoors
    - my [cheeks are windburnt] after skiing, just a little rough
    - he [shivered] after swimming and was fine after a hot shower
    - my [lips get chapped] whenever the weather turns frosty
    - he has a [sweat rash] under his arms from the muggy weather
    - I was [melting] on the train but feel normal with the fan on
    - his [nose went red] and numb sledging and recovered by the fire
    - my [rings feel tight] on warm days and loosen by evening
    - he was [sluggish] in the midday warmth, perked up after lemonade
    - my [toes were numb] shovelling snow and are back to normal
    - he gets [itchy purple bumps] on his fingers each winter
    - I want [tips for keeping cool] during the heatwave, no symptoms
    - his [teeth chattered] at the game but he is toasty now
    - my [knuckles crack] and get [dry] in cold wind
    - he got [clammy] in the sauna, stepped out and felt fine
    - my [hands stung] while thawing after snowballs, no blisters, full feeling
    - he gets [brain freeze] from ice cream that passes in seconds
    - I got [hot and bothered] queuing outside, all better after a rest
    - his [nose runs] when he jogs in chilly air
    - I had a [brief foot cramp] on a hot walk, gone now
    - he has [tiny heat bumps] on his neck and is otherwise comfortable
    - I got [a bit wilted] weeding in the sun yesterday, a jug of squash and a sit down put me right
    - his [fingers went tingly] and red after the snowball fight, warmed up in ten minutes and look completely normal now
    - I was scared it was heatstroke, but I only felt [sweaty and thirsty] at the fair, never confused or faint, and I'm fine now
    - I am getting [prickly heat] on my back every summer from the bus commute, powder gives some relief
    - he said he was freezing to death at the match, but he just had [the shivers] and was right as rain after a cocoa
    - my [calves cramped] briefly after mowing on that hot afternoon, Gatorade fixed it and I'd like tips for next time
    - when I wait the tram in winter my [ears become red] and [burn a little], at home it passes quickly
    - he caught the sun at the lake and his [shoulders are pink], no blisters, he's drinking plenty and wants to go back tomorrow
    - he has [itchy red toes] from the cold with no blisters
    - I get [mild cramps] on hot days and want advice on what to drink
  brief:
    - I have [chilblains]
    - he [felt hot], fine now
    - '[mild heat cramp], gone now'
    - my [hands get cold] in winter
    - he has [itchy chilblains]
    - '[cold toes] in winter'
    - I [got a bit hot] earlier
    - he's [a bit tired] from sun
  clinical:
    - '[chilblains], toes'
    - '[frostnip], rewarmed'
    - '[heat cramp], resolved'
    - '[Raynaud''s], usual pattern'
    - '[mild heat edema]'
    - '[felt overheated], now asymptomatic, drinking well, normothermic'
    - brief [cold exposure], digits pink, sensation intact
    - '[excess sweating] in summer, longstanding, well'
    - '[pernio]'
    - '[windburn]'
    - '[chapped skin]'
    - '[prickly heat]'
    - '[cold hands], chronic'
    - '[mild heat discomfort]'
    - '[transient flushing] outdoors, resolved, vitals normal'
    - '[shivering] resolved, temp 36.8, alert'
    - '[perniosis] fingers, skin intact'
    - '[seasonal hyperhidrosis], otherwise well'
    - '[cold-induced digit pallor], self-limiting'
    - '[hot weather advice], no complaints'
    - '[winter xerosis], requests emollient'
    - '[frostnipped cheeks], colour and sensation returned'
    - '[pernio], mild'
    - '[mild thirst] post exercise, rehydrated orally, no dizziness'
  extras: [dry skin, mild tiredness, chapped lips, itching, thirst]

- name: thyroid storm or adrenal crisis
  level: EMERGENCY
  system: metabolic
  ages: [12, 80]
  onset: hours
  vitals: [severe_tachycardia, fever, hypotension]
  lay:
    - he has Addison's and is [vomiting] and [too weak to stand]
    - my thyroid is overactive and I have a [high fever] and a [galloping heart]
    - he stopped his steroids suddenly and has [collapsed]
    - I depend on hydrocortisone, [cannot keep it down] and am [close to fainting]
    - he has Graves disease and is [burning up], [agitated] and [confused]
    - I think I am going into [adrenal crisis] and have used my injection
    - his adrenal glands do not work and he is [grey] and [drowsy] with a stomach bug
    - I quit my carbimazole and now I am [drenched], [shaking] and my [pulse is 160]
    - his specialist said it may be a [thyroid storm] and to call an ambulance
    - it is only a tummy upset, but I have no cortisol of my own and [keep blacking out]
    - he has a pituitary condition and is [limp] and [muddled] after missing his steroid doses
    - I have adrenal insufficiency with [severe belly pain] and [very low blood pressure]
    - he has Addison's disease and [will not wake] properly
    - I am hyperthyroid and my [heart is racing wildly] with a [soaring temperature]
    - he ran out of long-term prednisone and is [vomiting] and [fainting]
    - my adrenals were removed and I have [nonstop diarrhoea] and [cannot stand]
    - he stopped methimazole and is [delirious] and [pouring sweat]
    - he carries a steroid card and is [clammy] and [barely conscious]
    - my [cortisol has crashed] and I am [slurring] and [shaking]
    - he has congenital adrenal hyperplasia and is [floppy] and [throwing up]
    - after radioactive iodine I am [feverish], [frantic] and [breathless]
    - he quit levothyroxine months ago and is [cold], [puffy] and [unrousable]
    - I used my Solu-Cortef shot but am [still collapsing]
    - his [thyroid is raging] and he is [hallucinating] with a [fever]
    - I have Addison's, with [agonising back pain] and [blacking out]
    - he has [bulging eyes], a [temperature of 104] and a [runaway pulse]
    - my [stress dose came up] again and I am [getting confused]
    - he has hypopituitarism and his [pressure has plummeted] with flu
    - since thyroid surgery I am [boiling hot] with a [chaotic heartbeat]
    - he is steroid dependent and has [had a seizure] with [low sugar]
    - my endocrinologist says this is an [Addison's crisis]
    - he has a toxic goitre and is [thrashing], [yellow] and [roasting]
    - I missed my fludrocortisone and hydrocortisone and [cannot lift my head]
    - his thyroid is severely underactive and he is [breathing slowly] and [hardly responds]
    - I depend on hydrocortisone and haven't kept a dose down since yesterday, now I'm on the bathroom floor and [black out] if I [lift my head]
    - he stopped his Graves' tablets and tonight he's [boiling hot], [raving] and his heart is going too fast to count
    - sorry to be a nuisance, my adrenal glands don't work and this tummy bug has left me [rather muddled] and [unable to get up]
    - he suddenly left his steroid tablets after many years, now [continuous vomiting] is there and he is [cold and barely responding]
    - my thyroid is too much active and after infection I have [fire fever], [heart run like horse] and my mind is mixing everything
    - he says he'll sleep it off, but he has Addison's, he's [doubled up and retching] and [keeps fading out], and his emergency injection is missing
    - I'm hyperthyroid and figured it was just nerves, but I'm [pouring sweat] with a [soaring temperature], my [pulse is wild] and I can't think where I am
    - he has no pituitary and missed his steroids with the flu, he's just [collapsed] in the kitchen, [ashen] and mumbling
    - he is steroid dependent and is [being sick] and [hard to rouse]
    - my [hyperthyroidism] has gone wild, with [fever], [racing heartbeat] and breathlessness
  brief:
    - I'm having an [adrenal crisis]
    - he has [Addison's] and [collapsed]
    - '[thyroid storm]'
    - I have [Addison's] and [keep vomiting]
    - he [stopped steroids] and [passed out]
    - '[overactive thyroid], [fever and confusion]'
    - I think it's [thyroid storm]
    - he's in [adrenal crisis]
  clinical:
    - '[adrenal crisis]'
    - '[thyroid storm]'
    - '[Addisonian crisis]'
    - '[thyrotoxicosis], [delirium]'
    - '[myxedema coma]'
    - Addison's, [vomiting], [hypotensive], missed hydrocortisone
    - Graves, [hyperpyrexia], [HR 165], [agitated]
    - steroid dependent, [collapse], [low BP], low glucose
    - '[acute adrenal insufficiency]'
    - '[hypoadrenal shock]'
    - '[myxoedema crisis]'
    - '[salt-wasting crisis]'
    - '[adrenal failure]'
    - '[hyperthyroid crisis]'
    - CAH, [emesis], [lethargic], needs stress dose
    - '[thyrotoxic], [rapid AF], febrile, [confused]'
    - '[abrupt steroid withdrawal], [refractory hypotension]'
    - hypothyroid, [hypothermic], [bradycardic], [obtunded]
    - '[Burch-Wartofsky 65], off methimazole'
    - panhypopituitarism, [shocked], IM hydrocortisone given
    - s/p adrenalectomy, [syncope], [hyponatremia]
    - '[adrenal haemorrhage], [circulatory collapse]'
    - '[thyrotoxic crisis]'
    - adrenal insufficiency, D&V, [lethargic], [shocked]
  extras: [sweating, diarrhoea, trembling, weakness, stomach pain]

- name: thyroid, weight or mild blood test finding
  level: ROUTINE
  system: metabolic
  ages: [18, 85]
  onset: weeks
  lay:
    - he is [a bit tired] and [gaining weight] and wants his thyroid tested
    - my [thyroid levels] were [slightly off] and I was told to book a review
    - he has a [small neck lump] that moves when he swallows and causes no trouble
    - my [cholesterol is high] and I am convinced I am a walking time bomb
    - he [feels the cold] and has [dry hair] but works as normal
    - I have an [underactive thyroid] and think my dose needs a tweak
    - his blood test showed [low vitamin D] and he wants supplements
    - I would like [help losing weight]
    - his [kidney function] is [mildly reduced], the same as last year
    - my [potassium was borderline] and they want a repeat next week, I feel fine
    - he has had a [goitre] for years and it has not grown
    - I am on dialysis, up to date with sessions, and want [diet advice]
    - I am due [blood work] for my levothyroxine and feel fine
    - his [triglycerides] are [a little high] and he wants diet tips
    - I have [Hashimoto's] and would like my yearly review
    - he is [overweight] and is asking about Wegovy
    - my [B12 was slightly low] on a screening test
    - his [liver enzymes] were [marginally raised], recheck advised in three months
    - I have [piled on pounds] since quitting the gym
    - he wonders if a [slow metabolism] explains his [expanding waistline]
    - my [TSH is borderline] and I have no real symptoms
    - his [iron stores are lowish] but his blood count is normal
    - I want to [go over my results], the receptionist said nothing worrying
    - he would like a [bariatric surgery referral]
    - my [hair is thinning] and I wonder about a [sluggish thyroid]
    - his [LDL crept up] and he is considering a statin
    - a scan found a [tiny thyroid cyst] by chance
    - he has always been [underweight] and wants to bulk up
    - my [sodium was one point] under normal and I feel great
    - his [overactive thyroid] is well controlled and needs a checkup
    - I have [brittle nails] and want my [vitamin levels] measured
    - his [uric acid] was [a touch high], no joint pain
    - my [BMI is 32] and I would like to see a nutritionist
    - he needs his [Synthroid renewed] and is feeling well
    - my work health screen showed [cholesterol a touch high] and the letter says to chat with someone in the next month or so
    - he's [put on a stone] since taking the desk job last year and would like some help with his diet
    - I saw a red flag on my results and nearly had a heart attack, but it only says [vitamin D slightly low]
    - my [TSH is borderline] in the annual package test, I am feeling normal only, kindly advise whether dose needs adjusting
    - he's been [a little sluggish] and [feels the cold] these past six months, still working full time, and wonders about a blood test
    - the doctor wrote my [iron is little low] and to repeat in three months, I have no dizziness and do my sport
    - I'm losing sleep over the word [prediabetes] on my portal, even though the nurse said no rush and I feel fine
    - his [liver number] was [marginally raised] on the insurance medical, no yellowing or pain, and he's been asked to rebook sometime
    - he needs his [thyroid blood test] and feels much as usual
    - I am [sluggish] and [putting on pounds] and wonder about my hormones
  brief:
    - I need a [thyroid test]
    - he's [gaining weight]
    - '[thyroid checkup]'
    - my [thyroid is slightly low]
    - he wants his [thyroid checked]
    - '[slightly low vitamin D]'
    - I've [put on weight]
    - his [thyroid results are slightly off]
  clinical:
    - '[hypothyroidism] review'
    - '[thyroid nodule]'
    - '[weight gain]'
    - '[high cholesterol]'
    - '[TFT check]'
    - '[mildly raised TSH], [cold intolerance], otherwise well'
    - stable [CKD 3], for repeat U&E, asymptomatic
    - '[vitamin D deficiency] on screening, wants replacement'
    - '[hyperlipidemia]'
    - '[subclinical hypothyroidism]'
    - '[obesity]'
    - '[weight management]'
    - '[lipid panel]'
    - '[Hashimoto''s] follow-up'
    - '[low folate], mild'
    - '[mildly elevated ALT], incidental, asymptomatic'
    - '[euthyroid goiter], no compressive symptoms'
    - '[levothyroxine titration], feels well'
    - '[borderline ferritin], Hb normal'
    - '[dyslipidaemia], lifestyle advice'
    - '[raised BMI], GLP-1 enquiry'
    - '[Gilbert''s syndrome], bilirubin at baseline'
    - '[Graves in remission], annual bloods'
    - '[goiter], unchanged'
    - '[borderline sodium] on outpatient labs, no sx, recheck'
  extras: [dry skin, mild tiredness, thinning hair, brittle nails, constipation]

- name: low blood sugar that has been corrected
  level: URGENT
  system: metabolic
  ages: [10, 88]
  onset: hours
  lay:
    - he has had [three hypos] today, and is alert with a normal reading now
    - my [sugar dipped] twice on my new tablets and I am fine after eating but worried it will again
    - the paramedics treated his [low sugar] and he is himself again but needs watching
    - I am diabetic and [cannot eat] with this bug, so my [levels keep sagging] to borderline
    - he went [shaky] with a low, recovered on juice, and is on long acting insulin
    - I had a [night time hypo] that needed help and am now awake with a safe level
    - his [glucose ran low] again after lunch and is back up, and he has kidney trouble
    - I am not diabetic but my [sugar measured low] when I got [sweaty], better after food
    - he is type 1 with [mild ketones], [off his food], and is alert and sipping
    - my insulin was changed and I have had [repeated lows] today, each fixed with sweets
    - he had a [diabetic low] on glipizide and is now chatting and eating a sandwich
    - I took my insulin and then [vomited my meal], and my level is holding for now
    - my [sugar fell to 50] and came back with glucose tablets, second time today
    - he needed [glucagon] earlier and is now wide awake with normal numbers
    - I [went hypo] at work, needed colleagues to help, and have recovered
    - his [sugar crashed] this morning, the ambulance crew fixed it and he is lucid
    - my [readings keep yo-yoing] low then normal, and I feel clear now
    - he had an [insulin reaction], came right after cola and lives alone
    - my Dexcom [alarmed low] four times overnight, it is 110 now
    - he [skipped dinner] on glyburide and [dipped low], fine after toast
    - I no longer sense [hypos] and caught two today, both treated
    - he was [clammy] and [vague] at 2.8, now 7 and back to normal
    - my [glucose bottomed out] after exercise and I need constant snacks to hold it
    - the care home gave him [Glucogel] for a [low] and he has perked up
    - I [mistimed my bolus], [dropped to 48] and am steady after eating
    - he [bounced back] from a [bad low] but his Lantus is still working
    - my [sugar tanked] after drinking last night, normal now but I feel wrung out
    - he got a [dextrose drip] for [hypoglycemia] and is talking sense again
    - since my gastric bypass I had [two sugar crashes] today, okay at present
    - his [levels slid down] twice despite Lucozade, currently normal and alert
    - I was [trembling] with a [reading of 3], sorted with honey, but it keeps recurring
    - he is on insulin with [poor appetite] and had a [corrected low] at breakfast
    - my pump caused [back-to-back lows], I have paused it and am in range
    - he [came round fully] after jam for his [hypo] and wants checking over
    - I went [shaky and sweaty] at the checkout and my [sugar had crashed], jelly babies fixed it but that's twice since breakfast
    - he had a [bad hypo] overnight and we had to rub gel in his gums, he's eaten toast and is himself again now
    - I took my diabetes tablet while fasting and [sugar went very low], after glucose water I am normal but the tablet is long acting
    - his [glucose tanked] at practice and again on the ride home, juice brought it back up both times and he's talking normally
    - my sensor has [alarmed low] four times since my insulin was increased, I'm in range after a sandwich but it [keeps sliding]
    - the paramedics treated his [low sugar] this morning and said to get him reviewed today, he's alert and has had a proper lunch
    - I jabbed my insulin then missed dinner and came over [all trembly] with a [low reading], it's recovered with cola but I live alone
    - he became [pale and strange] because the [sugar fell down], with honey he is now fully okay, but it is the third time this week
    - he has had [several low readings] today but is wide awake and normal after snacks
    - my [blood sugar dropped] twice this morning and has come back up each time
  brief:
    - my [sugar keeps dropping], okay now
    - he had [two hypos] today, alert
    - '[repeated low sugars], fine now'
    - I [keep having hypos], recovered now
    - his [sugar dropped twice], better now
    - '[bad hypo] earlier, now treated'
    - I had [low sugar twice] today
    - he's recovered from a [bad hypo]
  clinical:
    - '[hypoglycemia], resolved'
    - '[treated hypo], alert'
    - '[labile glucose]'
    - '[recurrent lows], now euglycaemic'
    - T1DM, [poor intake]
    - '[low BG] corrected by EMS, now 118, A&Ox4'
    - '[hypo] on gliclazide, recovered, GCS 15, for observation'
    - IDDM sick day, [nausea], [ketones 1.0], drinking
    - '[post hypoglycaemic episode]'
    - '[corrected hypoglycemia]'
    - '[resolved insulin reaction]'
    - '[frequent hypos], alert'
    - '[nocturnal hypoglycaemia], treated'
    - '[reactive hypoglycemia], recovered'
    - '[brittle diabetes]'
    - '[hypoglycemia unawareness], euglycemic'
    - s/p [D50], back to baseline
    - '[FSBS 52] now 124 after juice'
    - '[BM 2.9] now 6.8, oriented'
    - post [glucagon], eating, needs monitoring
    - '[sulfonylurea hypo] reversed, CKD, asymptomatic'
    - '[transient low glucose], oral carbs effective'
    - '[CGM lows] x4 today, currently normal'
    - '[missed meal hypo], responded to dextrose'
    - '[corrected hypoglycaemia]'
    - '[hypoglycemic episodes] x3 today, currently normal and eating'
  extras: [tiredness, headache, hunger, mild nausea, worry]

- name: well child with a growth or appetite worry
  level: ROUTINE
  system: metabolic
  ages: [2, 14]
  onset: weeks
  lay:
    - he is the [shortest in class] but healthy and active
    - he is [putting on weight] and we would like diet advice
    - he is a [fussy eater] yet keeps growing and has lots of energy
    - he [lives on crackers] and I swear he will starve, though the scales say he is fine
    - he has type 1 with steady sugars and needs a [school care plan]
    - he [drinks more] on hot days, has not lost weight and is dry at night
    - he has started getting [body odour] sooner than his friends
    - he [looks skinny] after a growth spurt and eats like a horse
    - he is due his [thyroid check] and is doing well on the tablets
    - his [insulin pump site] is a bit [itchy] and his readings are good
    - he is vegetarian and we wonder whether he [needs vitamins]
    - he seems [late starting puberty] but is otherwise well
    - he is a [picky eater] but runs around all day
    - he [refuses vegetables] and is otherwise thriving
    - he seems [small for his age] though he is growing steadily
    - he is [a bit chubby] and we want healthy lunch ideas
    - he [eats like a bird] yet his weight follows the chart
    - he has [worn the same size] all year but is happy and lively
    - he is [much taller] than his classmates and perfectly well
    - he [only likes beige food] and is full of beans
    - he [fills up on milk] and [leaves his dinner], growing fine
    - the school sent a letter saying he is [overweight]
    - he is [always snacking] and we wonder about portion sizes
    - we would like him [weighed and measured], no particular illness
    - he is [lanky] and his [ribs show], but he eats well and plays sport
    - he [dislikes lumpy textures] but drinks well and is gaining
    - his [voice is late breaking] and he feels left behind
    - he has a [few underarm hairs] already and is otherwise fine
    - he is on a [low percentile], as he always has been
    - he [dawdles over meals] and [plays with food], bright and bouncy
    - he [skips breakfast] and we want a dietitian's advice
    - we wonder whether he needs [growth hormone], he is healthy but [petite]
    - he [will not try meat] and we worry about protein, he seems well
    - his [appetite varies] from day to day and his energy is great
    - he'd live on plain pasta and crackers if we let him, he has [fussy eating] habits but bags of energy
    - his cousins all tower over him and I lie awake fearing something awful, yet he's never ill and is just [small for his year]
    - he is [looking thin] compared to classmates though he plays cricket daily and eats three meals, kindly suggest some tonic
    - he's getting a bit [chunky] since he quit swim team, he feels great and we'd like some tips on snacks
    - he acts like broccoli is poison and [picks at his dinner], but he's growing along his line and races about all day
    - he [eats only few things], rice, egg and banana, he is happy and strong but I want ask about vitamins
    - his grandma says he's starving to death because he has a [small appetite], though he's gaining steadily and climbs everything in sight
    - he's worn the same trousers for a year and seems [slow to shoot up], he's otherwise thriving and I'd like him measured
    - he is [growing slowly] and we want his height measured
    - he has a [small appetite] but plays all day and follows his growth line
  brief:
    - he's a [picky eater]
    - he's [short for his age]
    - '[fussy eating]'
    - he [won't eat vegetables]
    - he's [a bit overweight]
    - he's [small] but healthy
    - '[picky with food]'
  clinical:
    - '[short stature]'
    - '[height check]'
    - '[childhood obesity] advice'
    - '[selective eating], thriving'
    - '[puberty query]'
    - T1DM [school plan update], BG in range, well
    - parent concerned re [slim build], tracking centiles, active
    - congenital hypothyroidism, [TFTs due], developing normally
    - '[growth concern], well'
    - '[weight check]'
    - '[tall stature]'
    - '[constitutional growth delay]'
    - '[delayed puberty]'
    - '[food neophobia]'
    - '[pediatric nutrition advice]'
    - '[BMI 95th percentile], asymptomatic'
    - '[small appetite], normal growth velocity'
    - '[familial short stature], healthy'
    - '[premature adrenarche], otherwise well'
    - '[faddy eating], hydrated, playful'
    - '[growth chart review], milestones met'
    - '[excess milk intake], weight stable'
    - '[limited diet], multivitamin query'
    - '[weight review], well child'
    - '[small appetite], normal growth, energetic, no thirst'
  extras: [picky eating, dry skin, snacking, shyness, growing pains]

- name: slightly off liver, kidney or cholesterol result while well
  level: ROUTINE
  system: metabolic
  ages: [30, 85]
  onset: none
  lay:
    - my [cholesterol is slightly high] and I feel fine
    - he has a [borderline liver test] to repeat in spring
    - I was told I have [prediabetes] and want advice
    - his [triglycerides crept up] a little this year
    - my [kidney number] is borderline but stable
    - he has [mildly raised urate] and no symptoms
    - I'd like to discuss my [borderline sugar result]
    - his [vitamin D] came back a touch low
    - my [bilirubin] is just over range as usual
    - the app shows my [liver enzyme] in red and I panicked, but the doctor's note says barely raised, repeat in three months
    - he isn't yellow, itchy or sick, the insurance medical just found a [slightly high GGT] and suggested a routine chat
    - I googled my [borderline creatinine] and read about kidney failure, though it's been the same for years and I'm peeing normally
    - his [bad cholesterol] is a smidge up after a winter of cheese, no chest pain, and he'd like to try diet first
    - my report is showing [sugar on borderline], doctor told no hurry, I am feeling fit and want to know what to eat
    - he had pancreatitis twenty years ago and nothing since, and wants to go over a [mildly raised lipid] result
    - I got a text saying my [thyroid is borderline] and to book a non-urgent phone call, I feel the same as ever
    - he did a mail-order test and his [folate is slightly low], he's cycling to work and eating like a horse
    - my [ferritin] was a whisker above the range and the nurse said to recheck it after the summer, I've no symptoms
    - he feels well but his [cholesterol is borderline]
    - my yearly bloods showed a [slightly raised liver result] and I was asked to make a routine appointment, I feel well
  brief:
    - I have [high cholesterol]
    - his [cholesterol is a bit high]
    - '[borderline liver test]'
    - I have [prediabetes]
    - his [kidney test is slightly off]
    - '[slightly raised cholesterol]'
    - my [liver results are slightly high]
    - he has [borderline cholesterol]
  clinical: ['[mild hyperlipidaemia], asymptomatic', '[marginally raised ALT], repeat 3/12', '[stable borderline eGFR], well', '[prediabetic HbA1c], for lifestyle advice', '[borderline LFTs], no sx', '[mildly raised LDL], routine review']

- name: diet, exercise and supplement advice
  level: ROUTINE
  system: metabolic
  ages: [18, 82]
  onset: none
  lay:
    - I'd like some [healthy eating advice]
    - he wants a [dietitian referral]
    - is it worth me taking a [multivitamin]
    - he would like an [exercise plan] for beginners
    - I want tips on [cutting down salt]
    - he is asking whether [creatine] is worthwhile
    - how do I get [enough protein] as a vegetarian
    - he wants to join a [weight loss programme]
    - I'm curious whether [intermittent fasting] would suit me
    - I've just retired and fancy [taking up jogging], no chest pain or dizziness, I only want to know how to build up sensibly
    - he lives on takeaways and jokes that he's a heart attack waiting to happen, he feels fine but wants [diet advice]
    - my feed is full of people pushing magnesium and fish oil and I'd like to know which [supplements] are any use
    - he sits at a desk all day and has heard the surgery can arrange a [gym referral], nothing is wrong with him
    - I am pure vegetarian and want one [diet chart] for reducing rice and ghee, my all reports are normal
    - his mother broke her hip years ago and he'd like to know what to eat for [strong bones] as he gets older
    - I broke my back in my teens, healed completely, and would like pointers on [starting weight training] the right way
    - he is moving on to night shifts next month and wants help [planning healthy meals] so he doesn't live on crisps
    - my wedding is next summer and I'd like to [slim down gradually] without doing any of those silly crash diets
    - he would like advice on [diet and exercise]
    - I feel well but want to [get fitter] and eat better this year, and would like to talk to someone about it
  brief:
    - I want [diet advice]
    - he wants to [lose weight]
    - '[exercise advice]'
    - should I take [vitamins]
    - he needs a [diet plan]
    - '[healthy eating] tips'
    - I want to [get fit]
    - he's asking about [supplements]
  clinical: ['[lifestyle counselling]', '[dietary advice] request, well', '[exercise referral], no exertional sx', '[supplement query], asymptomatic', '[nutrition advice]', 'requests [healthy living advice], no complaints']
